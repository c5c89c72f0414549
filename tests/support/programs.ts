import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Returns the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const CHROMIUM = {
  // The headless shell opens a page in a fraction of the time.
  executablePath: findProgram(
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
  ),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    // The host name of another origin that is not a secure context, as on a home network.
    '--host-resolver-rules=MAP *.test 127.0.0.1',
  ],
};
