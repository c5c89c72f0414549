// The npm package, in a project of its own.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, driverOf, test } from '../browser/fixtures';
import { expectToReadFiles } from '../browser/game-files';
import { GAMES } from '../support/games';
import { play } from '../support/player';
import { CHECKOUT, emptyFolder, packaged, runIn, staticHost } from './outside';

test.describe.configure({ mode: 'default' });

let project: string;
test.beforeAll(() => {
  project = emptyFolder();
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  runIn(project, 'npm', 'install', '--offline', '--no-audit', '--no-fund', packaged('.tgz'));
});

function runInNode(source: string, ...flags: string[]): string {
  writeFileSync(join(project, 'program.js'), source);
  return runIn(project, process.execPath, ...flags, 'program.js').trim();
}

/** The two examples in the package's README. */
function readmeExamples(): string[] {
  const readme = readFileSync(join(project, 'node_modules/plyboard/README.md'), 'utf8');
  return Array.from(readme.matchAll(/```js\n(.*?)```/gs), (match) => match[1]);
}

test('the element can be bundled, and a page loads only the game that it shows', async ({
  page,
}) => {
  writeFileSync(join(project, 'main.js'), readmeExamples()[0]);
  writeFileSync(
    join(project, 'index.html'),
    '<body><script type="module" src="/main.js"></script>',
  );
  const { output } = await build({
    root: project,
    base: './',
    logLevel: 'error',
    build: { write: false, minify: false, target: 'es2022' },
  });
  const host = await staticHost(
    Object.fromEntries(output.map((file) => [file.fileName, file.code ?? file.source])),
  );
  const modules: string[] = [];
  page.on('request', (request) => request.url().includes('wasm') && modules.push(request.url()));
  await page.goto(host.url);
  expect((await play(driverOf(page), 'chess', 2)).plies).toBe(4);
  await expectToReadFiles(page);
  expect(modules).toEqual([expect.stringContaining('chess')]);
});

test('Node runs the example, and may import the element', () => {
  expect(runInNode(`import 'plyboard';\n${readmeExamples()[1]}`)).toBe('checkmate');
});

for (const conditions of [
  ['workerd', 'worker', 'browser'],
  ['edge-light', 'browser'],
  ['worker', 'browser'],
]) {
  test(`a renderer with the conditions ${conditions} gets no element`, () => {
    const source = `await import('plyboard');
      const { gameIds } = await import('plyboard/engine');
      console.log(typeof customElements, gameIds.join());`;
    const flags = conditions.map((name) => `--conditions=${name}`);
    expect(runInNode(source, ...flags)).toBe(`undefined ${GAMES.join()}`);
  });
}

test('Node plays every game to its end, and reloads its record', () => {
  const output = runInNode(`import { gameIds, loadGame } from 'plyboard/engine';
    for (const id of gameIds) {
      const game = await loadGame(id);
      const isQuick = game.info.presets.some(({ name }) => name === 'quick');
      const match = game.newMatch({ options: isQuick ? 'preset=quick' : '' });
      while (!match.snapshot.result) match.play(match.best({ level: 1 + (match.snapshot.turn[0] % 2) }));
      const twin = game.loadMatch(JSON.stringify(match.record()));
      if (JSON.stringify(twin.snapshot) === JSON.stringify(match.snapshot)) console.log(id);
      match.close();
    }`);
  expect(output.split('\n')).toEqual(GAMES);
});

test('a match starts without the global crypto, as in Node 18', () => {
  const output = runInNode(`delete globalThis.crypto;
    const { loadGame } = await import('plyboard/engine');
    console.log(JSON.stringify((await loadGame('ludo')).newMatch({}).snapshot.result));`);
  expect(output).toBe('null');
});

test('bad input throws an error with a code and a cause', () => {
  const output = runInNode(`import { loadGame, PlyboardError } from 'plyboard/engine';
    const game = await loadGame('tictactoe');
    const match = game.newMatch({ moves: 'b2' });
    for (const call of [() => loadGame('go'), () => match.play('b2'), () => game.newMatch({ moves: 'a1 a1' })]) {
      try { await call(); } catch (error) { console.log([error instanceof PlyboardError, error.code, error.message].join(' ')); }
    }
    console.log(String(match.snapshot.plies));`);
  expect(output.split('\n')).toEqual([
    expect.stringContaining('true unknown_game unknown game “go”'),
    'true square_taken b2 is already taken',
    'true square_taken move 2 (“a1”): a1 is already taken',
    '1',
  ]);
});

test('a match stays up to date after an undo, whether by its method or by a request', () => {
  const output = runInNode(`import { loadGame } from 'plyboard/engine';
    const game = await loadGame('chess');
    const match = game.newMatch({ moves: 'e4 e5 Nf3' });
    match.undo();
    game.ask('undo', { match: match.handle });
    match.play(match.best({ level: 0, seed: Date.now(), ms: 20 }));
    console.log([match.snapshot.plies, match.file('pgn').includes('1. e4')].join());`);
  expect(output).toBe('2,true');
});

test('the types describe the element, its events and the engine', () => {
  writeFileSync(
    join(project, 'typed.ts'),
    `import type { PlyBoardElement } from 'plyboard';
    import { loadGame } from 'plyboard/engine';
    const board: PlyBoardElement = document.createElement('ply-board');
    board.addEventListener('ply-end', ({ detail }) => detail.ranks.map(Math.abs));
    // @ts-expect-error A move is text.
    document.addEventListener('ply-move', ({ detail }) => Math.abs(detail.move));
    const game = await loadGame('chess');
    const match = game.newMatch({ options: { variant: 'chess960' } });
    game.ask('hint', { match: match.handle }).line.map((move: string) => move);
    // @ts-expect-error There is no such member.
    match.snapshot.winner;`,
  );
  const tsc = join(CHECKOUT, 'node_modules/.bin/tsc');
  const flags = ['--strict', '--noEmit', '--target', 'es2022', '--module', 'nodenext'];
  expect(runIn(project, tsc, ...flags, 'typed.ts')).toBe('');
});
