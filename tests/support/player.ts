// Plays any game with the mouse, in any browser.

import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { DOUBLE_TAP_MS } from '../../web/src/board/double-tap-guard';

/** The operations that every browser's driver has. */
export interface PageDriver {
  /** Gives the value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<void>;
}

/** A game's optional games/<id>/tests/player.json, which overrides the defaults. */
interface PlayerConfig {
  /** The seats and options of a game that is soon over. */
  short: { seats: string; options?: string };
  /**
   * A selector for the control to press, in which MOVE stands for a legal move. Without it, the
   * squares that the move names are pressed.
   */
  control?: string;
}

export function playerConfigOf(game: string): PlayerConfig {
  const file = new URL(`../../games/${game}/tests/player.json`, import.meta.url);
  const own = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  return { short: { seats: 'human,bot:3' }, ...own };
}

const ROOT = `(document.querySelector('ply-app')?.shadowRoot ?? document).querySelector('ply-board, ply-room')?.shadowRoot`;

interface GameProgress {
  plies: number;
  isOver: boolean;
  /** The legal moves. The list is empty while the person cannot act. */
  moves: string[];
  /** True if the table may make the only move by itself at any moment. */
  isForced: boolean;
}

async function progressOf(driver: PageDriver): Promise<GameProgress | null> {
  return (await driver.evaluate(`(() => {
    const view = ${ROOT}?.querySelector('ply-table');
    if (!view?.board) return null;
    const { plies, moves, auto_move } = view.session.table.snapshot;
    const isOver = view.querySelector('.status.ended') !== null;
    const isForced = auto_move?.settings.includes('auto_forced') ?? false;
    return { plies, isOver, isForced, moves: view.board.actors.length > 0 ? moves : [] };
  })()`)) as GameProgress | null;
}

export const textOf = (driver: PageDriver, selector: string) =>
  driver.evaluate(`${ROOT}?.querySelector(${JSON.stringify(selector)})?.textContent ?? ''`);

/** Clicks the last element that matches `selector`. Returns false if there is none. */
export async function press(driver: PageDriver, selector: string): Promise<boolean> {
  const point = (await driver.evaluate(`(() => {
    const box = [...${ROOT}?.querySelectorAll(${JSON.stringify(selector)}) ?? []].at(-1)?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : null;
  })()`)) as [number, number] | null;
  if (point) await driver.click(...point);
  return point !== null;
}

/** Waits until the person can act or the game is over. */
async function ready(driver: PageDriver): Promise<GameProgress> {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(20)) {
    const progress = await progressOf(driver);
    if (progress && (progress.isOver || progress.moves.length > 0)) return progress;
  }
  throw new Error('The person’s turn never came.');
}

/**
 * Makes `decisions` moves and any forced ones after them, or plays to the end.
 * `look` is called before each, and at the end.
 */
export async function play(
  driver: PageDriver,
  game: string,
  decisions = Infinity,
  look?: () => Promise<void>,
): Promise<GameProgress> {
  const { control } = playerConfigOf(game);
  let progress = await ready(driver);
  for (
    let made = 0, misses = 0;
    !progress.isOver && (made < decisions || (made > 0 && progress.isForced));
  ) {
    await look?.();
    const { plies, moves } = progress;
    const move = moves[(plies * 7 + misses) % moves.length] ?? '';
    const squares = (move.match(/[a-z]\d+/g) ?? []).map((name) => `[data-square="${name}"]`);
    for (const selector of control ? [control.replace('MOVE', move)] : squares) {
      await press(driver, selector);
    }
    progress = await ready(driver);
    if (progress.plies > plies) [made, misses] = [made + 1, 0];
    else if ((misses += 1) > 20) throw new Error(`No press makes a move of ${moves.join(' ')}.`);
    // Some drivers count quick clicks in one place as a double click, which the app ignores.
    else await sleep(DOUBLE_TAP_MS);
  }
  await look?.();
  return progress;
}
