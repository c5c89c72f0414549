// The page's side of the service worker.

/** Leaves the network to the first game. */
const INSTALL_DELAY_MS = 4000;

/** `offer` is called, with the way to take it, when a new version is ready. */
export function keepOffline(offer: (update: () => void) => void): void {
  // A page on plain HTTP has no service workers, and a sandboxed frame may not even look.
  if (window !== top || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;

  let isWanted = false;
  let hadWorker = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (isWanted) location.reload();
    // Another tab took the update. This one goes on with its game, and follows when it leaves that.
    else if (hadWorker) addEventListener('hashchange', () => location.reload());
    hadWorker = true;
  });

  const watch = (registration: ServiceWorkerRegistration) => {
    const look = () => {
      if (!registration.waiting || !registration.active) return;
      offer(() => {
        isWanted = true;
        if (registration.waiting) registration.waiting.postMessage('take-over');
        else location.reload();
      });
    };
    const follow = () => registration.installing?.addEventListener('statechange', look);
    registration.addEventListener('updatefound', follow);
    follow();
    look();
  };
  // Where it is refused, as in a private window, the app works as any page does.
  const register = () =>
    serviceWorker
      .register('sw.js')
      .then(watch)
      .catch(() => undefined);
  setTimeout(() => void register(), serviceWorker.controller ? 0 : INSTALL_DELAY_MS);
}
