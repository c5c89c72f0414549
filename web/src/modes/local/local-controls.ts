// The buttons round a game that is played in this page.

import type { Coach } from '../../board/coach/coach';
import type { Position } from '../../engine/protocol';
import type { Game } from '../../kit/games';
import type { IconName } from '../../look/icons';
import type { LocalTable } from '../../table/local-table';
import type { Tool } from '../../board/panel';
import type { Playback } from '../../board/playback';
import type { Offer, Status } from '../../board/status';
import type { Coaching, Controls } from '../../board/table-view';

export interface LocalCommands {
  /** The address of the gallery, where there is one. */
  home: string | undefined;
  /** Where the game has one, and the page has not turned it off. */
  coach: Coach | undefined;
  open(sheet: 'rules' | 'menu' | 'summary' | 'review'): void;
  restart(): void;
  nextRound(): void;
  /** Begins a game against the computer from the position after so many steps. */
  challenge(plies: number): void;
  /** Makes a change at the table, or says why it cannot be made. */
  attempt(change: () => void, announcement?: string): void;
}

export class LocalControls implements Controls {
  constructor(
    private readonly game: Game,
    private readonly table: LocalTable,
    private readonly commands: LocalCommands,
  ) {}

  amend(status: Status, { position, reviewed }: Playback): Status {
    const { t } = this.game.texts;
    if (status.isEnded) return { ...status, offers: this.afterTheGame() };
    if (reviewed && status.seat !== null) return { ...status, offers: this.playOn(reviewed) };
    if (reviewed || !this.isLeftToBots(position)) return status;
    return {
      seat: status.seat,
      headline: t('ui.status.watching'),
      detail: t('ui.status.bots_only'),
      offers: [{ label: t('ui.skip'), accept: () => this.table.skipToEnd() }],
      isNews: true,
    };
  }

  tools(): Tool[] {
    const { table, commands } = this;
    const { t } = this.game.texts;
    const { snapshot, steps, own } = table;
    // Dealing and the computer's first move do not count, so a double tap restarts only once.
    const hasBegun =
      snapshot.result !== null ||
      steps.some(({ actor }) => actor !== 'chance' && own.includes(actor)) ||
      this.isLeftToBots(snapshot);
    const tool = (icon: IconName, use: Tool['use'], isOn = true): Tool => ({
      icon,
      label: t(`ui.${icon}`),
      use,
      isOff: !isOn,
    });
    const retrace = (way: 'undo' | 'redo') => () =>
      commands.attempt(() => table[way](), t(`ui.${way}.done`));
    return [
      ...(commands.home === undefined ? [] : [tool('home', commands.home)]),
      tool('undo', retrace('undo'), snapshot.can_undo),
      tool('redo', retrace('redo'), snapshot.can_redo),
      ...(commands.coach ? [this.coachTool(commands.coach)] : []),
      tool('rules', () => commands.open('rules')),
      tool('restart', () => commands.restart(), hasBegun),
      tool('menu', () => commands.open('menu')),
    ];
  }

  remarkOn(seat: number): string | undefined {
    return this.table.guessing.has(seat) ? this.game.texts.t('ui.guessing') : undefined;
  }

  coaching(position: Position | null): Coaching | undefined {
    return this.commands.coach?.coaching(position);
  }

  /** Once there is no move left to hint at, there is a game to review. */
  private coachTool(coach: Coach): Tool {
    if (!this.table.snapshot.result) return coach.hintTool;
    const label = this.game.texts.t('ui.review');
    return { icon: 'analysis', label, use: () => this.commands.open('review') };
  }

  private isLeftToBots({ playing, result }: Position): boolean {
    return !result && !playing.some((seat) => this.table.own.includes(seat));
  }

  private afterTheGame(): Offer[] {
    const { game, commands } = this;
    const { t } = game.texts;
    const next = { label: t('ui.next_round'), accept: () => commands.nextRound(), isPrimary: true };
    if (!game.ui.summary) return [next];
    return [
      next,
      { label: t('ui.summary'), accept: () => commands.open('summary'), icon: 'chart' },
    ];
  }

  private playOn({ plies }: Position): Offer[] {
    const { table, commands } = this;
    const { t } = this.game.texts;
    const offer = (way: 'here' | 'against_computer', accept: () => void) => ({
      label: t(`ui.play_on.${way}`),
      title: t(`ui.play_on.${way}.about`),
      accept,
    });
    const here = offer('here', () => commands.attempt(() => table.takeBackTo(plies)));
    if (table.own.length < table.setup.seats.length) return [here];
    return [here, offer('against_computer', () => commands.challenge(plies))];
  }
}
