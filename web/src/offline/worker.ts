// The service worker. A new version waits until the pages of the old one have closed, or until a
// person asks for it, so no game has its files taken away.

import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';

/** From web/build/offline-plugin.ts. */
declare const OFFLINE_FILES: { url: string; revision: string | null }[];
declare function skipWaiting(): Promise<void>;
declare const clients: { claim(): Promise<void> };

precacheAndRoute(OFFLINE_FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

// So that a first visit can go on offline without a reload.
addEventListener('activate', () => void clients.claim());
addEventListener('message', ({ data }: MessageEvent<unknown>) => {
  if (data === 'take-over') void skipWaiting();
});
