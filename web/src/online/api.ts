// The server's HTTP side. Its addresses are relative to the page, which may lie under any path.

import type { ErrorInfo } from '../engine/protocol';
import { CodedError, codedError } from '../engine/errors';
import { isObject } from '../storage/store';
import type { ListedTable, NewTable, TableRecord } from './messages';

const PATIENCE_MS = 15_000;
/** The gallery waits for the answer, so that nothing moves when it comes. */
const PROBE_PATIENCE_MS = 2500;

export interface Server {
  /** Where other devices reach it, if it knows. */
  url: string;
}

async function ask<Reply>(path: string, body?: object, patience = PATIENCE_MS): Promise<Reply> {
  const request = body && { method: 'POST', body: JSON.stringify(body) };
  const reply: unknown = await fetch(`api/${path}`, {
    ...request,
    signal: AbortSignal.timeout(patience),
  })
    .then((response) => response.json())
    .catch(() => undefined);
  // A proxy or a portal may answer in the server's place.
  if (!isObject(reply)) throw codedError('unreachable');
  if (reply.type === 'error') throw new CodedError(reply as unknown as ErrorInfo);
  return reply as Reply;
}

/** Null where the app is only a set of files. */
export async function findServer(): Promise<Server | null> {
  const reply = await ask<Partial<Server>>('server', undefined, PROBE_PATIENCE_MS).catch(
    () => null,
  );
  return typeof reply?.url === 'string' ? { url: reply.url } : null;
}

export const makeTable = (table: NewTable) =>
  ask<{ id: string; host_token: string }>('matches', table);

export const askForQuickMatch = (table: NewTable) => ask<{ id: string }>('quick', table);

export const readTable = (id: string) => ask<TableRecord>(`matches/${encodeURIComponent(id)}`);

export const findCode = (code: string) => ask<{ id: string }>(`codes/${encodeURIComponent(code)}`);

export const listTables = () => ask<{ tables: ListedTable[] }>('matches');

export function socketUrl(id: string): string {
  const url = new URL(`api/matches/${encodeURIComponent(id)}/socket`, location.href);
  return url.href.replace(/^http/, 'ws');
}
