// Seeded mixes of all that can happen to saves. A model says which games and results must exist.

import type { BrowserContext, Page } from '@playwright/test';
import { Random } from '../server/faults/random';
import { button, expect, headline, moves, test } from './fixtures';
import {
  addPerson,
  exportBackup,
  go,
  importFile,
  mark,
  quotaSwitch,
  saveId,
  startForTwo,
} from './storage';

const SQUARES = ['a1', 'a2', 'a3', 'b1', 'b2', 'b3', 'c1', 'c2', 'c3'];
const LINES = 'a1a2a3 b1b2b3 c1c2c3 a1b1c1 a2b2c2 a3b3c3 a1b2c3 a3b2c1'.split(' ');

/** A game of tic-tac-toe between Ben, who is X and the open profile, and Mia. */
interface Game {
  id: string;
  /** The moves that have not been taken back, and every entry. */
  line: string[];
  log: string[];
  isListed: boolean;
  isRetry: boolean;
}

function outcomeForBen({ line }: Game): string | undefined {
  const hasLine = (seat: number) =>
    LINES.some(
      (three) => line.filter((name, at) => at % 2 === seat && three.includes(name)).length === 3,
    );
  if (hasLine(0)) return 'won';
  if (hasLine(1)) return 'lost';
  return line.length === 9 ? 'drawn' : undefined;
}

class Run {
  private readonly games: Game[] = [];
  private readonly backups: string[] = [];
  /** Each result as it first appeared in a backup. */
  private readonly seenResults = new Map<string, unknown>();
  private readonly tabs: Page[];
  private game!: Game;
  private isFull = false;

  constructor(
    private tab: Page,
    private readonly context: BrowserContext,
    private readonly setFull: Awaited<ReturnType<typeof quotaSwitch>>,
    private readonly random: Random,
  ) {
    this.tabs = [tab];
  }

  private async show() {
    await this.tab.evaluate((id) => location.assign(`#/play/tictactoe/${id}`), this.game.id);
    await expect(headline(this.tab)).toBeVisible();
    await expect(moves(this.tab)).toHaveText(this.game.line);
  }

  async begin() {
    await go(this.tab, '#/');
    await startForTwo(this.tab, '', ['Ben', 'Mia']);
    this.game = { id: saveId(this.tab), line: [], log: [], isListed: false, isRetry: false };
    this.games.push(this.game);
  }

  async move() {
    if (outcomeForBen(this.game)) await this.begin();
    const { game } = this;
    const name = this.random.pick(SQUARES.filter((one) => !game.line.includes(one)));
    await mark(this.tab, name);
    game.line.push(name);
    game.log.push(name);
    game.isListed = true;
  }

  async finish() {
    do await this.move();
    while (!outcomeForBen(this.game));
  }

  async undo() {
    const { line, log } = this.game;
    if (line.length === 0) return;
    await button(this.tab, 'Undo').click();
    await expect(moves(this.tab)).toHaveText(line.slice(0, -1));
    const change = { line: line.slice(0, -1), log: [...log, `take-back-to:${line.length - 1}`] };
    if (!outcomeForBen(this.game)) Object.assign(this.game, change);
    else {
      expect(saveId(this.tab)).not.toBe(this.game.id);
      this.game = { ...change, id: saveId(this.tab), isListed: false, isRetry: true };
      this.games.push(this.game);
    }
  }

  async reload() {
    await this.tab.reload();
    await this.show();
  }

  /** Goes on in the other tab. While storage is full, a tab must be loaded anew to see the game. */
  async changeTab() {
    const url = this.tab.url();
    if (this.tabs.length === 1) this.tabs.push(await this.context.newPage());
    const left = this.tab;
    this.tab = this.tabs.find((one) => one !== left) ?? left;
    if (this.isFull) await this.tab.goto('about:blank');
    await this.tab.goto(url);
    await this.show();
  }

  async resumeAnother() {
    this.game = this.random.pick(this.games.filter(({ isListed }) => isListed).concat(this.game));
    await this.show();
  }

  async toggleFull() {
    await this.setFull(this.tab, (this.isFull = !this.isFull));
    if (!this.isFull) await this.reload();
  }

  async import() {
    if (this.backups.length === 0) return;
    const said = await importFile(this.tab, this.random.pick(this.backups));
    expect(said).toMatch(
      this.isFull
        ? /No game was new|storage is full/
        : /^Imported. No game was new. The games went to: Mia, Ben.$/,
    );
    await this.show();
  }

  /** Exports a backup, and compares it with the model. */
  async export() {
    const text = await exportBackup(this.tab);
    this.backups.push(text);
    const [mia, ben] = JSON.parse(text).profiles;
    const logs = Object.entries<{ record: { entries: string[] } }>(ben.saves).map(
      ([id, { record }]) => [id, record.entries.map((entry) => entry.split(' ')[1])],
    );
    const listed = this.games.filter(({ isListed }) => isListed);
    expect(Object.fromEntries(logs)).toEqual(
      Object.fromEntries(listed.map(({ id, log }) => [id, log])),
    );

    const counted = this.games.filter((game) => !game.isRetry && outcomeForBen(game));
    const ids = counted.map(({ id }) => id).sort();
    for (const { results } of [mia, ben]) expect(Object.keys(results).sort()).toEqual(ids);
    for (const game of counted) {
      const both = [ben.results[game.id], mia.results[game.id]];
      expect(both[0].outcome).toBe(outcomeForBen(game));
      expect(both).toEqual(this.seenResults.get(game.id) ?? both);
      this.seenResults.set(game.id, both);
    }
    await this.show();
  }
}

const STEPS = [
  'move',
  'move',
  'move',
  'finish',
  'undo',
  'undo',
  'reload',
  'changeTab',
  'changeTab',
  'resumeAnother',
  'toggleFull',
  'export',
  'import',
] as const;

for (let seed = 1; seed <= 16; seed += 1) {
  test(`no game is lost or doubled and no result changes, with seed ${seed}${seed > 1 ? ' @slow' : ''}`, async ({
    page,
    context,
  }) => {
    const random = new Random(seed * 7919);
    const run = new Run(page, context, await quotaSwitch(context), random);
    await page.goto('/');
    await addPerson(page, 'Ben', 'Mia');
    await run.begin();
    // Each round has every step once, in a random order.
    for (let round = 0; round < 3; round += 1) {
      const order = STEPS.map((name) => ({ name, at: random.below(1e6) })).sort(
        (a, b) => a.at - b.at,
      );
      for (const { name } of order) await test.step(name, () => run[name]());
    }
    await run.toggleFull();
    await run.export();
  });
}
