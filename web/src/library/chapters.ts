// Makes chapters and studies from games, and writes them as files.

import type { Engine } from '../engine/engine';
import { withMatch } from '../engine/matches';
import { codedError } from '../engine/errors';
import {
  optionsText,
  type ErrorInfo,
  type GameInfo,
  type GameNode,
  type MatchRecord,
  type MatchSetup,
} from '../engine/protocol';
import { address } from '../board/routes';
import { loadRuntime } from '../kit/games';
import { chapterNameOf } from '../sheets/chapter-bar';
import { askForPersistence, gamesOf } from '../storage/game-stores';
import { queryOf } from '../storage/links';
import { currentProfile } from '../storage/profiles';
import type { Picture } from '../storage/saves';
import { StudyStore, type NewChapter } from '../storage/study-store';

/** A list of more chapters than this would be hard to use. */
export const MAX_CHAPTERS = 500;
export const MAX_NAME_LENGTH = 100;
/** The name of the format of a study file, among those of a game's own files. */
export const STUDY_FILE = 'json';

export const ownStudies = () => new StudyStore(gamesOf(), currentProfile().id);

/** A game as a chapter: its line of play and its notes, without its identity or the key to its dice. */
export function asChapter(engine: Engine, record: MatchRecord): MatchRecord {
  const chapter = withMatch(engine, record, (match) => {
    engine.ask('study', { match });
    return engine.ask('study_record', { match });
  });
  return { ...chapter, id: undefined, dice: undefined, help: undefined, origin: undefined };
}

/** The nodes from the root's child to the end of a path, or as far as the path exists. */
function nodesOn(tree: GameNode[], path: number[]): GameNode[] {
  const nodes: GameNode[] = [];
  let skipped = 0;
  for (const node of tree.slice(1)) {
    if (node.ply <= nodes.length || nodes.length === path.length) break;
    if (node.ply !== nodes.length + 1) continue;
    const isOnPath = skipped === path[nodes.length];
    skipped = isOnPath ? 0 : skipped + 1;
    if (isOnPath) nodes.push(node);
  }
  return nodes;
}

/** The moves that lead to a node, or without a path the main line, with no notes and no names. */
export function lineOf(record: MatchRecord, path?: number[]): MatchRecord {
  const { format, version, game, revision, options, position, tree } = record;
  const entries =
    tree && path
      ? nodesOn(tree, path).map(({ seat, move = '' }) => ({
          actor: seat ?? ('chance' as const),
          move,
        }))
      : record.entries.slice(0, path?.length).map(({ actor, move }) => ({ actor, move }));
  const seats = record.seats.map(() => ({ player: 'human' }));
  return { format, version, game, revision, options, position, seats, entries };
}

export function pictureAt(engine: Engine, record: MatchRecord, path?: number[]): Picture {
  return withMatch(engine, lineOf(record, path), (_, { setup, snapshot }) => ({
    setup,
    position: snapshot,
  }));
}

/** Throws a CodedError if a study that has `count` chapters has no room for these. */
export function newChapters(engine: Engine, records: MatchRecord[], count = 0): NewChapter[] {
  if (count + records.length > MAX_CHAPTERS)
    throw codedError('too_many_chapters', { limit: MAX_CHAPTERS });
  return records.map((record) => ({
    name: chapterNameOf(record),
    record: withNames(asChapter(engine, record), '', ''),
  }));
}

/** Stores a study of the open profile with a chapter for each record, and returns its address. */
export async function createStudy(records: MatchRecord[], path?: number[]): Promise<string> {
  const [first] = records;
  if (!first) throw codedError('no_games');
  const { engine } = await loadRuntime(first.game);
  const name = first.tags?.StudyName ?? (records.length === 1 ? chapterNameOf(first) : '');
  const picture = pictureAt(engine, first, path);
  const id = ownStudies().create(
    { game: first.game, name, picture, path },
    newChapters(engine, records),
  );
  askForPersistence();
  return address({ page: 'study', game: first.game, id });
}

export async function openAsStudy(records: MatchRecord[], path?: number[]): Promise<void> {
  location.assign(await createStudy(records, path));
}

/** The record with the names that a file gives a chapter. An empty name has no tag. */
export function withNames(record: MatchRecord, study: string, chapter: string): MatchRecord {
  const named = Object.entries({ ...record.tags, StudyName: study, ChapterName: chapter });
  const tags = named.filter(([key, value]) => value || !['StudyName', 'ChapterName'].includes(key));
  return { ...record, tags: tags.length > 0 ? Object.fromEntries(tags) : undefined };
}

/** Some formats hold one game, and reading the file back is how that shows. */
function readsBack(engine: Engine, text: string, count: number): boolean {
  try {
    return engine.ask('import', { text }).filter((game) => 'record' in game).length === count;
  } catch {
    return false;
  }
}

/** The text of a file of these chapters, and what its format cannot hold. Throws a CodedError. */
export function fileOf(engine: Engine, chapters: MatchRecord[], format: string) {
  if (format === STUDY_FILE) {
    const text = JSON.stringify({ format: 'plyboard-study', version: 1, chapters });
    return { text, leftOut: [] };
  }
  const leftOut = new Map<string, ErrorInfo>();
  const texts = chapters.map((record) =>
    withMatch(engine, record, (match) => {
      for (const one of engine.ask('left_out', { match, format }))
        leftOut.set(JSON.stringify(one), one);
      return engine.ask('export', { match, format });
    }),
  );
  const text = texts.join('');
  if (chapters.length > 1 && !readsBack(engine, text, chapters.length))
    throw codedError('one_chapter_only', { format: format.toUpperCase() });
  return { text, leftOut: [...leftOut.values()] };
}

/** The address of the position editor. With `study`, the editor offers to add a chapter to that. */
export function editorAddress(
  info: GameInfo,
  { options, seats }: Pick<MatchSetup, 'options' | 'seats'>,
  position: string,
  study?: string,
): string {
  const count = seats.length === info.seats.usual ? '' : String(seats.length);
  const query = queryOf({ study, options: optionsText(info, options), seats: count, position });
  return address({ page: 'edit', game: info.id, query });
}
