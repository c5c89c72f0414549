// Measures opening a large study, a step through it and an edit. docs/performance.md has the method.

import { chromium, type Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from '../tests/server/support/server';
import { repertoire } from '../tests/support/large-trees';
import { CHROMIUM } from '../tests/support/programs';
import { whenDrawn } from './drawn';

declare const scheduler: { postTask(task: () => void, options: { priority: string }): unknown };

const NODE_COUNTS = [100, 10_000];
const REPEATS = 9;
const INPUT_LIMIT_MS = 100;
/** Long enough for a move's animation, and for an edit to be saved. */
const REST_MS = 700;

/** Runs in the page. `times` gets the time from each key or click to the end of the next frame. */
function timeInputs(): void {
  const times: number[] = [];
  Object.assign(window, { times });
  const onInput = ({ timeStamp }: Event) => {
    const note = () => times.push(performance.now() - timeStamp);
    // A task that is posted from an animation frame runs once that frame has been painted.
    requestAnimationFrame(() => void scheduler.postTask(note, { priority: 'user-blocking' }));
  };
  for (const type of ['keydown', 'click']) addEventListener(type, onInput, true);
}

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;

/** The median time of the last input that `act` makes. */
async function timeOf(page: Page, act: (round: number) => Promise<unknown>): Promise<number> {
  const times = [];
  for (let round = 0; round < REPEATS; round += 1) {
    await act(round);
    await sleep(REST_MS);
    times.push(await page.evaluate<number>('times.at(-1)'));
  }
  return median(times);
}

async function measure(page: Page, address: string): Promise<Record<string, number>> {
  const openings = [];
  for (let round = 0; round < 3; round += 1) {
    await page.goto(address, { waitUntil: 'commit' });
    openings.push(await page.evaluate(whenDrawn, '.move-tree .move'));
  }
  await page.evaluate(timeInputs);
  const moves = page.locator('.move-tree .move');
  const count = await moves.count();
  const press = (key: string) => page.keyboard.press(key);
  const thenAfterRest = async (first: string, second: string) => {
    await press(first);
    await sleep(REST_MS);
    await press(second);
  };
  const tapSomewhere = (round: number) => moves.nth(((round * 7919) % (count - 1)) + 1).click();
  const times = { 'The study is shown': median(openings) };
  await moves.first().click();
  Object.assign(times, {
    'A step forward': await timeOf(page, () => press('ArrowRight')),
    'A step back': await timeOf(page, () => press('ArrowLeft')),
    'A click on a distant move': await timeOf(page, tapSomewhere),
    'A move is deleted': await timeOf(page, () => press('Delete')),
    'That is undone': await timeOf(page, () => thenAfterRest('Delete', 'Control+z')),
  });
  await page.locator('[data-tool=chat]').click();
  const glyphs = page.locator('.glyphs button');
  return { ...times, 'A glyph is set': await timeOf(page, (round) => glyphs.nth(round).click()) };
}

const server = await Server.start();
const browser = await chromium.launch(CHROMIUM);
const columns = [];
for (const nodeCount of NODE_COUNTS) {
  const json = await repertoire(nodeCount);
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.route(`${server.url}study.json`, (route) => route.fulfill({ json }));
  columns.push(await measure(page, `${server.url}frame.html?game=chess&mode=study&src=study.json`));
  await page.close();
}
await browser.close();
await server.stop();

console.log(`| | ${NODE_COUNTS.map((count) => `${count} nodes`).join(' | ')} |\n|---|---|---|`);
for (const [row, name] of Object.keys(columns[0] ?? {}).entries()) {
  const times = columns.map((column) => column[name] ?? NaN);
  if (row > 0 && !times.every((ms) => ms <= INPUT_LIMIT_MS)) process.exitCode = 1;
  console.log(`| ${name} | ${times.map((ms) => `${ms.toFixed(0)} ms`).join(' | ')} |`);
}
