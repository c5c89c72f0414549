// Finds which game a file belongs to, without loading every game's module.

import recogniserBytes from 'virtual:recogniser';
import { Engine } from '../engine/engine';
import { loadRuntime, notDownloaded } from '../kit/games';

/** The engine looks at no more of a file than this to recognise it. */
const HEAD_LENGTH = 2 ** 16;

let recogniser: Engine | undefined;

/** apps/wasm/recogniser.cpp describes the reply. */
async function askRecogniser(head: string): Promise<{ games: string[]; encoding: string }> {
  if (!recogniser) {
    const bytes = await recogniserBytes().catch(notDownloaded);
    recogniser = await Engine.start(await WebAssembly.compile(bytes));
  }
  const [formats = '', ...encoding] = recogniser.exchange(head).split('\n');
  return { games: formats.match(/[^ ]+(?=:)/g) ?? [], encoding: encoding.join('\n') };
}

// With only one candidate, the two functions below ask that game's own module. It is usually loaded
// already, and a build with one game has no recogniser.

/** The encoding that a file names for itself, if it is in a format of one of the candidates. */
export async function namedEncoding(candidates: string[], head: string): Promise<string | null> {
  if (candidates.length > 1) return (await askRecogniser(head)).encoding || null;
  const [game] = candidates;
  return game ? (await loadRuntime(game)).engine.ask('named_encoding', { head }) : null;
}

/** The candidates that have a format which recognises the text. */
export async function gamesRecognising(candidates: string[], text: string): Promise<string[]> {
  const head = text.slice(0, HEAD_LENGTH);
  if (candidates.length > 1) {
    const { games } = await askRecogniser(head);
    return candidates.filter((game) => games.includes(game));
  }
  const [game] = candidates;
  return game && (await loadRuntime(game)).engine.ask('format_of', { head }) ? [game] : [];
}
