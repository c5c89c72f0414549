// Measures how soon a move shows after a tap, and how smooth a drag is, on a slow phone.
// docs/performance.md has the method.

import { chromium, type CDPSession, type Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from '../tests/server/support/server';
import { GAMES } from '../tests/support/games';
import { play, type PageDriver } from '../tests/support/player';
import { CHROMIUM } from '../tests/support/programs';
import type { TableView } from '../web/src/board/table-view';
import { whenDrawn } from './drawn';

declare const scheduler: { postTask(task: () => void, options: { priority: string }): unknown };

const CPU_SLOWDOWN = 4;
const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const DECISIONS = 12;
const TAP_LIMIT_MS = 100;
const FRAME_MS = 1000 / 60;
const DRAG_FRAMES = 300;
const DROPPED_LIMIT = 0.05;

/** Runs in the page. `taps` gets the time from each touch that makes a move to the frame that shows it. */
function timeTaps(view: TableView): void {
  const taps: number[] = [];
  Object.assign(window, { taps });
  const stage = view.querySelector('.stage') ?? view;
  const onRelease = ({ timeStamp }: Event) => {
    const before = view.session.table.snapshot.plies;
    const changes = new MutationObserver(() => {
      if (view.session.table.snapshot.plies === before) return;
      changes.disconnect();
      // A task that is posted from an animation frame runs once that frame has been painted.
      requestAnimationFrame(
        () =>
          void scheduler.postTask(() => taps.push(performance.now() - timeStamp), {
            priority: 'user-blocking',
          }),
      );
    });
    changes.observe(stage, { subtree: true, childList: true, attributes: true });
    // A tap that has made no move by the end of its click is not timed.
    const dropIfUnmoved = () => {
      if (view.session.table.snapshot.plies === before) changes.disconnect();
    };
    addEventListener('click', () => setTimeout(dropIfUnmoved), { once: true, capture: true });
  };
  view.addEventListener('pointerup', onRelease, true);
}

/** Runs in the page. Returns the share of the next `frames` frames that were not drawn. */
async function droppedFrames([frames, frameMs]: readonly [number, number]): Promise<number> {
  const start = await new Promise<number>(requestAnimationFrame);
  let drawn = 0;
  while ((await new Promise<number>(requestAnimationFrame)) - start < (frames + 0.5) * frameMs) {
    drawn += 1;
  }
  return 1 - drawn / frames;
}

function finger(page: Page): PageDriver {
  const isPreviewing = () => page.locator('.confirming, [class$=-confirm]').count();
  return {
    evaluate: (expression) => page.evaluate(expression),
    async click(x, y) {
      // A person looks at the board before each tap.
      await sleep(450);
      await page.touchscreen.tap(x, y);
      if (await isPreviewing()) await page.touchscreen.tap(x, y);
    },
  };
}

/** Takes a piece round the board. Returns undefined if the board has nothing to drag. */
async function drag(page: Page, devtools: CDPSession): Promise<number | undefined> {
  const piece = await page.locator('[data-square].target').all();
  const [from, board] = [await piece[0]?.boundingBox(), await page.locator('.stage').boundingBox()];
  if (!from || !board) return undefined;
  const touch = (
    type: 'touchStart' | 'touchMove' | 'touchCancel',
    ...touchPoints: { x: number; y: number }[]
  ) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const along = (frame: number) => ({
    x: board.x + board.width * (0.5 + 0.4 * Math.cos(frame / 20)),
    y: board.y + board.height * (0.5 + 0.4 * Math.sin(frame / 20)),
  });
  await touch('touchStart', { x: from.x + from.width / 2, y: from.y + from.height / 2 });
  await touch('touchMove', along(0));
  await sleep(200);
  let dropped: number | undefined;
  if (await page.locator('.dragging').count()) {
    let frame = 0;
    const moving = setInterval(() => void touch('touchMove', along((frame += 1))), FRAME_MS);
    dropped = await page.evaluate(droppedFrames, [DRAG_FRAMES, FRAME_MS] as const);
    clearInterval(moving);
  }
  await touch('touchCancel');
  return dropped;
}

const server = await Server.start();
const browser = await chromium.launch(CHROMIUM);
console.log('| Game | Taps | Median | Slowest | Frames dropped in a drag |\n|---|---|---|---|---|');
for (const game of GAMES) {
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.goto(`${server.url}#/play/${game}`);
  await page.evaluate(whenDrawn, '.headline');
  await sleep(1000);
  const dropped = await drag(page, devtools);
  await page.locator('ply-table').evaluate(timeTaps);
  await play(finger(page), game, DECISIONS);
  const taps = (await page.evaluate<number[]>('taps')).sort((one, other) => one - other);
  const [median = NaN, slowest = NaN] = [taps[Math.floor(taps.length / 2)], taps.at(-1)];
  if (!(slowest <= TAP_LIMIT_MS) || (dropped ?? 0) > DROPPED_LIMIT) process.exitCode = 1;
  const times = [median, slowest].map((ms) => `${ms.toFixed(0)} ms`).join(' | ');
  const frames = dropped === undefined ? '' : `${(100 * dropped).toFixed(1)}%`;
  console.log(`| ${game} | ${taps.length} | ${times} | ${frames} |`);
  await page.close();
}
await browser.close();
await server.stop();
