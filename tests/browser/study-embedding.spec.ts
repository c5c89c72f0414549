import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import {
  button,
  detail,
  expect,
  expectAccessible,
  fromMenu,
  headline,
  moves,
  square,
  test,
} from './fixtures';
import { ANNOTATED_PGN, comments, currentMove, move, shapes } from './study-parts';

const serve = (page: Page, name: string, body: string | Buffer, status = 200) =>
  page.route(`**/${name}`, (route) => route.fulfill({ body, status }));

const ALL_COMMENTS = [
  'A short lesson.',
  "The king's pawn, as ever.",
  'It takes the centre.',
  'The Sicilian.',
  'Solid is',
];

test('mode="view" shows every note of a file, and nothing can be added', async ({
  page,
  embed,
}) => {
  await serve(page, 'game.pgn', ANNOTATED_PGN);
  await embed('<ply-board mode="view" src="game.pgn"></ply-board>');
  await expect(headline(page)).toHaveText('Ada – Bo');
  await expect(moves(page)).toHaveText(['e4', 'e5', 'c5', 'Nf3', 'c3', 'd6', 'e6', 'Nf3']);
  await expect(comments(page)).toHaveText(ALL_COMMENTS);
  await expect(move(page, 'c3').getByRole('img')).toHaveAccessibleName('Ada is slightly better');
  await expect(page.getByRole('button', { name: /Notes|Undo/ })).toHaveCount(0);

  for (const name of ['e2', 'e4']) await square(page, name).click();
  await expect(page.locator('.move[aria-current]')).toContainText('e4!4:58');
  await expect(page.locator('ply-marks :is(.arrow.green, circle.red)')).toHaveCount(2);
  await expectAccessible(page);
  for (const name of ['a7', 'a6']) await square(page, name).click();
  await expect(detail(page)).toContainText('This game is here to be read');
  await page.keyboard.press('Delete');
  await expect(moves(page)).toHaveCount(8);

  await move(page, 'c3').click();
  await expect(square(page, 'c3')).toHaveAccessibleName(/white pawn/);
  await button(page, 'Engine').click();
  await expect(page.locator('.engine li')).toHaveCount(3);
  await expectAccessible(page);
});

test('the content may be the file, of any game, and its comments stay text', async ({
  page,
  embed,
}) => {
  await embed(`<ply-board mode="view" coach="off">
    (;GM[4]SZ[15];B[hh]C[&lt;img src=x onerror=alert(1)&gt;]TR[aa]SQ[ba]MA[ca]CR[da]LB[ea:A]
    (;W[hi])(;W[ii]))
  </ply-board>`);
  await expect(moves(page)).toHaveText(['h8', 'h7', 'i7']);
  await expect(comments(page)).toHaveText(['<img src=x onerror=alert(1)>']);
  await move(page, 'h8').click();
  await expect(shapes(page)).toHaveCount(5);
  await expect(page.locator('ply-marks b')).toHaveText('A');
  await expect(button(page, 'Engine')).toHaveCount(0);

  await page.locator('ply-board').evaluate((board) => (board.textContent = '1. d4 {Late.} *'));
  await expect(comments(page)).toHaveText(['Late.']);
});

test('mode="study" keeps a visitor’s moves in each chapter, until they are discarded', async ({
  page,
  embed,
}) => {
  await serve(page, 'two.pgn', `[White "Cy"]\n\n1. d4 *\n\n${ANNOTATED_PGN}`);
  await embed('<ply-board mode="study" src="two.pgn"></ply-board>');
  const chapter = page.getByRole('combobox', { name: 'Chapter' });
  for (const name of ['c2', 'c4']) await square(page, name).click();
  await chapter.selectOption({ index: 1 });
  await expect(comments(page)).toHaveText(ALL_COMMENTS);
  await page.reload();
  await expect(moves(page)).toHaveText(['d4', 'c4']);
  await expect(currentMove(page)).toHaveText('c4');

  const downloading = page.waitForEvent('download');
  await fromMenu(page, 'Download as PGN');
  expect(readFileSync(await (await downloading).path(), 'utf8')).toMatch(/1\. d4 \( ?1\. c4 ?\)/);
  await fromMenu(page, 'Discard my changes');
  await expect(moves(page)).toHaveText(['d4']);
  await button(page, 'Bring them back').click();
  await expect(moves(page)).toHaveText(['d4', 'c4']);
});

test('a bad source gets an error that names the cause', async ({ page, embed }) => {
  await serve(page, 'gone.pgn', 'Not found', 404);
  await serve(page, 'empty.pgn', '');
  await serve(page, 'page.pgn', '<!doctype html><p>Welcome');
  await serve(page, 'illegal.pgn', '[White "Ada"]\n\n1. e4 e5 2. Ke3 *');
  await page.route('**/offline.pgn', (route) => route.abort());
  const causes = {
    'mode="view" src="gone.pgn"': /“.?gone\.pgn.?” could not be loaded.*404/,
    'mode="view" src="offline.pgn"': /Check the address and the connection/,
    'mode="view" src="empty.pgn"': /The file is empty/,
    'mode="view" src="page.pgn"': /not a game in a format/,
    'mode="study" src="illegal.pgn"': /Ke3/,
    'mode="view"': /Give it a src attribute/,
    'mode="read" game="chess"': /Unknown mode “read”: the modes are play, view, study/,
  };
  const boards = Object.keys(causes).map((attributes) => `<ply-board ${attributes}></ply-board>`);
  await embed(boards.join(''));
  await expect(page.getByRole('alert')).toHaveText(Object.values(causes));
});

for (const coach of ['on', 'off']) {
  test(`opening an annotated file shows its notes, with the coach ${coach}`, async ({
    page,
    embed,
  }) => {
    await embed(`<ply-board game="chess" seats="human,human" coach="${coach}"></ply-board>`);
    await fromMenu(page, /^Open/);
    const file = { name: 'lesson.pgn', mimeType: 'text/plain', buffer: Buffer.from(ANNOTATED_PGN) };
    await page.locator('[type=file]').setInputFiles(file);
    await expect(comments(page)).toHaveText(ALL_COMMENTS);
    await expect(button(page, 'Engine')).toHaveCount(coach === 'on' ? 1 : 0);
    await button(page, 'Back to the game').click();
    await expect(moves(page)).toHaveText(['e4', 'e5', 'Nf3']);
    await fromMenu(page, 'Notes');
    await expect(comments(page)).toHaveText(ALL_COMMENTS);
  });
}
