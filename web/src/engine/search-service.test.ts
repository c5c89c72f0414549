import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { draw } from './dice';
import { Engine } from './engine';
import type { MatchRecord, Reviewed } from './protocol';
import { SearchClient } from './search-client';
import { SearchRunner, type Slice, type WorkerRequest } from './search-runner';
import { MAX_WAIT_MS, SearchService, SPARE_IDLE_MS, type SearchWorker } from './search-service';

const compile = (game: string) => WebAssembly.compile(readFileSync(`build/wasm/${game}.wasm`));
const modules = {
  tictactoe: await compile('tictactoe'),
  chess: await compile('chess'),
  ludo: await compile('ludo'),
};

async function recordOf(game: keyof typeof modules, moves: string): Promise<MatchRecord> {
  const engine = await Engine.start(modules[game]);
  return engine.ask('record', { match: engine.ask('create', { game, moves }).match });
}

const threat = await recordOf('tictactoe', 'a1 b2 a2');
const finished = await recordOf('tictactoe', 'a1 b1 a2 b2 a3');
const scholarsMate = await recordOf('chess', 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7');
const never = new AbortController().signal;

/** Runs the real engine, but only when the test says so. */
class StandInWorker implements SearchWorker {
  onmessage: SearchWorker['onmessage'] = null;
  onerror: SearchWorker['onerror'] = null;
  isTerminated = false;
  readonly slices: Slice[] = [];

  private readonly runner = new SearchRunner();

  postMessage(request: WorkerRequest): void {
    if ('op' in request) this.slices.push(request);
  }

  terminate(): void {
    this.isTerminated = true;
  }

  get operations(): string[] {
    return this.slices.map(({ op }) => op);
  }

  /** Answers the latest slice, and lets its job ask for the next. */
  async answer(): Promise<void> {
    const slice = this.slices.at(-1);
    if (!slice) throw new Error('The worker has no slice.');
    const data = await new Promise((resolve) => this.runner.handle(slice, resolve));
    this.onmessage?.({ data } as MessageEvent);
    await vi.advanceTimersByTimeAsync(0);
  }

  fail(): void {
    this.onerror?.({} as ErrorEvent);
  }
}

async function collect<Item>(stream: AsyncIterable<Item>, items: Item[] = []): Promise<Item[]> {
  for await (const item of stream) items.push(item);
  return items;
}

let workers: StandInWorker[];
let service: SearchService;

function worker(index = 0): StandInWorker {
  const started = workers[index];
  if (!started) throw new Error(`Worker ${index} has not been started.`);
  return started;
}

const newClient = (game: keyof typeof modules = 'tictactoe') =>
  new SearchClient(modules[game], service);
const askForMove = (client: SearchClient, signal = never, record = threat) =>
  client.choose({ record, seat: record.entries.length % 2 }, signal);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  workers = [];
  service = new SearchService(() => worker(workers.push(new StandInWorker()) - 1));
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('priorities', () => {
  test('waiting jobs of all clients run on one worker, the most urgent first', async () => {
    void collect(newClient('chess').review(scholarsMate, never));
    void collect(newClient().analyse(threat, never));
    void newClient().hint(threat, never);
    void askForMove(newClient());
    for (let slice = 0; slice < 4; ++slice) await worker().answer();
    expect(worker().operations).toEqual([
      'continue_review',
      'best',
      'hint',
      'deepen',
      'continue_review',
    ]);
    expect(workers).toHaveLength(1);
  });

  test('a move gets a spare worker however many long slices run, and the spare ends', async () => {
    for (let job = 0; job < 6; ++job) void collect(newClient().analyse(threat, never));
    await vi.advanceTimersByTimeAsync(MAX_WAIT_MS);
    const move = askForMove(newClient());
    await vi.advanceTimersByTimeAsync(MAX_WAIT_MS);
    expect(workers.flatMap(({ operations }) => operations).join()).toBe(
      'deepen,deepen,deepen,best',
    );
    await worker(3).answer();
    expect((await move).move).toBe('a3');
    await vi.advanceTimersByTimeAsync(SPARE_IDLE_MS);
    expect(workers.map(({ isTerminated }) => isTerminated)).toEqual([false, false, false, true]);
  });
});

describe('streaming', () => {
  test('a review yields its first findings before it asks for the others', async () => {
    const batches: Reviewed[] = [];
    const review = collect(newClient('chess').review(scholarsMate, never), batches);
    await worker().answer();
    expect(batches).toMatchObject([{ done: false }]);
    expect(batches[0]?.findings.map(({ plies }) => plies)).toContain(7);
    while (!batches.at(-1)?.done) await worker().answer();
    const covered = new Set(
      (await review).flatMap(({ findings }) => findings.map(({ plies }) => plies)),
    );
    expect([...covered].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  });

  test('the last step of a record is judged alone', async () => {
    const finding = newClient().reviewLastStep(finished, never);
    await worker().answer();
    expect(await finding).toMatchObject({ plies: 4, seat: 0, grade: 'best' });
  });

  test('an analysis yields as it deepens, and stays with its worker', async () => {
    const analyses: unknown[] = [];
    const record = await recordOf('chess', 'e4');
    void collect(newClient('chess').analyse(record, never), analyses);
    void askForMove(newClient());
    await worker().answer();
    expect(analyses).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(10 * MAX_WAIT_MS);
    expect(workers).toHaveLength(1);
    await worker().answer();
    while (analyses.length < 2) await worker().answer();
    expect(analyses[1]).not.toEqual(analyses[0]);
  });
});

test('playing to the end keeps the log so far, and rolls the game’s own dice', async () => {
  const dice = { seed: 'ab'.repeat(32), entropy: '' };
  const engine = await Engine.start(modules.ludo);
  const { match } = engine.ask('create', { game: 'ludo', seats: 'bot:1,bot:1,bot:1,bot:1', dice });
  let nextDraw = 0;
  const roll = () => {
    nextDraw = engine.ask('draw', { match, draw: draw(dice, nextDraw) }).snapshot.next_draw;
  };
  // The worker already has this match open, at an earlier position.
  const client = newClient('ludo');
  void askForMove(client, never, engine.ask('record', { match }));
  await worker().answer();
  engine.ask('play', { match, actor: 0, move: 'roll' });
  roll();
  const start = engine.ask('record', { match });

  const ended: MatchRecord[] = [];
  void client.playToEnd(start, dice, nextDraw, never).then((one) => ended.push(one));
  while (ended.length === 0) await worker().answer();
  expect(worker().operations.filter((op) => op === 'play_on').length).toBeGreaterThan(1);

  for (const entry of ended.flatMap(({ entries }) => entries.slice(start.entries.length))) {
    if (entry.actor === 'chance') roll();
    else engine.ask('play', { match, ...entry });
  }
  expect(ended).toEqual([engine.ask('record', { match })]);
  expect(engine.ask('show', { match }).snapshot.result).not.toBeNull();
});

describe('cancelling', () => {
  test('a running job rejects at once, and the next does not wait for its slice', async () => {
    const client = newClient();
    const undo = new AbortController();
    const move = askForMove(client, undo.signal);
    undo.abort();
    await expect(move).rejects.toThrow();
    const hint = client.hint(threat, never);
    await vi.advanceTimersByTimeAsync(MAX_WAIT_MS);
    await worker(1).answer();
    expect((await hint).move).toBe('a3');

    await worker().answer();
    void askForMove(client);
    expect(worker().operations).toEqual(['best', 'best']);
    expect(worker().isTerminated).toBe(false);
  });

  test('a waiting job never runs', async () => {
    const stop = new AbortController();
    void askForMove(newClient());
    const hint = newClient().hint(threat, stop.signal);
    stop.abort();
    await expect(hint).rejects.toThrow();
    await worker().answer();
    expect(worker().operations).toEqual(['best']);
  });

  test('going back in a game keeps its match, and so its tables', async () => {
    const client = newClient();
    const records = [threat, await recordOf('tictactoe', 'a1 b2 b1'), threat];
    const ask = vi.spyOn(Engine.prototype, 'ask');
    const moves: string[] = [];
    for (const record of records) {
      const move = askForMove(client, never, record);
      await worker().answer();
      moves.push((await move).move);
    }
    expect(moves).toEqual(['a3', 'c1', 'a3']);
    expect(ask.mock.calls.filter(([op]) => op === 'load')).toHaveLength(1);
  });

  test('a worker ends with its last client', async () => {
    const clients = [newClient(), newClient()];
    for (const client of clients) {
      void askForMove(client);
      await worker().answer();
    }
    clients[0]?.close();
    expect(worker().isTerminated).toBe(false);
    clients[1]?.close();
    expect(worker().isTerminated).toBe(true);
  });
});

describe('failures', () => {
  async function expectMoveFrom(client: SearchClient, index: number) {
    const move = askForMove(client);
    await worker(index).answer();
    expect((await move).move).toBe('a3');
    expect(service.hasWorkers).toBe(true);
  }

  test('an error of the engine fails only its job', async () => {
    const client = newClient();
    const hint = client.hint(finished, never).catch((thrown: unknown) => thrown);
    await worker().answer();
    expect(await hint).toMatchObject({ info: { code: 'game_over' } });
    await expectMoveFrom(client, 0);
  });

  test('a trap fails only its job, and the next gets a new instance', async () => {
    const client = newClient();
    await expectMoveFrom(client, 0);
    vi.spyOn(console, 'error').mockReturnValue();
    const start = vi.spyOn(Engine, 'start');
    vi.spyOn(Engine.prototype, 'exchange').mockImplementationOnce(() => {
      throw new WebAssembly.RuntimeError('unreachable');
    });
    const hint = client.hint(threat, never).catch((thrown: unknown) => thrown);
    await worker().answer();
    expect(await hint).toMatchObject({ info: { code: 'unexpected' } });
    await expectMoveFrom(client, 0);
    expect(start).toHaveBeenCalledOnce();
  });

  test('a worker that crashes fails its job and is replaced', async () => {
    const client = newClient();
    await expectMoveFrom(client, 0);
    const hint = client.hint(threat, never);
    worker().fail();
    await expect(hint).rejects.toThrow('stopped');
    await expectMoveFrom(client, 1);
  });

  test.each(['an exception', 'an event'])(
    'a page that forbids workers with %s runs searches itself',
    async (way) => {
      vi.useRealTimers();
      if (way === 'an exception') {
        service = new SearchService(() => {
          throw new DOMException('Blocked.', 'SecurityError');
        });
      }
      const move = askForMove(newClient());
      workers[0]?.fail();
      expect((await move).move).toBe('a3');
      expect(service.hasWorkers).toBe(false);
    },
  );
});
