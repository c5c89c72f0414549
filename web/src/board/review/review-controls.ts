import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Advice, Moment, Position, Seat } from '../../engine/protocol';
import { seatIcon } from '../../kit/game-ui';
import { define, LightElement } from '../../kit/light-element';
import type { MenuItem } from '../../sheets/game-sheets';
import type { Coaching, Controls } from '../controls';
import type { MoveBadge } from '../move-list';
import { namedTool, type Tool } from '../panel';
import type { Status } from '../status';
import { GRADE_BADGES, NO_BADGE } from './grades';
import { reviewGraph } from './graph';
import { lineCard, plainCard, retryCard, verdictCard, type Card } from './move-cards';
import { isMistake } from './retry';
import type { Branch, ReviewSession } from './review-session';
import { reviewStyles } from './review-styles';
import { eventsOf, momentOf } from './review-words';
import { summaryCard } from './summary-card';

/** Holds the card and the graph, and brings their styles into the table's root. */
class ReviewPanel extends LightElement {
  static override styles = reviewStyles;
}

define('ply-review', ReviewPanel);

/** What a review shows round the board: its card, its graph, its grades and its buttons. */
export class ReviewControls implements Controls {
  constructor(private readonly session: ReviewSession) {}

  /** The words of the card. */
  get spoken(): string {
    return this.card(null).spoken;
  }

  /** The card stands in for the status line, which is seen only with a notice or with buttons. */
  amend({ seat, buttons }: Status): Status {
    const headline = this.session.narrator.t('ui.review');
    const isAsking = this.session.branch?.retry?.state.kind === 'asking';
    return { seat, headline, detail: this.spoken, buttons: isAsking ? buttons : [] };
  }

  tools(): Tool[] {
    const { session } = this;
    const { t } = session.narrator;
    const mistake = (direction: 1 | -1): Tool => ({
      icon: direction > 0 ? 'last' : 'first',
      label: t(direction > 0 ? 'ui.review.next' : 'ui.review.previous'),
      use: () => session.showMistake(direction),
      isDisabled: !session.mistakeTowards(direction),
      isRepeatable: true,
    });
    const summary: Tool = {
      icon: 'chart',
      label: t('ui.summary'),
      use: () => void session.toggleSummary(),
      isPressed: session.showsSummary,
      isDisabled: !session.review.isDone,
    };
    const back: Tool = session.branch
      ? { icon: 'undo', label: t('ui.review.to_review'), use: () => session.leaveBranch() }
      : { icon: 'close', label: t('ui.review.leave'), use: () => session.host.leave() };
    const menu = namedTool(t, 'menu', () => session.host.open('menu'));
    return [back, mistake(-1), mistake(1), summary, menu];
  }

  /** The review's own items in the menu. */
  menuItems(): MenuItem[] {
    const { session } = this;
    const { host, narrator, review } = session;
    const { t } = narrator;
    const download = () => session.download();
    const analyse = () => host.analyse(session.branch?.from ?? session.plies);
    const items: MenuItem[] = [
      { icon: 'back', label: t('ui.back_to_game'), use: () => host.leave() },
      { icon: 'analysis', label: t('ui.analysis'), use: analyse },
    ];
    if (review.isDone)
      items.push({ icon: 'download', label: t('ui.review.download'), use: download });
    return items;
  }

  seatNote(seat: Seat): string | undefined {
    const { review, narrator } = this.session;
    const { graded = 0, accuracy = 0 } = review.summary?.seats[seat] ?? {};
    return review.isDone && graded > 0
      ? narrator.t('ui.review.accuracy.note', { accuracy })
      : undefined;
  }

  badgeAt(plies: number): MoveBadge {
    const { review, branch, narrator } = this.session;
    const grade = plies > (branch?.from ?? plies) ? undefined : review.findings[plies - 1]?.grade;
    return grade
      ? { badge: GRADE_BADGES[grade], label: narrator.t(`grade.${grade}`) }
      : { badge: NO_BADGE, label: '' };
  }

  onLook(plies: number): void {
    this.session.onLook(plies);
  }

