// Plays any game with the mouse, in any browser.

import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** What every browser's driver can do. */
export interface Screen {
  /** Gives the value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<void>;
}

/** games/<id>/tests/player.json, where the usual is not right. */
interface Manner {
  /** Of a game that is soon over. */
  short: { seats: string; options?: string };
  /** Whatever this selects is pressed. MOVE stands for a legal move. Without it, the squares that a move names are. */
  control?: string;
}

export function mannerOf(game: string): Manner {
  const file = new URL(`../../games/${game}/tests/player.json`, import.meta.url);
  const own = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  return { short: { seats: 'human,bot:3' }, ...own };
}

const ROOT = `(document.querySelector('ply-app')?.shadowRoot ?? document).querySelector('ply-board, ply-room')?.shadowRoot`;

interface Standing {
  plies: number;
  isOver: boolean;
  /** None while the person cannot act. */
  moves: string[];
}

async function standingOf(screen: Screen): Promise<Standing | null> {
  return (await screen.evaluate(`(() => {
    const view = ${ROOT}?.querySelector('ply-table');
    if (!view?.board) return null;
    const { plies, moves } = view.session.table.snapshot;
    const isOver = view.querySelector('.status.ended') !== null;
    return { plies, isOver, moves: view.board.actors.length > 0 ? moves : [] };
  })()`)) as Standing | null;
}

export const textOf = (screen: Screen, selector: string) =>
  screen.evaluate(`${ROOT}?.querySelector(${JSON.stringify(selector)})?.textContent ?? ''`);

/** Of several, the last. Says whether there was one. */
export async function press(screen: Screen, selector: string): Promise<boolean> {
  const point = (await screen.evaluate(`(() => {
    const box = [...${ROOT}?.querySelectorAll(${JSON.stringify(selector)}) ?? []].at(-1)?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : null;
  })()`)) as [number, number] | null;
  if (point) await screen.click(...point);
  return point !== null;
}

/** Waits until the person can act or the game is over. */
async function ready(screen: Screen): Promise<Standing> {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(20)) {
    const standing = await standingOf(screen);
    if (standing && (standing.isOver || standing.moves.length > 0)) return standing;
  }
  throw new Error('The person’s turn never came.');
}

/** Makes so many decisions, or plays to the end. `look` is called before each, and at the end. */
export async function play(
  screen: Screen,
  game: string,
  decisions = Infinity,
  look?: () => Promise<void>,
): Promise<Standing> {
  const { control } = mannerOf(game);
  let standing = await ready(screen);
  for (let made = 0, misses = 0; made < decisions && !standing.isOver;) {
    await look?.();
    const { plies, moves } = standing;
    const move = moves[(plies * 7 + misses) % moves.length];
    const squares = (move.match(/[a-z]\d+/g) ?? []).map((name) => `[data-square="${name}"]`);
    for (const selector of control ? [control.replace('MOVE', move)] : squares) {
      await press(screen, selector);
    }
    standing = await ready(screen);
    if (standing.plies > plies) [made, misses] = [made + 1, 0];
    else if ((misses += 1) > 20) throw new Error(`No press makes a move of ${moves.join(' ')}.`);
  }
  await look?.();
  return standing;
}
