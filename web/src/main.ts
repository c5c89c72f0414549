import { keepOffline } from './offline/updates';
import { PlyApp } from './app/ply-app';

const app = document.body.appendChild(new PlyApp());
keepOffline((update) => app.offerUpdate(update));
