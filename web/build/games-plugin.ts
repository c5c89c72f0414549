import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { Engine } from '../src/engine/engine';
import type { NewMatch } from '../src/engine/protocol';
import type { QuickMatch } from '../src/games';
import type { Picture } from '../src/storage/saves';

/** games/<id>/view/gallery.json */
interface GalleryFile {
  quick: QuickMatch;
  /** The position on the game's card. */
  picture: Omit<NewMatch, 'game'>;
}

/**
 * Makes two modules from games/list.txt, by asking each game's own wasm module at build time, so
 * that the gallery needs none. src/virtual.d.ts gives their types.
 */
export function gamesPlugin(root: string): Plugin {
  const ids = () => readFileSync(join(root, 'games/list.txt'), 'utf8').split(/\s+/).filter(Boolean);
  const wasmFile = (id: string) => join(root, 'build/wasm', `${id}.wasm`);
  const viewFile = (id: string, name: string) => join(root, 'games', id, 'view', name);
  const gallery = (id: string) =>
    JSON.parse(readFileSync(viewFile(id, 'gallery.json'), 'utf8')) as GalleryFile;
  const start = async (id: string) =>
    Engine.start(await WebAssembly.compile(readFileSync(wasmFile(id))));

  async function gamesModule(): Promise<string> {
    const imports: string[] = [];
    const entries: string[] = [];
    for (const [index, id] of ids().entries()) {
      const [info] = (await start(id)).ask('games', {});
      imports.push(`import wasm${index} from ${JSON.stringify(`${wasmFile(id)}?url`)};`);
      entries.push(`{
        info: ${JSON.stringify(info)},
        quick: ${JSON.stringify(gallery(id).quick)},
        wasmUrl: wasm${index},
        importUi: () => import(${JSON.stringify(viewFile(id, 'index.ts'))}),
      }`);
    }
    return `${imports.join('\n')}\nexport default [${entries.join(',')}];`;
  }

  async function picturesModule(): Promise<string> {
    const pictures: Record<string, Picture> = {};
    for (const id of ids()) {
      const engine = await start(id);
      const { setup, snapshot } = engine.ask('create', { game: id, ...gallery(id).picture });
      pictures[id] = { setup, position: snapshot };
    }
    return `export default ${JSON.stringify(pictures)};`;
  }

  const modules = new Map([
    ['virtual:games', gamesModule],
    ['virtual:pictures', picturesModule],
  ]);
  return {
    name: 'plyboard-games',
    resolveId: (id) => (modules.has(id) ? `\0${id}` : null),
    load: (id) => modules.get(id.slice(1))?.(),
  };
}
