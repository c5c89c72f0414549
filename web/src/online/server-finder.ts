import { isObject } from '../storage/store';
import type { Server } from './api';
import { Poller } from './poller';

/** The gallery waits this long to learn if there is a server, so that its layout does not shift. */
const FIRST_WAIT_MS = 2500;
const TIMEOUT_MS = 15_000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

/** Returns null if the app comes from a static host. Throws if there is no answer yet. */
async function askServer(): Promise<Server | null> {
  const response = await fetch('api/server', { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
  const text = await response.text();
  try {
    const reply: unknown = JSON.parse(text);
    return isObject(reply) && typeof reply.url === 'string' ? { url: reply.url } : null;
  } catch {
    return null;
  }
}

/**
 * Asks the app's host if it is a server for online play, until it answers, and calls `onFound` if
 * it is. The promise resolves after the first attempt, or sooner if that is slow.
 */
export function findServer(onFound: (server: Server) => void): Promise<void> {
  if (!location.protocol.startsWith('http')) return Promise.resolve();
  return new Promise((resolve) => {
    let failures = 0;
    const timer = setTimeout(resolve, FIRST_WAIT_MS);
    const poller = new Poller(async () => {
      try {
        const server = await askServer();
        poller.stop();
        if (server) onFound(server);
      } catch {
        failures += 1;
      }
      clearTimeout(timer);
      resolve();
      return Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LAST_RETRY_MS);
    });
    poller.start();
  });
}
