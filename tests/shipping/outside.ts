// Helpers for using the packages of `./run package` from a folder outside the checkout.

import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { unzipSync } from 'fflate';
import { atExit } from '../server/support/server';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
export const IS_FULL_RUN = Boolean(process.env.PLYBOARD_FULL_TESTS);

/** The file of build/package whose name has this ending. */
export function packaged(ending: string): string {
  const folder = join(CHECKOUT, 'build/package');
  const name = readdirSync(folder).find((one) => one.endsWith(ending));
  if (!name) throw new Error(`There is no ${ending} in ${folder}.`);
  return join(folder, name);
}

export const unzipped = (ending: string) => unzipSync(readFileSync(packaged(ending)));

export function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'plyboard-'));
  atExit(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Copies the sources, with nothing built or installed, and returns the folder. */
export function copyOfCheckout(): string {
  const folder = emptyFolder();
  const isSource = (path: string) =>
    !/^(\.git|build|test-results|(bench\/)?node_modules)$/.test(relative(CHECKOUT, path));
  cpSync(CHECKOUT, folder, { recursive: true, filter: isSource });
  return folder;
}

const withOutput = (error) =>
  new Error(`${error.message}\n${error.stdout ?? ''}`, { cause: error });

/** Runs a program and returns its stdout. If it fails, the error holds all its output. */
export function runIn(cwd: string, program: string, ...args: string[]): string {
  try {
    return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw withOutput(error);
  }
}

/** Like `runIn`, for a long job: Vitest gives up on a worker that is blocked for a minute. */
export async function runInAsync(cwd: string, program: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd })).stdout;
  } catch (error) {
    throw withOutput(error);
  }
}

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

/** A minimal static web server. It reads `files` at each request, so a test may change them. */
export async function staticHost(files: Record<string, Uint8Array | string>, path = '/some/path/') {
  const server = createServer((request, response) => {
    const name = new URL(request.url, 'http://host').pathname.replace(/\/$/, '/index.html');
    const file = name.startsWith(path) ? files[name.slice(path.length)] : undefined;
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    response.writeHead(file ? 200 : 404, { 'content-type': type }).end(file);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = atExit(() => {
    server.closeAllConnections();
    server.close();
  });
  server.unref();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, stop };
}
