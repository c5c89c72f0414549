import { html, type TemplateResult } from 'lit';
import type { Coach } from '../../board/coach/coach';
import { namedTool, summaryButtons, type Tool } from '../../board/panel';
import type { Playback } from '../../board/playback';
import type { Status, StatusButton } from '../../board/status';
import type { Coaching, Controls } from '../../board/controls';
import type { Position, Seat } from '../../engine/protocol';
import type { Game } from '../../kit/games';
import type { HelpedTable } from '../../table/helped-table';
import { helperQuestion } from './helper';
import type { LadderEnding } from './ladder-ending';
import type { RivalScore } from './players';
import { Narrator } from '../../texts/narrator';

export interface LocalCommands {
  /** The address of the gallery. Undefined on another site. */
  home: string | undefined;
  /** Undefined if the game has no coach, or the page has turned it off. */
  coach: Coach | undefined;
  rivalScore: RivalScore | undefined;
  ladder: LadderEnding | undefined;
  open(sheet: 'rules' | 'menu' | 'summary'): void;
  /** Play something else, where that is possible. */
  otherGame: StatusButton[];
  restart(): void;
  nextRound(): void;
  /** Starts a game against the computer from the position after `plies` steps. */
  playComputerFrom(plies: number): void;
  /** Makes a change at the table, or shows why it is refused. */
  attempt: (change: () => void, announcement?: string) => void;
}

/** The status line and the toolbar of a local game. */
export class LocalControls implements Controls {
  constructor(
    private readonly game: Game,
    private readonly table: HelpedTable,
    private readonly commands: LocalCommands,
  ) {}

  amend(status: Status, { position, earlier }: Playback): Status {
    const { t } = this.game.texts;
    if (status.isEnded) {
      // This says why the tally has not changed.
      const note = this.table.setup.origin === 'retry' ? ` · ${t('ui.origin.retry')}` : '';
      const ended = { ...status, detail: status.detail + note, buttons: this.endButtons() };
      const isHelped = this.table.snapshot.seat_results.some(({ helped }) => helped);
      const told = isHelped ? { ...ended, note: t('ui.ending.helped') } : ended;
      return this.commands.ladder?.amend(told, this.game) ?? told;
    }
    if (earlier && status.seat !== null) return { ...status, buttons: this.playOnButtons(earlier) };
    const question = helperQuestion(this.game.texts, this.table, status, this.commands.attempt);
    if (question && !earlier) return question;
    const { drawOfferedBy } = this.table;
    if (!earlier && drawOfferedBy !== undefined) return this.drawOfferStatus(status, drawOfferedBy);
    if (earlier || !this.hasOnlyBotsLeft(position)) return status;
    return {
      seat: status.seat,
      headline: t('ui.status.watching'),
      detail: t('ui.status.bots_only'),
      buttons: [{ label: t('ui.skip'), use: () => this.table.skipToEnd() }],
      isAnnounced: true,
    };
  }

  tools(): Tool[] {
    const { table, commands } = this;
    const { t } = this.game.texts;
    const { snapshot } = table;
    const hasBegun = snapshot.begun || snapshot.result !== null || this.hasOnlyBotsLeft(snapshot);
    const history = (action: 'undo' | 'redo') => () =>
      commands.attempt(() => table[action](), t(`ui.${action}.done`));
    return [
      ...(commands.home === undefined ? [] : [namedTool(t, 'home', commands.home)]),
      namedTool(t, 'undo', history('undo'), snapshot.can_undo),
      namedTool(t, 'redo', history('redo'), snapshot.can_redo),
      ...(commands.coach ? [this.coachTool(commands.coach)] : []),
      namedTool(t, 'rules', () => commands.open('rules')),
      namedTool(t, 'restart', () => commands.restart(), hasBegun),
      namedTool(t, 'menu', () => commands.open('menu')),
    ];
  }

  seatNote(seat: number): string | undefined {
    return this.table.guessing.has(seat) ? this.game.texts.t('ui.guessing') : undefined;
  }

  extra(): TemplateResult {
    const { rivalScore } = this.commands;
    const { own, setup } = this.table;
    const arePartners = setup.teams?.some((team) => own.every((seat) => team.includes(seat)));
    if (!rivalScore || arePartners) return html``;
    return html`<p class="footnote">
      ${this.game.texts.t('ui.results.rivals.score', rivalScore)}
    </p>`;
  }

  coaching(position: Position | null): Coaching | undefined {
    return this.commands.coach?.coaching(position);
  }

  /** Hint during the game, and Review after it. */
  private coachTool(coach: Coach): Tool {
    if (!this.table.snapshot.result) return coach.hintTool;
    const label = this.game.texts.t('ui.review');
    const isDisabled = this.table.steps.length === 0;
    return { icon: 'analysis', label, use: () => void coach.openReview(), isDisabled };
  }

  private hasOnlyBotsLeft({ playing, result }: Position): boolean {
    return !result && !playing.some((seat) => this.table.own.includes(seat));
  }

  private drawOfferStatus(status: Status, seat: Seat): Status {
    const { table, commands } = this;
    const { texts } = this.game;
    const { t } = texts;
    const accept = () => commands.attempt(() => table.agreeDraw(1 - seat));
    const withdraw = () => {
      table.drawOfferedBy = undefined;
    };
    const decline = () => commands.attempt(withdraw, t('ui.offer.draw.refused'));
    return {
      ...status,
      detail: t('ui.draw.offered', { name: new Narrator(texts, table.setup).name(seat) }),
      buttons: [
        { label: t('ui.offer.accept'), use: accept },
        { label: t('ui.offer.decline'), use: decline },
      ],
      isUrgent: true,
      isAnnounced: true,
    };
  }

  private endButtons(): StatusButton[] {
    const { game, commands } = this;
    return [
      { label: game.texts.t('ui.next_round'), use: () => commands.nextRound(), isPrimary: true },
      ...commands.otherGame.map(({ label, use }) => ({ label, use })),
      ...summaryButtons(game, () => commands.open('summary')),
    ];
  }

  private playOnButtons({ plies }: Position): StatusButton[] {
    const { table, commands } = this;
    const { t } = this.game.texts;
    const button = (name: 'here' | 'against_computer', use: () => void) => ({
      label: t(`ui.play_on.${name}`),
      title: t(`ui.play_on.${name}.about`),
      use,
    });
    const here = button('here', () => commands.attempt(() => table.takeBackTo(plies)));
    if (table.own.length < table.setup.seats.length) return [here];
    return [here, button('against_computer', () => commands.playComputerFrom(plies))];
  }
}