  coaching(position: Position | null): Coaching {
    const { session } = this;
    const { branch, narrator, showsSummary } = session;
    const { content, marks } = this.card(position);
    // Each card starts at its top, however far the one before was scrolled.
    const body = html`<div class="words paper" role="group" tabindex="0" aria-label=${this.title}>
      ${content}
    </div>`;
    const card = html`<ply-review role="region" aria-label=${narrator.t('ui.review')}
      >${keyed(branch ?? (showsSummary ? 'summary' : session.plies), body)}
      ${branch ? nothing : this.graph()}</ply-review
    >`;
    return { card, marks };
  }

  private get title(): string {
    const { session } = this;
    return session.showsSummary ? session.narrator.t('ui.summary') : this.place;
  }

  /** Names the step that led to the game's position on the board. */
  private get place(): string {
    const { table, plies, numbers, narrator } = this.session;
    const actor = table.steps[plies - 1]?.actor;
    const number = numbers[plies - 1] ?? '';
    if (actor === undefined) return narrator.t('ui.review.start');
    return actor === 'chance'
      ? narrator.t('ui.review.luck')
      : narrator.t('ui.review.place', { number, name: narrator.name(actor) });
  }

  private readonly markOf = (seat: Seat): TemplateResult => {
    const { game, narrator, table } = this.session;
    return html`<span class="mark"
      >${seatIcon(game.ui, narrator, table.snapshot.view, seat)}</span
    >`;
  };

  private readonly textOf = (moment: Moment): string =>
    momentOf(this.session.narrator, moment, this.session.review.findings[moment.plies]);

  /** Among more than two players with no single reader, the graph follows the one who moved last. */
  private graph(): TemplateResult {
    const { session, markOf, place } = this;
    const { narrator, review, plies, table } = session;
    const mover = table.steps.findLast(({ actor }, at) => at < plies && actor !== 'chance')?.actor;
    const followed = narrator.setup.seats.length > 2 && typeof mover === 'number' ? mover : 0;
    const seat = narrator.you ?? followed;
    const show = (at: number) => void session.show(at);
    const showMistake = (direction: 1 | -1) => session.showMistake(direction);
    return reviewGraph({ narrator, review, seat, markOf, plies, place, show, showMistake });
  }

  private card(position: Position | null): Card {
    const { session, markOf, textOf } = this;
    const { branch, narrator, opening, game } = session;
    const { summary } = session.review;
    if (branch) return this.branchCard(branch, position);
    if (!session.showsSummary || !summary) return this.moveCard();
    const first = session.mistakeTowards(1);
    return summaryCard({
      ...{ narrator, summary, opening, markOf, textOf },
      hasChance: game.info.chance,
      show: (plies) => void session.show(plies, '.words'),
      practise: first && session.mayRetry(first.seat) ? () => session.retry(first) : undefined,
      download: () => session.download(),
    });
  }

  private moveCard(): Card {
    const { session, place } = this;
    const { narrator, review, opening } = session;
    const plies = session.plies - 1;
    const step = session.table.steps[plies];
    const finding = review.findings[plies];
    const moment = review.summary?.moments.find((one) => one.plies === plies);
    if (!step) return plainCard(place, opening ? `${opening.eco} ${opening.name}` : '');
    if (!finding) return plainCard(place, narrator.t('ui.coach.thinking'));
    const { grade } = finding;
    if (!grade)
      return plainCard(place, moment ? this.textOf(moment) : eventsOf(narrator, step, finding));
    const mayRetry = isMistake(finding) && session.mayRetry(finding.seat);
    const isHidden = mayRetry && grade !== 'inaccuracy' && !session.revealed.has(plies);
    return verdictCard({
      ...{ narrator, place, finding: { ...finding, grade } },
      play: (advice) => session.playLine(advice),
      retry: mayRetry ? () => session.retry(finding) : undefined,
      reveal: isHidden ? () => session.reveal(plies) : undefined,
    });
  }

  private branchCard(branch: Branch, position: Position | null): Card {
    const { session } = this;
    const { narrator, host } = session;
    const shown = (position ?? branch.table.snapshot).plies - branch.from;
    if (!branch.retry) {
      const play = (advice: Advice) => session.playLine(advice);
      return lineCard({ ...branch, narrator, shown, play, leave: () => session.leaveBranch() });
    }
    return retryCard(narrator, branch.retry, position !== null && shown === 1, {
      next: session.mistakeTowards(1) && (() => session.showMistake(1)),
      playOn: () => host.retry(branch.from),
      playOnLabel: host.retryLabel ?? narrator.t('ui.play_on.against_computer'),
    });
  }
}
