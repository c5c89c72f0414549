// The page's side of the service worker.

/** The first installation waits this long, so that the first game loads without competition. */
const INSTALL_DELAY_MS = 4000;

const CHECK_INTERVAL_MS = 30 * 60_000;

/**
 * A browser looks for a new version only when a page loads, and an installed app may stay open for
 * weeks. This also looks when the person comes back to the app or moves within it. It has no timer,
 * so an idle page does nothing.
 */
function checkWhileOpen(registration: ServiceWorkerRegistration): void {
  let lastCheck = Date.now();
  const check = () => {
    if (document.hidden || Date.now() - lastCheck < CHECK_INTERVAL_MS) return;
    lastCheck = Date.now();
    // A check that fails, as without a connection, is tried again at the next event.
    registration.update().catch(() => (lastCheck = 0));
  };
  document.addEventListener('visibilitychange', check);
  for (const type of ['focus', 'online', 'hashchange']) addEventListener(type, check);
}

/** When a new version is ready, `offer` is called with a function that switches to it. */
export function registerServiceWorker(offer: (update: () => void) => void): void {
  // A page on plain HTTP has no service workers, and in a sandboxed frame even reading the property throws.
  if (window !== top || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;

  let isAccepted = false;
  let hadWorker = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (isAccepted) location.reload();
    // Another tab accepted the update. This tab reloads when the person leaves its current page.
    else if (hadWorker) addEventListener('hashchange', () => location.reload());
    hadWorker = true;
  });

  const watch = (registration: ServiceWorkerRegistration) => {
    const offerIfReady = () => {
      if (!registration.waiting || !registration.active) return;
      offer(() => {
        isAccepted = true;
        if (registration.waiting) registration.waiting.postMessage('take-over');
        else location.reload();
      });
    };
    const follow = () => registration.installing?.addEventListener('statechange', offerIfReady);
    registration.addEventListener('updatefound', follow);
    follow();
    offerIfReady();
    checkWhileOpen(registration);
  };
  // If registering fails, as in a private window, the app still works online.
  const register = () =>
    serviceWorker
      .register('sw.js')
      .then(watch)
      .catch(() => undefined);
  setTimeout(() => void register(), serviceWorker.controller ? 0 : INSTALL_DELAY_MS);
}
