import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { Audience, GalleryCard } from '../src/app/gallery-card';
import { Engine } from '../src/engine/engine';
import type { GameInfo, NewMatch } from '../src/engine/protocol';
import type { QuickMatch } from '../src/kit/games';
import type { Catalog } from '../src/texts/texts';
import { gzipFile } from './gzip';
import { gameIds, ROOT, webFile } from './project';

/** games/<id>/view/gallery.json */
interface GalleryFile extends Audience {
  quick: QuickMatch;
  /** The position on the game's card. */
  picture: Omit<NewMatch, 'game'>;
}

interface GamesOptions {
  ids?: string[];
  /** Puts each wasm module into a script, for builds that cannot fetch a file beside them. */
  inlinesWasm?: boolean;
}

const quoted = (value: unknown) => JSON.stringify(value);
export const wasmFile = (id: string) => join(ROOT, 'build/wasm', `${id}.wasm`);
const gameFile = (id: string, name: string) => join(ROOT, 'games', id, name);
const gallery = (id: string) =>
  JSON.parse(readFileSync(gameFile(id, 'view/gallery.json'), 'utf8')) as GalleryFile;
const start = async (id: string) =>
  Engine.start(await WebAssembly.compile(readFileSync(wasmFile(id))));

export async function infoOf(id: string): Promise<GameInfo> {
  const [info] = (await start(id)).ask('games', {});
  if (!info) throw new Error(`${wasmFile(id)} holds no game`);
  return info;
}

/** A game's id follows this prefix, so that the chunk of its view is named after the game. */
export const VIEW_MODULE = 'virtual:view/';

function viewModule(id: string): string {
  return `export { default as ui } from ${quoted(gameFile(id, 'view/index.ts'))};
    export { default as english } from ${quoted(gameFile(id, 'texts/en.json'))};`;
}

function wasmModule(id: string): string {
  const zipped = gzipFile(wasmFile(id));
  return `export default ${quoted(zipped.toString('base64'))};`;
}

/** The imports that a module needs, and an expression for a function that loads NAME.wasm. */
function wasmLoader(name: string, inlinesWasm: boolean): { imports: string; loader: string } {
  const url = `url_${name.replaceAll('-', '_')}`;
  const inlined = `(await import('virtual:wasm/${name}-wasm')).default`;
  return inlinesWasm
    ? { imports: '', loader: `async () => inflateBytes(${inlined})` }
    : {
        imports: `import ${url} from ${quoted(`${wasmFile(name)}?url`)};`,
        loader: `() => fetchBytes(${url})`,
      };
}

const IMPORT_BYTES = `import { fetchBytes, inflateBytes } from ${quoted(webFile('src/engine/module-bytes.ts'))};`;

function modulesModule(ids: string[], inlinesWasm: boolean): string {
  const loaders = ids.map((id) => ({ id, ...wasmLoader(id, inlinesWasm) }));
  return `${IMPORT_BYTES} ${loaders.map(({ imports }) => imports).join('')}
    export default {${loaders.map(({ id, loader }) => `${quoted(id)}: ${loader}`).join(',')}};`;
}

function recogniserModule(ids: string[], inlinesWasm: boolean): string {
  if (ids.length === 1) return 'export default () => Promise.reject();';
  const { imports, loader } = wasmLoader('recogniser', inlinesWasm);
  return `${IMPORT_BYTES} ${imports} export default ${loader};`;
}

async function gamesModule(ids: string[]): Promise<string> {
  const entries: string[] = [];
  for (const id of ids) {
    entries.push(`{
      info: ${quoted(await infoOf(id))},
      quick: ${quoted(gallery(id).quick)},
      importView: () => import('${VIEW_MODULE}${id}'),
    }`);
  }
  return `export default [${entries.join(',')}];`;
}

/** A game's name and tagline, by language. */
function titlesOf(id: string): GalleryCard['titles'] {
  const files = readdirSync(gameFile(id, 'texts')).map((file) => {
    const catalog = JSON.parse(readFileSync(gameFile(id, `texts/${file}`), 'utf8')) as Catalog;
    const { name = '', tagline = '' } = catalog;
    return [file.replace('.json', ''), { name, tagline }] as const;
  });
  return Object.fromEntries(files);
}

async function galleryModule(ids: string[]): Promise<string> {
  const cards: GalleryCard[] = [];
  for (const id of ids) {
    const engine = await start(id);
    const { min = 0, max = 0 } = engine.ask('games', {})[0]?.seats ?? {};
    const { ages, minutes, picture: match } = gallery(id);
    const { setup, snapshot: position } = engine.ask('create', { game: id, ...match });
    const picture = { setup, position };
    cards.push({ id, ages, minutes, seats: { min, max }, titles: titlesOf(id), picture });
  }
  return `export default JSON.parse(${quoted(quoted(cards))});`;
}

/**
 * Makes the virtual modules that describe the games. It runs each game's wasm module at build time,
 * so that the gallery need load none. src/virtual.d.ts gives their types.
 */
export function gamesPlugin({ ids = gameIds(), inlinesWasm = false }: GamesOptions = {}): Plugin {
  const modules = new Map<string, () => string | Promise<string>>([
    ['virtual:games', () => gamesModule(ids)],
    ['virtual:modules', () => modulesModule(ids, inlinesWasm)],
    ['virtual:recogniser', () => recogniserModule(ids, inlinesWasm)],
    ['virtual:gallery', () => galleryModule(ids)],
    ...ids.map((id) => [VIEW_MODULE + id, () => viewModule(id)] as const),
    ...[...ids, 'recogniser'].map(
      (name) => [`virtual:wasm/${name}-wasm`, () => wasmModule(name)] as const,
    ),
  ]);
  return {
    name: 'plyboard-games',
    resolveId: (id) => (modules.has(id) ? `\0${id}` : null),
    load: (id) => modules.get(id.slice(1))?.(),
  };
}
