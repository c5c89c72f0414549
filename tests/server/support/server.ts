import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** A run under a sanitizer sets the variable to its own build. */
export const PROGRAM =
  process.env.PLYBOARD_PROGRAM ??
  fileURLToPath(new URL('../../../build/plyboard', import.meta.url));

export interface Launch {
  /** The database, by default a new SQLite file. */
  db?: string;
  flags?: string[];
  env?: Record<string, string>;
  program?: string;
}

export interface Reply {
  status: number;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Each test checks the members that it needs.
  body: any;
}

const cleanups = new Set<() => void>();
process.on('exit', () => cleanups.forEach((clear) => clear()));

/** Runs `clear` when the process ends, unless it has been called by then. */
export function atExit(clear: () => void): () => void {
  cleanups.add(clear);
  return () => {
    if (cleanups.delete(clear)) clear();
  };
}

/** `plyboard serve` on a free port of loopback. */
export class Server {
  url = '';
  /** The server's stderr, across all restarts. */
  log = '';
  readonly db: string;

  private child!: ChildProcessWithoutNullStreams;
  private ending!: Promise<unknown[]>;
  private readonly folder = mkdtempSync(join(tmpdir(), 'plyboard-'));
  private readonly clear = atExit(() => {
    this.child.kill('SIGKILL');
    rmSync(this.folder, { recursive: true, force: true });
  });

  private constructor(private readonly launch: Launch) {
    this.db = launch.db ?? join(this.folder, 'plyboard.db');
  }

  static async start(launch: Launch = {}): Promise<Server> {
    const server = new Server(launch);
    await server.run();
    return server;
  }

  get pid(): number {
    return this.child.pid ?? 0;
  }

  get port(): number {
    return this.url ? Number(new URL(this.url).port) : 0;
  }

  /** Starts the server, or starts it again on the same port and database. */
  async run(): Promise<void> {
    const { flags = [], env, program = PROGRAM } = this.launch;
    const words = ['serve', '--json', '--port', String(this.port), '--db', this.db, ...flags];
    this.child = spawn(program, words, { env: { ...process.env, ...env } });
    this.child.stderr.on('data', (text) => (this.log += String(text)));
    this.ending = once(this.child, 'close');
    for await (const line of createInterface(this.child.stdout)) {
      this.url = (JSON.parse(line) as { url: string }).url;
      this.child.stdout.resume();
      return;
    }
    await this.ending;
    this.clear();
    throw new Error(`The server did not start: ${this.log}`);
  }

  signal(name: NodeJS.Signals): void {
    this.child.kill(name);
  }

  /** Returns the exit status. */
  async end(name: NodeJS.Signals): Promise<unknown> {
    this.signal(name);
    this.signal('SIGCONT');
    return (await this.ending)[0];
  }

  /** Stops the server, and throws unless it ends cleanly. A sanitizer's finding makes it throw. */
  async stop(): Promise<void> {
    const wasKilled = this.child.signalCode === 'SIGKILL';
    const status = await this.end('SIGTERM');
    this.clear();
    if ((status !== 0 && !wasKilled) || this.log.includes('Sanitizer')) {
      throw new Error(`The server ended with ${String(status)}: ${this.log.slice(-6000)}`);
    }
  }

  async ask(path: string, body?: unknown, headers?: Record<string, string>): Promise<Reply> {
    const request =
      body === undefined
        ? {}
        : { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) };
    const response = await fetch(this.url + path, {
      ...request,
      headers,
      signal: AbortSignal.timeout(20_000),
    });
    const isJson = response.headers.get('content-type') === 'application/json';
    return { status: response.status, body: await (isJson ? response.json() : response.text()) };
  }

  async metric(name: string): Promise<number> {
    const lines = String((await this.ask('metrics')).body).split('\n');
    return Number(lines.find((line) => line.startsWith(`plyboard_${name} `))?.split(' ')[1] ?? 0);
  }
}
