// Links that hold a position, a game or a chapter, so that sharing one needs no server.
// docs/studies.md describes them.

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Engine } from '../engine/engine';
import { codedError } from '../engine/errors';
import { recordOf, withMatch } from '../engine/matches';
import { optionsText, type GameInfo, type MatchRecord } from '../engine/protocol';

/** Browsers take much longer addresses, but many chats and mail programs do not. */
export const MAX_LINK_LENGTH = 16_000;
/** A compressed record may grow to this size. No link within the limit comes near it. */
const MAX_RECORD_BYTES = 4_000_000;

/** What follows "#/link/" in an address. */
export interface Link {
  game: string;
  /** A hash of the query's values. It comes before them, so a link that is cut short still has it. */
  check?: string | undefined;
  query: string;
}

const CHECKED = ['options', 'seats', 'position', 'moves', 'record', 'path'];

function checkOf(values: URLSearchParams): string {
  const text = JSON.stringify(CHECKED.map((key) => values.get(key)));
  return bytesToHex(sha256(text)).slice(0, 4);
}

/** A query that leaves the signs of moves and positions readable. It ends in a letter or a digit. */
export function queryOf(values: Record<string, string | undefined>): string {
  const given = Object.entries(values).flatMap(([key, value]) => (value ? [[key, value]] : []));
  const query = String(new URLSearchParams(given)).replace(
    /%(2F|3A|2C|3D|40)/g,
    decodeURIComponent,
  );
  // A chat takes a final sign for the end of a sentence.
  return /[^a-z\d]$|%..$/i.test(query) ? `${query}&end` : query;
}

function linkWith(game: string, values: Record<string, string | undefined>): Link {
  const query = queryOf(values);
  return { game, check: checkOf(new URLSearchParams(query)), query };
}

/** The number of seats that a query gives. The engine refuses one that the game does not have. */
export function seatCountIn(values: URLSearchParams, { seats }: GameInfo): number {
  const count = Number(values.get('seats') ?? seats.usual);
  return Number.isInteger(count) ? Math.min(Math.max(count, 1), seats.max + 1) : seats.usual;
}

function recordIn(engine: Engine, info: GameInfo, values: URLSearchParams): MatchRecord {
  const text = (key: string) => values.get(key) ?? '';
  return recordOf(engine, {
    game: info.id,
    options: text('options'),
    seats: Array<string>(seatCountIn(values, info)).fill('human'),
    position: text('position'),
    moves: text('moves'),
  });
}

/** Returns undefined if the record holds more than options, a position and moves. */
function readableValues(engine: Engine, info: GameInfo, record: MatchRecord) {
  const { entries, position, seats, tags = {}, tree } = record;
  const options = optionsText(info, record.options);
  const hasWords = Object.keys(tags).length > 0 || seats.some(({ name }) => name);
  if (tree || hasWords || options === undefined) return undefined;
  const logOf = (one: MatchRecord) =>
    JSON.stringify([one.revision, one.entries.map(({ actor, move }) => [actor, move])]);
  const seatCount = seats.length === info.seats.usual ? '' : String(seats.length);
  // A move names its seat only if that may be needed: never, for an ending, or throughout.
  for (const firstSeated of [entries.length, entries.length - 1, 0]) {
    const moves = entries.map(({ actor, move }, index) =>
      index >= firstSeated && actor !== 'chance' ? `${actor}@${move}` : move,
    );
    const values = { options, seats: seatCount, position, moves: moves.join(' ') };
    try {
      const read = recordIn(engine, info, new URLSearchParams(queryOf(values)));
      if (logOf(read) === logOf(record)) return values;
    } catch {
      // A move was given to the wrong seat.
    }
  }
  return undefined;
}

async function compressed(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function expanded(text: string): Promise<string> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (sign) => sign.charCodeAt(0));
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_RECORD_BYTES) output.error(new RangeError());
      else output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream.pipeThrough(limited)).text();
}

/** A path as text: its length, and then each place where it leaves the first child, as in "12-3.1". */
function pathText(path: number[]): string {
  return [path.length, ...path.flatMap((child, ply) => (child ? `${ply}.${child}` : []))].join('-');
}

function parsePath(text: string): number[] {
  if (!/^\d{1,5}(-\d+\.\d{1,5})*$/.test(text)) throw codedError('link_damaged');
  const [length, ...turns] = text.split('-');
  const children = new Map(turns.map((turn) => turn.split('.').map(Number) as [number, number]));
  return Array.from({ length: Number(length) }, (_, ply) => children.get(ply) ?? 0);
}

/** What a link opens. Without a path, a plain game opens at its end and an annotated one at its start. */
export interface Linked {
  record: MatchRecord;
  path?: number[] | undefined;
}

/** Throws a CodedError if the link would be too long. */
export async function linkTo(engine: Engine, info: GameInfo, { record, path }: Linked) {
  const values = readableValues(engine, info, record) ?? {
    record: await compressed(JSON.stringify(record)),
  };
  const isUsual = !path || (!record.tree && path.length === record.entries.length);
  const link = linkWith(info.id, { ...values, path: isUsual ? '' : pathText(path) });
  const { length } = link.query;
  if (length > MAX_LINK_LENGTH)
    throw codedError('link_too_long', { length, limit: MAX_LINK_LENGTH });
  return link;
}

/** Throws a CodedError if the link is cut or damaged, or if the engine refuses what it holds. */
export async function readLink(engine: Engine, info: GameInfo, link: Link): Promise<Linked> {
  const values = new URLSearchParams(link.query);
  if (link.check && link.check !== checkOf(values)) throw codedError('link_damaged');
  const [packed, place] = [values.get('record'), values.get('path')];
  const path = place === null ? undefined : parsePath(place);
  if (packed === null) return { record: recordIn(engine, info, values), path };
  const text = await expanded(packed).catch(() => {
    throw codedError('link_damaged');
  });
  return { record: withMatch(engine, text, (match) => engine.ask('record', { match })), path };
}

/** The link in an address of any copy of Plyboard, or undefined if the text is something else. */
export function linkIn(text: string): Link | undefined {
  const [, game, check, query = ''] =
    /^[^\s#]*#\/link\/([\w-]+)(?:\/(\w*))?(?:\?(\S*))?$/.exec(text.trim()) ?? [];
  return game ? { game, check, query } : undefined;
}
