// The parts of a study's screen.

import type { Page } from '@playwright/test';

export const mainLine = (page: Page) => page.locator('.main-line .move:not(.start) bdi');
export const currentMove = (page: Page) => page.locator('.move[aria-current] bdi');
export const comments = (page: Page) => page.locator('.move-tree .comment');
export const shapes = (page: Page) => page.locator('ply-marks .shape');
export const move = (page: Page, text: string) =>
  page.locator('.move').filter({ has: page.getByText(text, { exact: true }) });

export const ANNOTATED_PGN = `[White "Ada"]
[Black "Bo"]

{A short lesson.} 1. e4! {[%clk 0:04:58] [%cal Gg1f3] [%csl Rd5] The king's pawn,
as ever.

It takes the centre.} e5 (1... c5 {The Sicilian.} 2. Nf3 (2. c3 $14) d6) ({Solid is} 1... e6)
2. Nf3 {[%clk 0:04:50]} *`;
