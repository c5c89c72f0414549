// Measures how long the review of a chess game of 40 moves takes in Chromium. docs/coach.md has the method.

import { chromium, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Server } from '../tests/server/support/server';
import { CHROMIUM } from '../tests/support/programs';
import { whenDrawn } from './drawn';

const GAMES = 10;
const PLIES = 80;
const LIMIT_MS = 15_000;

/** The first 40 moves of the first games that go on for longer. */
function readGames(folder: string): string[] {
  return readFileSync(join(folder, 'chess/reviewed-games.tsv'), 'utf8')
    .split('\n')
    .map((row) =>
      row
        .replace(/\t.*/, '')
        .split(' ')
        .filter((word) => !word.endsWith('.')),
    )
    .filter((moves) => moves.length > PLIES)
    .slice(0, GAMES)
    .map((moves) => moves.slice(0, PLIES).join(' '));
}

/** Returns the milliseconds from the press of Review to the first verdict, and to the summary. */
async function timeReview(page: Page, url: string, moves: string): Promise<number[]> {
  const query = new URLSearchParams({ game: 'chess', seats: 'human,human', moves });
  await page.goto(`${url}frame.html?${query}`);
  await page.getByRole('button', { name: 'Menu' }).click();
  const pressed = await page
    .getByRole('button', { name: 'Review' })
    .evaluate((button: HTMLElement) => {
      button.click();
      return performance.now();
    });
  const first = await page.evaluate(whenDrawn, '.verdict .grade');
  return [first - pressed, (await page.evaluate(whenDrawn, 'ply-review table')) - pressed];
}

const folder = process.env.PLYBOARD_REFERENCE_DATA;
if (!folder)
  throw new Error(
    'PLYBOARD_REFERENCE_DATA must name the folder that has chess/reviewed-games.tsv.',
  );
const games = readGames(folder);
if (games.length === 0) throw new Error(`No game in reviewed-games.tsv has over ${PLIES} plies.`);

const server = await Server.start();
const browser = await chromium.launch(CHROMIUM);
const runs: number[][] = [];
for (const moves of games) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  runs.push(await timeReview(page, server.url, moves));
  await page.close();
}
await browser.close();
await server.stop();

console.log(`| ${runs.length} games of 40 moves | Median | Slowest |\n|---|---|---|`);
for (const [column, name] of ['First verdict', 'Whole review, within 15 s'].entries()) {
  const times = runs.map((run) => run[column] ?? NaN).sort((one, other) => one - other);
  const cells = [times[times.length >> 1], times.at(-1)].map(
    (ms = NaN) => `${(ms / 1000).toFixed(2)} s`,
  );
  console.log(`| ${name} | ${cells.join(' | ')} |`);
  if (!times.every((ms) => ms <= LIMIT_MS)) process.exitCode = 1;
}
