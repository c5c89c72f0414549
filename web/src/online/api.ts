// The server's HTTP API. Addresses are relative to the page, which may be served under any path.

import type { ErrorInfo } from '../engine/protocol';
import { CodedError, codedError } from '../engine/errors';
import { isObject } from '../storage/store';
import type {
  NewTableReply,
  NewTableRequest,
  ServerInfoReply,
  StatusQuery,
  StatusReply,
  TableIdReply,
  TableListReply,
  TableRecord,
  TableRequest,
} from './messages';

const TIMEOUT_MS = 15_000;

export type Server = Pick<ServerInfoReply, 'url'>;

async function request<Reply>(path: string, body?: object): Promise<Reply> {
  const init = body && { method: 'POST', body: JSON.stringify(body) };
  const reply: unknown = await fetch(`api/${path}`, {
    ...init,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json())
    .catch(() => undefined);
  // A proxy or a portal may answer in the server's place.
  if (!isObject(reply)) throw codedError('unreachable');
  if (reply.type === 'error') throw new CodedError(reply as unknown as ErrorInfo);
  return reply as Reply;
}

export const createTable = (table: NewTableRequest) => request<NewTableReply>('matches', table);

export const requestQuickMatch = (table: TableRequest) => request<TableIdReply>('quick', table);

export const readTable = (id: string) => request<TableRecord>(`matches/${encodeURIComponent(id)}`);

export const readStatuses = (tables: StatusQuery[]) => request<StatusReply>('status', { tables });

export const findCode = (code: string) =>
  request<TableIdReply>(`codes/${encodeURIComponent(code)}`);

export const listTables = () => request<TableListReply>('matches');

export function socketUrl(id: string): string {
  const url = new URL(`api/matches/${encodeURIComponent(id)}/socket`, location.href);
  return url.href.replace(/^http/, 'ws');
}
