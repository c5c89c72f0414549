import type { Tool } from '../panel';
import type { Playback } from '../playback';
import type { Status } from '../status';
import type { Coaching, Controls, Steward } from '../table-view';
import type { Advice, Analysis } from '../../engine/protocol';
import { Bots } from '../../engine/bots';
import { seatsToAct, type Position, type Seat } from '../../engine/protocol';
import { errorInfoOf } from '../../engine/errors';
import type { Game, Runtime } from '../../kit/games';
import { sleep } from '../../kit/motion';
import type { IconName } from '../../look/icons';
import { tempo } from '../../storage/settings';
import type { Tally } from '../../storage/saves';
import { newDiceKey } from '../../engine/dice';
import { LocalTable } from '../../table/local-table';
import { mannersOf } from '../../table/auto-play';
import type { Table } from '../../table/table';
import { Narrator } from '../../texts/narrator';
import { analysisCard, sentence, worthMarks } from './cards';
import { recordUpTo } from './records';
import type { Stage } from './coach-host';
import { reasonOf } from './words';

/** Each look at a position takes longer than the last, and after the last the page is idle. */
const LOOKS_MS = [150, 500, 1500, 4000, 10_000];
const LINE_PAUSE_MS = 950;

export interface StudyCommands extends Stage {
  leave(): void;
  /** Begins the study anew on the game's own moves, at a point. */
  reopen(plies: number): void;
  open(sheet: 'rules' | 'review'): void;
  play(move: string): void;
}

/** A copy of a game on which one person moves for everybody, with the coach's analysis. */
export class Study implements Steward, Controls {
  readonly table: LocalTable;
  readonly tally: Tally;
  readonly seenBy: readonly Seat[];
  readonly isTrial = true;

  private readonly narrator: Narrator;
  private shown: Position | null = null;
  private analysis: Analysis | undefined;
  private looking: AbortController | undefined;
  /** The advice whose line is being played, or has just been. */
  private demonstration: { advice: Advice; playing: AbortController } | undefined;

  constructor(
    private readonly game: Game,
    { engine, module }: Runtime,
    private readonly original: Table,
    private readonly thinker: Bots,
    private readonly commands: StudyCommands,
  ) {
    const record = recordUpTo(original, Infinity);
    const seats = record.seats.map(({ name }) => ({ player: 'human', name }));
    // The game's own dice would show its future.
    const opened = engine.ask('load', { record: { ...record, seats, dice: newDiceKey() } });
    const manners = mannersOf(game.ui, { autoRoll: false, autoForced: false, realDice: false });
    this.table = new LocalTable(engine, new Bots(module, engine), opened, manners);
    this.tally = { wins: seats.map(() => 0), draws: 0 };
    this.seenBy = original.own;
    this.narrator = new Narrator(game.texts, this.table.setup, this.table.own, this.seenBy);
  }

  save(): void {
    // Nothing of a study is kept.
  }

  close(): void {
    this.looking?.abort();
    this.demonstration?.playing.abort();
    this.table.close();
  }

  /** Plays the line of a piece of advice, unless the person takes over. */
  async demonstrate(advice: Advice): Promise<void> {
    const { table } = this;
    const playing = new AbortController();
    this.demonstration = { advice, playing };
    const from = table.snapshot.plies;
    for (const [index, move] of advice.line.entries()) {
      const pause = LINE_PAUSE_MS * Math.max(tempo().pauses, 0.3) * (index === 0 ? 0.5 : 1);
      await sleep(pause, playing.signal).catch(() => undefined);
      const [seat] = seatsToAct(table.snapshot);
      if (playing.signal.aborted || table.snapshot.plies !== from + index || seat === undefined)
        break;
      table.play(seat, move);
    }
    await sleep(LINE_PAUSE_MS, playing.signal).catch(() => undefined);
    this.demonstration = undefined;
    this.commands.redraw();
  }

  branchAt(plies: number): void {
    this.table.takeBackTo(plies);
  }

  amend(status: Status, { position }: Playback): Status {
    const { t } = this.narrator;
    const leave = { label: t('ui.back_to_game'), accept: () => this.commands.leave() };
    const seat = seatsToAct(position)[0];
    const detail =
      seat === undefined
        ? status.headline
        : t('ui.analysis.to_move', { name: this.narrator.name(seat) });
    return { seat: status.seat, headline: t('ui.analysis'), detail, offers: [leave] };
  }

  tools(): Tool[] {
    const { table, commands, original } = this;
    const { t } = this.narrator;
    const parting = table.steps.findIndex(
      ({ move }, index) => move !== original.steps[index]?.move,
    );
    const isAside = parting >= 0 || table.steps.length < original.steps.length;
    const tool = (icon: IconName, label: string, use: () => void, isOn = true): Tool => ({
      icon,
      label: t(label),
      use,
      isOff: !isOn,
    });
    return [
      tool('undo', 'ui.undo', () => table.undo(), table.snapshot.can_undo),
      tool(
        'restart',
        'ui.analysis.game_line',
        () => commands.reopen(parting < 0 ? table.steps.length : parting),
        isAside,
      ),
      tool('chart', 'ui.review', () => commands.open('review'), original.steps.length > 0),
      tool('rules', 'ui.rules', () => commands.open('rules')),
    ];
  }

  remarkOn(): undefined {
    return undefined;
  }

  coaching(onBoard: Position | null): Coaching {
    const { game, narrator, demonstration } = this;
    const position = demonstration ? null : onBoard;
    if (position !== this.shown) void this.analyse(position);
    const { analysis } = this;
    const over = position?.result ? narrator.t('ui.analysis.over') : undefined;
    const card = analysisCard({
      ui: game.ui,
      narrator,
      analysis,
      note: demonstration ? sentence(narrator, demonstration.advice) : over,
      isDeepening: this.looking !== undefined,
      play: (move) => this.commands.play(move),
    });
    return { card, marks: analysis ? worthMarks(game.ui, narrator, analysis) : [] };
  }

  private async analyse(position: Position | null): Promise<void> {
    this.looking?.abort();
    this.shown = position;
    this.analysis = this.looking = undefined;
    if (!position || seatsToAct(position).length === 0) return;
    this.looking = new AbortController();
    const { signal } = this.looking;
    const record = recordUpTo(this.table, position.plies);
    let spoken = '';
    try {
      for (const ms of LOOKS_MS) {
        this.analysis = await this.thinker.ask('analyse', record, { ms }, signal);
        const [best] = this.analysis.moves;
        if (best && best.move !== spoken) this.commands.say(reasonOf(this.narrator, best));
        spoken = best?.move ?? '';
        // Without a worker, a long look would freeze the page.
        if (this.analysis.final || !this.thinker.hasWorkers) break;
        this.commands.redraw();
      }
    } catch (thrown) {
      if (signal.aborted) return;
      this.commands.complain(errorInfoOf(thrown));
    }
    this.looking = undefined;
    this.commands.redraw();
  }
}
