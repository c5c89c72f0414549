import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const SCRIPT = fileURLToPath(new URL('../../support/postgres.sh', import.meta.url));

async function script(...words: string[]): Promise<string> {
  return (await promisify(execFile)(SCRIPT, words, { maxBuffer: 1 << 28 })).stdout.trim();
}

/** A PostgreSQL on loopback, which ends with this process. */
export class Postgres {
  private address = '';
  private databases = 0;

  private constructor(private readonly folder: string) {}

  static async start(): Promise<Postgres> {
    const postgres = new Postgres(await script('make', String(process.pid)));
    await postgres.resume();
    return postgres;
  }

  async resume(): Promise<void> {
    this.address = await script('start', this.folder);
  }

  async crash(): Promise<void> {
    await script('crash', this.folder);
  }

  get port(): number {
    return Number(new URL(this.address).port);
  }

  /** Creates an empty database, and returns its address. `options` are those of CREATE DATABASE. */
  async newDatabase(options = ''): Promise<string> {
    const name = `test_${++this.databases}`;
    await script('sql', this.folder, `CREATE DATABASE ${name} ${options}`);
    return `${this.address}/${name}`;
  }

  /** The ids of the nodes' backends and of PostgreSQL's own processes, except autovacuum workers. */
  async longLivedPids(): Promise<number[]> {
    const sql = `SELECT pid FROM pg_stat_activity
                 WHERE pid <> pg_backend_pid() AND backend_type <> 'autovacuum worker'`;
    return (await this.query('postgres', sql)).map(Number);
  }

  /** Runs a statement, and returns its rows with "|" between their values. */
  async query(address: string, sql: string): Promise<string[]> {
    const rows = await script('sql', this.folder, sql, address.split('/').at(-1) ?? '');
    return rows ? rows.split('\n') : [];
  }
}
