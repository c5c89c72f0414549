// The entry point of the site.

import { registerServiceWorker } from './offline/updates';
import { PlyApp } from './app/ply-app';

const app = document.body.appendChild(new PlyApp());
registerServiceWorker((update) => app.offerUpdate(update));
