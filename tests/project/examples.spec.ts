// The manual's examples for a page and for Node.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../browser/fixtures';
import { emptyFolder, packaged, runIn } from '../shipping/outside';
import { examplesOf } from './pages';

const isStudy = ({ code }: { code: string }) => /mode="(view|study)"/.test(code);

for (const { name, code } of examplesOf('html').filter(isStudy)) {
  test(`${name} shows an annotated game on each board`, async ({ page, embed }) => {
    await page.route('**/game.pgn', (route) => route.fulfill({ body: '1. d4 {Solid.} *' }));
    await embed(code);
    for (const board of await page.locator('ply-board').all())
      await expect(board.locator('.comment').first()).toBeVisible();
  });
}

for (const { name, code } of examplesOf('html').filter((example) => !isStudy(example))) {
  test(`${name} gives a board to play on`, async ({ page, embed, server }) => {
    await embed(code.replace(/https:\/\/games\.example\/|http:\/\/127\.0\.0\.1:8080\//g, server));
    const scope = code.includes('<iframe') ? page.frameLocator('iframe') : page;
    await expect(scope.locator('.headline')).toHaveText('Your turn');
  });
}

for (const { name, code } of examplesOf('css')) {
  test(`${name} changes a board`, async ({ page, embed }) => {
    await embed('<ply-board game="tictactoe"></ply-board>');
    const start = page.getByRole('button', { name: 'Start' });
    const before = await start.evaluate((button) => getComputedStyle(button).backgroundColor);
    await page.addStyleTag({ content: code });
    await expect(start).not.toHaveCSS('background-color', before);
  });
}

for (const { name, code } of examplesOf('js')) {
  test(`${name} runs in Node`, () => {
    const project = emptyFolder();
    writeFileSync(join(project, 'example.mjs'), code);
    writeFileSync(join(project, 'package.json'), '{}');
    runIn(project, 'npm', 'install', '--offline', '--no-audit', '--no-fund', packaged('.tgz'));
    expect(runIn(project, process.execPath, 'example.mjs')).toMatch(/^(\w+\n)+$/);
  });
}
