// The service worker. A new version waits until the pages of the old one have closed, or until a
// person asks for it, so that a running game never loses its files.

import { precacheAndRoute, PrecacheController } from 'workbox-precaching';

/** web/build/offline-plugin.ts defines this. */
declare const OFFLINE_FILES: { url: string; revision: string | null }[];
declare const registration: { scope: string };
declare function skipWaiting(): Promise<void>;
declare const clients: { claim(): Promise<void> };

interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

precacheAndRoute(OFFLINE_FILES, { ignoreURLParametersMatching: [/./] });

/**
 * Workbox drops old files from the cache that is in use. This deletes the caches that other versions
 * of Workbox made for this very scope. Its own `cleanupOutdatedCaches` would also delete those of
 * any app in a folder below.
 */
async function deleteOutdatedCaches(): Promise<void> {
  const inUse = new PrecacheController().strategy.cacheName;
  const isOurs = (name: string) =>
    name.startsWith('workbox-precache-') && name.endsWith(`-${registration.scope}`);
  const outdated = (await caches.keys()).filter((name) => isOurs(name) && name !== inUse);
  await Promise.all(outdated.map((name) => caches.delete(name)));
}

addEventListener('activate', (event) => {
  // Claiming the open pages lets a first visit work offline without a reload.
  (event as ExtendableEvent).waitUntil(Promise.all([deleteOutdatedCaches(), clients.claim()]));
});
addEventListener('message', ({ data }: MessageEvent<unknown>) => {
  if (data === 'take-over') void skipWaiting();
});
