import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { WON_OUTLOOK, type Advice } from '../../engine/protocol';
import type { Seat } from '../../engine/protocol';
import type { Game } from '../../kit/games';
import { seatIcon } from '../../kit/game-ui';
import { Narrator } from '../../texts/narrator';
import { sentence } from './cards';
import type { Moment, Review } from './review';
import { nameOf } from './words';

export interface ReviewCommands {
  cancel: () => void;
  /** Opens the analysis at a point of the game. */
  study: (plies: number) => void;
  retry: (plies: number) => void;
}

class ReviewSheet {
  private readonly narrator: Narrator;
  private readonly moments: Moment[];

  constructor(
    private readonly game: Game,
    private readonly review: Review,
    private readonly commands: ReviewCommands,
  ) {
    this.narrator = new Narrator(game.texts, review.table.setup, review.table.own);
    this.moments = review.isDone ? review.moments : [];
  }

  render(): TemplateResult {
    const { review, narrator, moments } = this;
    const { t } = narrator;
    const seats = narrator.setup.seats.map((_, seat) => seat);
    const near = narrator.you ?? 0;
    const graphs =
      seats.length === 2 ? this.graph(near, 1 - near) : seats.map((seat) => this.graph(seat));
    const findings = html`${this.game.info.chance ? this.totals(seats) : nothing}
      <h3>${t('ui.review.moments')}</h3>
      ${moments.length === 0 ? html`<p>${t('ui.review.no_moments')}</p>` : nothing}
      <ol class="moments">
        ${moments.map((moment, index) => this.moment(moment, index + 1))}
      </ol>`;
    return html`<div class="stack review">
      <div>
        <h3>${t('ui.review.graph')}</h3>
        ${graphs}
      </div>
      ${review.isDone ? findings : this.progress()}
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
  private graph(seat: Seat, rival?: Seat): TemplateResult {
    const { narrator, review } = this;
    const { findings, steps } = review;
    const depth = (plies: number) => WON_OUTLOOK - (findings[plies]?.standings[seat] ?? 0);
    const even = WON_OUTLOOK * (1 - 1 / narrator.setup.seats.length);
    const line = findings.map(({ plies }) => `${plies} ${depth(plies)}`).join('L');
    const area = line && `M0 ${even}L${line}V${even}z`;
    let leftmost = '0px';
    const dot = ({ plies, seat: mover }: Moment, index: number) => {
      if (mover !== seat && mover !== rival) return nothing;
      // One that follows closely is moved along, so that it hides no other.
      const left = `max(${(100 * plies) / steps.length}%, ${leftmost})`;
      leftmost = `${left} + 16px`;
      const top = `${(100 * depth(plies)) / WON_OUTLOOK}%`;
      return html`<i style=${styleMap({ left, top })}>${index + 1}</i>`;
    };
    const open = (event: MouseEvent) => {
      const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
      this.commands.study(Math.round((steps.length * (event.clientX - left)) / width));
    };
    const ahead = findings.filter(({ plies }) => depth(plies) < even).length;
    const about = narrator.t('ui.review.graph_of', {
      name: narrator.name(seat),
      share: ahead / Math.max(findings.length, 1),
    });
    return html`<div
      class="graph ${rival === undefined ? '' : 'duel'}"
      role="img"
      aria-label=${about}
    >
      <div class="ends">${this.mark(seat)}${rival === undefined ? nothing : this.mark(rival)}</div>
      <div class="plot" @click=${open}>
        <svg viewBox="0 0 ${steps.length} ${WON_OUTLOOK}" preserveAspectRatio="none">
          <path class="area" d=${area} />
          <path class="even" d="M0 ${even}H${steps.length}" />
          <path d=${line && `M${line}`} />
        </svg>
        ${this.moments.map(dot)}
      </div>
    </div>`;
  }

  private totals(seats: Seat[]): TemplateResult {
    const { narrator } = this;
    const { t } = narrator;
    const points = (outlook: number) =>
      t('ui.review.points', { points: Math.round((100 * outlook) / WON_OUTLOOK) });
    const row = (seat: Seat) => {
      const { luck, loss } = this.review.totalsOf(seat);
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

  /** As the move list has it. */
  private numberAt(plies: number): string {
    const { narrator, game, review } = this;
    const rows = review.steps
      .slice(0, plies + 1)
      .flatMap((step) => game.ui.moveRow(step, narrator) ?? []);
    return rows.findLast(({ number }) => number)?.number ?? String(Math.max(rows.length, 1));
  }

  private moment({ plies, seat, played, better, reply }: Moment, number: number): TemplateResult {
    const { narrator, commands } = this;
    const { t } = narrator;
    const part = (label: string, advice: Advice | undefined) =>
      advice && html`<p><span class="soft">${t(label)}</span> ${sentence(narrator, advice)}</p>`;
    const title = t('ui.review.moment', {
      number: this.numberAt(plies),
      name: narrator.name(seat),
      move: nameOf(narrator, played),
    });
    return html`<li>
      <h4><i>${number}</i>${this.mark(seat)}${title}</h4>
      ${part('ui.review.reply', reply)} ${part('ui.review.better', better)}
      <div class="button-row">
        <button class="button" @click=${() => commands.study(plies)}>
          ${t('ui.review.study')}
        </button>
        <button class="button primary" @click=${() => commands.retry(plies)}>
          ${t('ui.review.retry')}
        </button>
      </div>
    </li>`;
  }
}

export function reviewSheet(game: Game, review: Review, commands: ReviewCommands): TemplateResult {
  return new ReviewSheet(game, review, commands).render();
}
