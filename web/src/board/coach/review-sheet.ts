import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { WON_OUTLOOK, type Advice } from '../../engine/protocol';
import type { Seat } from '../../engine/protocol';
import type { Game } from '../../kit/games';
import { seatIcon } from '../../kit/game-ui';
import { Narrator } from '../../texts/narrator';
import { adviceText } from './cards';
import type { Mistake, Review } from './review';
import { nameOf } from './words';

export interface ReviewCommands {
  cancel: () => void;
  /** Opens the analysis at a point of the game. */
  analyse: (plies: number) => void;
  retry: (plies: number) => void;
  retryLabel?: string | undefined;
}

class ReviewSheet {
  private readonly narrator: Narrator;
  private readonly mistakes: Mistake[];

  constructor(
    private readonly game: Game,
    private readonly review: Review,
    private readonly commands: ReviewCommands,
  ) {
    this.narrator = new Narrator(game.texts, review.table.setup, review.table.own);
    this.mistakes = review.mistakes;
  }

  render(): TemplateResult {
    const { review, narrator, mistakes } = this;
    const { t } = narrator;
    const seats = narrator.setup.seats.map((_, seat) => seat);
    const viewer = narrator.you ?? 0;
    const graphs =
      seats.length === 2 ? this.graph(viewer, 1 - viewer) : seats.map((seat) => this.graph(seat));
    const findings = html`${this.game.info.chance ? this.totals(seats) : nothing}
      <h3>${t('ui.review.moments')}</h3>
      ${mistakes.length === 0 ? html`<p>${t('ui.review.no_moments')}</p>` : nothing}
      <ol class="mistakes">
        ${mistakes.map((mistake, index) => this.mistake(mistake, index + 1))}
      </ol>`;
    return html`<div class="stack review">
      <div>
        <h3>${t('ui.review.graph')}</h3>
        ${graphs}
      </div>
      ${review.summary ? findings : this.progress()}
    </div>`;
  }

  private mark(seat: Seat): TemplateResult {
    const { narrator, game, review } = this;
    const mark = seatIcon(game.ui, narrator, review.table.snapshot.view, seat);
    return html`<span class="mark" title=${narrator.name(seat)}>${mark}</span>`;
  }

  private progress(): TemplateResult {
    const { findings, steps } = this.review;
    const { t } = this.narrator;
    return html`<div class="row-field">
      <progress
        aria-label=${t('ui.review.progress')}
        max=${steps.length + 1}
        value=${findings.length}
      ></progress>
      <button class="button" @click=${this.commands.cancel}>${t('ui.review.cancel')}</button>
    </div>`;
  }

  /** The higher the line, the better for `seat`. */
  private graph(seat: Seat, opponent?: Seat): TemplateResult {
    const { narrator, review } = this;
    const { findings, steps } = review;
    const yOf = (plies: number) => WON_OUTLOOK - (findings[plies]?.standings[seat] ?? 0);
    const even = WON_OUTLOOK * (1 - 1 / narrator.setup.seats.length);
    const line = findings.map(({ plies }) => `${plies} ${yOf(plies)}`).join('L');
    const area = line && `M0 ${even}L${line}V${even}z`;
    let leftmost = '0px';
    const dot = ({ plies, seat: mover }: Mistake, index: number) => {
      if (mover !== seat && mover !== opponent) return nothing;
      // A dot that is close to the last one is moved to the right, so that it does not hide it.
      const left = `max(${(100 * plies) / steps.length}%, ${leftmost})`;
      leftmost = `${left} + 16px`;
      const top = `${(100 * yOf(plies)) / WON_OUTLOOK}%`;
      return html`<i style=${styleMap({ left, top })}>${index + 1}</i>`;
    };
    const open = (event: MouseEvent) => {
      const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
      this.commands.analyse(Math.round((steps.length * (event.clientX - left)) / width));
    };
    const ahead = findings.filter(({ plies }) => yOf(plies) < even).length;
    const about = narrator.t('ui.review.graph_of', {
      name: narrator.name(seat),
      share: ahead / Math.max(findings.length, 1),
    });
    return html`<div
      class="graph ${opponent === undefined ? '' : 'two-seats'}"
      role="img"
      aria-label=${about}
    >
      <div class="ends">
        ${this.mark(seat)}${opponent === undefined ? nothing : this.mark(opponent)}
      </div>
      <div class="plot" @click=${open}>
        <svg viewBox="0 0 ${steps.length} ${WON_OUTLOOK}" preserveAspectRatio="none">
          <path class="area" d=${area} />
          <path class="even" d="M0 ${even}H${steps.length}" />
          <path d=${line && `M${line}`} />
        </svg>
        ${this.mistakes.map(dot)}
      </div>
    </div>`;
  }

  private totals(seats: Seat[]): TemplateResult {
    const { narrator } = this;
    const { t } = narrator;
    const points = (outlook: number) =>
      t('ui.review.points', { points: Math.round((100 * outlook) / WON_OUTLOOK) });
    const row = (seat: Seat) => {
      const { luck, loss } = this.review.summary?.seats[seat] ?? { luck: 0, loss: 0 };
      return html`<tr>
        <th scope="row"><bdi>${narrator.name(seat)}</bdi></th>
        <td dir="ltr">${points(luck)}</td>
        <td dir="ltr">${points(-loss)}</td>
      </tr>`;
    };
    return html`<div>
      <table>
        <tr>
          <th scope="col">${t('ui.setup.players')}</th>
          <th scope="col">${t('ui.review.luck')}</th>
          <th scope="col">${t('ui.review.decisions')}</th>
        </tr>
        ${seats.map(row)}
      </table>
      <p class="soft">${t('ui.review.totals')}</p>
    </div>`;
  }

  /** The number that the move list gives to the step after `plies`. */
  private numberAt(plies: number): string {
    const { narrator, game, review } = this;
    const rows = review.steps
      .slice(0, plies + 1)
      .flatMap((step) => game.ui.moveRow(step, narrator) ?? []);
    const numbered = rows.findLast(({ number }) => number)?.number ?? rows[0]?.firstNumber;
    return numbered ?? String(Math.max(rows.length, 1));
  }

  private mistake({ plies, seat, played, better, reply }: Mistake, number: number): TemplateResult {
    const { narrator, commands } = this;
    const { t } = narrator;
    const part = (label: string, advice: Advice | undefined) =>
      advice && html`<p><span class="soft">${t(label)}</span> ${adviceText(narrator, advice)}</p>`;
    const title = t('ui.review.moment', {
      number: this.numberAt(plies),
      name: narrator.name(seat),
      move: nameOf(narrator, played),
    });
    return html`<li>
      <h4><i>${number}</i>${this.mark(seat)}${title}</h4>
      ${part('ui.review.reply', reply)} ${part('ui.review.better', better)}
      <div class="button-row">
        <button class="button" @click=${() => commands.analyse(plies)}>
          ${t('ui.review.study')}
        </button>
        <button class="button primary" @click=${() => commands.retry(plies)}>
          ${commands.retryLabel ?? t('ui.review.retry')}
        </button>
      </div>
    </li>`;
  }
}

export function reviewSheet(game: Game, review: Review, commands: ReviewCommands): TemplateResult {
  return new ReviewSheet(game, review, commands).render();
}
