// Measures the app with ten saved games and with 10,000. docs/performance.md has the method.

import { chromium, type Page } from '@playwright/test';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Server } from '../tests/server/support/server';
import { CHROMIUM } from '../tests/support/programs';
import { whenDrawn } from './drawn';

const RUNS = 9;
const COUNTS = [10, 10_000];

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** A backup of this many games, taken in turn from the fixture of release 0.1.0, with a result each. */
function backupOf(count: number): string {
  const text = readFileSync('tests/compatibility/0.1.0/backup.json', 'utf8');
  const old = JSON.parse(text) as Record<'saves' | 'results', Record<string, object>>;
  const [saves, [result]] = [Object.values(old.saves), Object.values(old.results)];
  const byId = (valueAt: (at: number) => unknown) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`g${at}`, valueAt(at)]));
  const all = { saves: byId((at) => saves[at % saves.length]), results: byId(() => result) };
  return JSON.stringify({ ...old, ...all });
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs in the page. Plays a square, and returns the time until its save is committed. */
function timeMove(): Promise<number> {
  const root = document
    .querySelector('ply-app')
    ?.shadowRoot?.querySelector('ply-board')?.shadowRoot;
  const start = performance.now();
  return new Promise((resolve) => {
    new BroadcastChannel('plyboard:games').onmessage = () => resolve(performance.now() - start);
    root?.querySelector<HTMLElement>('[data-square].target')?.click();
  });
}

async function repeated(page: Page, url: string, measure: () => Promise<number>) {
  const times: number[] = [];
  while (times.length < RUNS) {
    await page.goto('about:blank');
    await page.goto(url, { waitUntil: 'commit' });
    times.push(await measure());
  }
  return median(times);
}

async function measure(url: string, count: number): Promise<Record<string, number>> {
  const folder = mkdtempSync(join(tmpdir(), 'plyboard-saves-'));
  writeFileSync(join(folder, 'backup.json'), backupOf(count));
  // A context with a folder keeps IndexedDB on the disk, as a person's browser does.
  const context = await chromium.launchPersistentContext(join(folder, 'browser'), CHROMIUM);
  context.setDefaultTimeout(600_000);
  const page = await context.newPage();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.goto(url);
  await press('Settings');
  const importing = await timed(async () => {
    await page.locator('input[type=file]').setInputFiles(join(folder, 'backup.json'));
    await page.getByText(/[\d,]+ games are new/).waitFor();
  });
  const exporting = await timed(() =>
    Promise.all([page.waitForEvent('download'), press('Export a backup')]),
  );
  const drawn = (selector: string) => () => page.evaluate(whenDrawn, selector);
  const times = {
    'The gallery shows its saves': await repeated(page, url, drawn('.saved ply-picture > *')),
    'A move is stored': await repeated(page, `${url}#/play/tictactoe`, async () => {
      await drawn('[data-square].target')();
      await page.waitForTimeout(500);
      return page.evaluate(timeMove);
    }),
    'The results show': await repeated(page, `${url}#/results`, drawn('.record table')),
    'A backup is exported': exporting,
    'A backup is imported': importing,
  };
  await context.close();
  rmSync(folder, { recursive: true });
  return times;
}

const server = await Server.start();
const columns: Record<string, number>[] = [];
for (const count of COUNTS) columns.push(await measure(server.url, count));
await server.stop();
const [few = {}, many = {}] = columns;
console.log('| | 10 games | 10,000 games | Ratio |\n|---|---|---|---|');
for (const [name, time] of Object.entries(few)) {
  const other = many[name] ?? NaN;
  console.log(
    `| ${name} | ${time.toFixed(0)} ms | ${other.toFixed(0)} ms | ${(other / time).toFixed(1)}× |`,
  );
}
