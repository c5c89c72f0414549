// The styles of a page that embeds a board.

import type { Page } from '@playwright/test';
import { expect, headline, test } from './fixtures';

const BOARD = '<ply-board game="tictactoe" seats="human,human" moves="b2"></ply-board>';

/** A value that is not the initial one, for inherited properties of each kind. */
const INHERITED = `
  white-space: pre; text-indent: 40px; text-shadow: 2px 2px red; text-align: right;
  text-align-last: justify; text-transform: uppercase; text-emphasis: dot; text-rendering: optimizeSpeed;
  -webkit-text-fill-color: red; -webkit-text-stroke: 1px red; color: red; caret-color: red;
  accent-color: red; font: italic small-caps 900 condensed 30px/3 monospace;
  font-feature-settings: 'onum'; letter-spacing: 4px; word-spacing: 9px; word-break: break-all;
  overflow-wrap: anywhere; hyphens: auto; tab-size: 1; quotes: 'a' 'b'; cursor: wait;
  list-style: square inside; border-collapse: collapse; border-spacing: 9px; caption-side: bottom;
  direction: rtl; writing-mode: vertical-rl; image-rendering: pixelated; user-select: none;
  fill: red; fill-opacity: 0.5; stroke: red; stroke-width: 9; stroke-dasharray: 2; text-anchor: end;
  paint-order: stroke; shape-rendering: crispEdges; scrollbar-color: red red; color-scheme: dark;`;

/** Every computed property of the board's frame, from which all its content inherits. */
const frameStyle = (page: Page) =>
  page.locator('.frame').evaluate((frame) => {
    const style = getComputedStyle(frame);
    return Object.fromEntries([...style].map((name) => [name, style.getPropertyValue(name)]));
  });

test('a board looks the same whatever its page lets it inherit', async ({ page, embed }) => {
  const look = async (rules: string) => {
    const box =
      'ply-board { position: fixed; left: 0; top: 0; width: 700px; height: 500px; --ply-radius: 0 }';
    await embed(`<style>${box} ${rules}</style>${BOARD}`);
    await expect(headline(page)).toHaveText('O’s turn');
    const picture = await page.locator('ply-board').screenshot({ animations: 'disabled' });
    return { style: await frameStyle(page), picture };
  };
  const plain = await look('');
  for (const selector of ['main', '*']) {
    const styled = await look(`${selector} { ${INHERITED} text-decoration: underline }`);
    expect(styled.style, selector).toEqual(plain.style);
    expect(styled.picture.equals(plain.picture), selector).toBe(true);
  }
});

test('a page can still colour, hide and disable a board', async ({ page, embed }) => {
  const rules =
    '--ply-ink: rgb(1, 2, 3); --ply-radius: 5px; visibility: hidden; pointer-events: none';
  await embed(`<div style="${rules}">${BOARD}</div>`);
  await expect(headline(page)).toHaveText('O’s turn');
  expect(await frameStyle(page)).toMatchObject({
    color: 'rgb(1, 2, 3)',
    'border-top-left-radius': '5px',
    visibility: 'hidden',
    'pointer-events': 'none',
  });
});
