import { test as base } from 'vitest';
import { Server, type Launch } from './server';

export const NO_DELAYS = ['--bot-pause-ms', '0', '--away-seconds', '0'];

/** `launch` starts servers, each of which must stop cleanly when the test is over. */
export const test = base.extend<{ launch: (launch?: Launch) => Promise<Server>; server: Server }>({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads dependencies from the pattern.
  launch: async ({}, use) => {
    const started: Server[] = [];
    await use(async (launch) => {
      const server = await Server.start(launch);
      started.push(server);
      return server;
    });
    await Promise.all(started.map((server) => server.stop()));
  },
  server: async ({ launch }, use) => use(await launch({ flags: NO_DELAYS })),
});
