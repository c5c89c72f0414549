import listed from 'virtual:games';
import modules from 'virtual:modules';
import { Engine } from '../engine/engine';
import type { GameInfo } from '../engine/protocol';
import { codedError } from '../engine/errors';
import type { GameUi } from './game-ui';
import { loadTexts } from '../texts/catalogs';
import type { Catalog, Texts } from '../texts/texts';

/** The game that the gallery first starts against the computer, as the attributes of a board. */
export interface QuickMatch {
  seats: string;
  options?: string;
}

export interface ListedGame {
  info: GameInfo;
  quick: QuickMatch;
  importView(): Promise<{ ui: GameUi; english: Catalog }>;
}

/** A game with its view and its texts loaded, which is enough to draw it. */
export interface Game extends ListedGame {
  ui: GameUi;
  texts: Texts;
}

/** A game's rules and bots. Every board on the page shares the one engine. */
export interface Runtime {
  module: WebAssembly.Module;
  engine: Engine;
}

export const gameIds = listed.map(({ info }) => info.id);
export const gamesWithFormats = listed.flatMap(({ info }) =>
  info.formats.length ? [info.id] : [],
);

/** The games that have one of these words as their id, or as the name of a file format. */
export function gamesCalled(words: string[]): string[] {
  return listed.flatMap(({ info: { id, formats } }) =>
    [id, ...formats].some((name) => words.includes(name)) ? id : [],
  );
}

export function quickMatch(id: string): QuickMatch | undefined {
  return listed.find(({ info }) => info.id === id)?.quick;
}

/** The games, apart from `current`, that have a seat for each of so many people. */
export function otherGamesFor(people: number, current: string): string[] {
  const fitting = listed.filter(({ info }) => info.id !== current && people <= info.seats.max);
  return people > 0 ? fitting.map(({ info }) => info.id) : [];
}

function findGame(id: string): ListedGame {
  const game = listed.find(({ info }) => info.id === id);
  if (!game) throw codedError('unknown_game', { game: id, games: gameIds.join(', ') });
  return game;
}

export const listedInfo = (id: string): GameInfo => findGame(id).info;

export function notDownloaded(): never {
  throw codedError('not_downloaded');
}

export async function loadGame(id: string, language: string): Promise<Game> {
  const game = findGame(id);
  const view = game.importView();
  const english = view.then((loaded) => loaded.english);
  const [{ ui }, texts] = await Promise.all([view, loadTexts(language, { id, english })]).catch(
    notDownloaded,
  );
  return { ...game, ui, texts };
}

async function startRuntime({ info }: ListedGame): Promise<Runtime> {
  const bytes = (await modules[info.id]?.().catch(() => undefined)) ?? notDownloaded();
  const module = await WebAssembly.compile(bytes);
  return { module, engine: await Engine.start(module) };
}

const runtimes = new Map<string, Promise<Runtime>>();

export async function loadRuntime(id: string): Promise<Runtime> {
  const runtime = runtimes.get(id) ?? startRuntime(findGame(id));
  runtimes.set(id, runtime);
  // A download that failed is tried again the next time.
  runtime.catch(() => runtimes.delete(id));
  return runtime;
}
