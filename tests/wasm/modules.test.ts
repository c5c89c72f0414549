import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Engine } from '../../web/src/engine/engine';
import { seatsToAct } from '../../web/src/engine/protocol';
import { draw } from '../../web/src/engine/dice';
import { GAMES } from '../support/games';
import limits from './size-limits.json';

const scratch = mkdtempSync(join(tmpdir(), 'plyboard-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const native = (...args: string[]) =>
  JSON.parse(String(execFileSync('build/plyboard', [...args, '--json'])));

function seeded(seed: number) {
  return (bound: number) => (seed = (seed * 48_271) % 2_147_483_647) % bound;
}

describe.each(GAMES)('%s', async (game) => {
  const bytes = readFileSync(`build/wasm/${game}.wasm`);
  const engine = await Engine.start(await WebAssembly.compile(bytes));
  const [info] = engine.ask('games', {});
  const fixtures = readdirSync(`games/${game}/fixtures`)
    .filter((name) => name.endsWith('.json'))
    .map((name) => `games/${game}/fixtures/${name}`);

  function expectSameAsNative(file: string) {
    const { snapshot, steps } = engine.ask('load', { record: readFileSync(file, 'utf8') });
    const { turn, moves, result, plies, position, view } = native('show', '--file', file);
    expect(snapshot).toMatchObject({ turn, moves, result, position, view });
    const endings = ['resign', 'time-out', 'leave', 'agree-draw'];
    expect(steps.filter(({ move }) => !endings.includes(move))).toHaveLength(plies);
    return snapshot;
  }

  test('is small enough', () => {
    expect(gzipSync(bytes, { level: 9 }).length / 1000).toBeLessThan(
      limits[game] ?? limits['any other'],
    );
  });

  test('has fixtures', () => expect(fixtures).not.toEqual([]));

  test.each(fixtures)('%s replays the same natively and in wasm', (file) => {
    const expected = JSON.parse(readFileSync(file.replace(/json$/, 'expected'), 'utf8'));
    expect(expectSameAsNative(file)).toMatchObject(expected);
  });

  test.each(info.presets)('bots choose in wasm as they do natively: $name', ({ name }) => {
    const dice = { seed: 'a7'.repeat(32), entropy: 'é' };
    const opened = engine.ask('create', { game, options: `preset=${name}`, dice });
    const { match } = opened;
    let { snapshot } = opened;
    const played: string[] = [];
    while (!snapshot.result && played.length < 400) {
      const [seat] = seatsToAct(snapshot);
      let step;
      if (seat === undefined) {
        ({ step, snapshot } = engine.ask('draw', { match, draw: draw(dice, snapshot.next_draw) }));
      } else {
        const level = 1 + (played.length % info.levels);
        // The top level can reach its time limit on a slow machine, so the level below it is compared.
        const effort = {
          match,
          seat,
          level: Math.min(level, info.levels - 1),
          seed: played.length,
        };
        const { move } = engine.ask('best', effort);
        if (snapshot.moves.length > 1 && played.length % 5 < 2) {
          const position = ['--set', `preset=${name}`, '--moves', played.join(' ')];
          const how = ['--level', String(effort.level), '--seed', String(effort.seed)];
          expect(native('best', game, ...position, ...how).move).toBe(move);
        }
        ({ step, snapshot } = engine.ask('play', { match, actor: seat, move }));
      }
      played.push(step.move);
    }
    const file = join(scratch, `${game}-${name}.json`);
    writeFileSync(file, engine.ask('export', { match, format: 'json' }));
    expectSameAsNative(file);
    execFileSync('build/plyboard', ['verify', file]);
  });

  // tests/conformance/signature_test.cpp says what a signature is for.
  test('searches the same nodes as natively', () => {
    const stopped = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => stopped.mockRestore());
    const searches = JSON.parse(readFileSync(`games/${game}/tests/signature.json`, 'utf8'));
    expect(searches).not.toEqual([]);
    for (const { move, nodes, ...setup } of searches) {
      const { match, snapshot } = engine.ask('create', { game, ...setup });
      const [seat] = seatsToAct(snapshot);
      const choice = engine.ask('best', { match, seat, level: info.levels, seed: 1 });
      expect(choice).toMatchObject({ move, nodes });
      engine.ask('close', { match });
    }
  });

  test('the top level and the coach keep under 128 MB', async () => {
    const own = await Engine.start(await WebAssembly.compile(bytes));
    const { picture } = JSON.parse(readFileSync(`games/${game}/view/gallery.json`, 'utf8'));
    const [firstSearch] = JSON.parse(readFileSync(`games/${game}/tests/signature.json`, 'utf8'));
    let asked = 0;
    for (const setup of [{}, picture, firstSearch]) {
      const { options, position, moves } = setup;
      const { match, snapshot } = own.ask('create', { game, options, position, moves });
      const [seat] = seatsToAct(snapshot);
      if (seat !== undefined) {
        own.ask('best', { match, seat, level: info.levels, seed: 1 });
        if (info.coach) own.ask('hint', { match });
        asked += 1;
      }
      own.ask('close', { match });
    }
    expect(asked).toBeGreaterThan(0);
    expect(own.wasm.memory.buffer.byteLength).toBeLessThan(128e6);
  });

  test('no damaged record traps the module', () => {
    const random = seeded(11);
    const records = fixtures.map((file) => readFileSync(file, 'utf8'));
    const junk = ['', '-1', '1e99', '"', '{', '[]', 'null', '\\ud800', '\0', '9'.repeat(30), '@'];
    let refused = 0;
    for (let attempt = 0; attempt < 1500; attempt += 1) {
      const record = records[random(records.length)];
      const at = random(Math.min(record.length, attempt % 2 ? 700 : Infinity));
      const damaged =
        record.slice(0, at) + junk[random(junk.length)] + record.slice(at + random(6));
      const reply = JSON.parse(engine.exchange(JSON.stringify({ op: 'load', record: damaged })));
      if (reply.error) refused += 1;
      else engine.ask('close', { match: reply.ok.match });
    }
    expect(refused).toBeGreaterThan(1000);
    expectSameAsNative(fixtures[0]);
  });

  test('no malformed request traps the module or changes a match', () => {
    const { match } = engine.ask('create', { game });
    const before = engine.ask('record', { match });
    const odd = [null, -2, 2 ** 31, 1.5, '', 'x'.repeat(5000), [[]], { seed: 1 }, true];
    const good = { match, game, actor: 7, move: '?', draw: '?', plies: 9, seat: 9, record: '?' };
    const extra = ['options', 'seats', 'position', 'moves', 'dice', 'revision', 'level', 'ms'];
    for (const op of ['create', 'load', 'play', 'draw', 'undo', 'redo', 'look', 'best', 'nope']) {
      for (const key of [...Object.keys(good), ...extra]) {
        for (const value of odd) {
          const reply = JSON.parse(engine.exchange(JSON.stringify({ op, ...good, [key]: value })));
          if (op !== 'create') expect(reply.error.code).toMatch(/^[a-z_0-9]+$/);
        }
      }
    }
    const code = (text: string) => JSON.parse(engine.exchange(text)).error.code;
    expect(code('['.repeat(100_000))).toBe('too_deep');
    expect(code(' '.repeat(17 * 2 ** 20))).toBe('too_large');
    expect(engine.ask('record', { match })).toEqual(before);
  });
});
