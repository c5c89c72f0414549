import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Step } from '../engine/protocol';
import type { GameUi, MoveRow } from '../kit/game-ui';
import { arrowOf } from '../kit/input';
import { define, LightElement } from '../kit/light-element';
import { watchSize } from '../kit/resizes';
import { icon } from '../look/icons';
import type { Narrator } from '../texts/narrator';
import { moveListStyles } from './move-list-styles';

/** The event types of endings that no seat caused. */
const IMPOSED_ENDINGS = ['aborted', 'adjudicated', 'double_forfeit'];

/** A sign after a move, such as its grade, and the same in words. */
export interface MoveBadge {
  badge: TemplateResult;
  label: string;
}

/** A row of the list. An ending that no seat caused has no seat. */
export type Listing = Omit<MoveRow, 'seat'> & Partial<Pick<MoveRow, 'seat'>>;

export function listingOf(ui: GameUi, narrator: Narrator, step: Step): Listing | null {
  const type = step.events[0]?.type ?? '';
  const key = `ui.listing.${type}`;
  if (IMPOSED_ENDINGS.includes(type)) return { text: narrator.t(key), number: '' };
  const own = ui.moveRow(step, narrator);
  if (own || step.actor === 'chance' || !narrator.texts.has(key)) return own;
  return { seat: step.actor, text: narrator.t(key), number: '' };
}

interface Row extends Listing {
  /** The number of plies up to and including this row's step. */
  plies: number;
}

/** The moves so far. Choosing one shows the position after it. */
export class MoveList extends LightElement {
  static override styles = [moveListStyles];
  static override properties: PropertyDeclarations = {
    narrator: { attribute: false },
    steps: { attribute: false },
    played: { attribute: false },
    shown: { attribute: false },
    badgeAt: { attribute: false },
  };

  declare ui: GameUi;
  declare narrator: Narrator;
  declare steps: readonly Step[];
  /** How many of the steps the person has seen. */
  declare played: number;
  /** The number of plies that lead to the position on the board. */
  declare shown: number;
  declare badgeAt: ((plies: number) => MoveBadge) | undefined;
  declare showPly: (plies: number) => void;

  private rows: Row[] = [];
  /** Caches each step's row, because a long game has thousands of steps. */
  private rowCache = new WeakMap<Step, Row | null>();

  constructor() {
    super();
    // The current move stays in view when a phone is turned.
    watchSize(this, () => this.centreCurrent());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('narrator')) this.rowCache = new WeakMap();
    this.rows = this.steps.slice(0, this.played).flatMap((step, index) => {
      if (!this.rowCache.has(step)) {
        const listing = listingOf(this.ui, this.narrator, step);
        this.rowCache.set(step, listing && { ...listing, plies: index + 1 });
      }
      return this.rowCache.get(step) ?? [];
    });
  }

  /** The index of the row whose position is shown, or -1 at the start. */
  private get current(): number {
    return this.rows.findLastIndex(({ plies }) => plies <= this.shown);
  }

  private goTo(index: number): void {
    if (index < -1 || index >= this.rows.length) return;
    // The last row goes to the live position, even if steps without a row have followed it.
    this.showPly(index === this.rows.length - 1 ? Infinity : (this.rows[index]?.plies ?? 0));
  }

  private onKey(event: KeyboardEvent): void {
    const [across, down] = arrowOf(event) ?? [0, 0];
    const forward = down + (this.narrator.texts.direction === 'rtl' ? -across : across);
    const ends: Record<string, number> = { Home: -1, End: this.rows.length - 1 };
    const index = ends[event.key] ?? (forward === 0 ? undefined : this.current + forward);
    if (index === undefined) return;
    event.preventDefault();
    this.goTo(index);
  }

  protected override render(): TemplateResult {
    const { t } = this.narrator;
    const { current } = this;
    const stepper = (kind: 'back' | 'forward', index: number) =>
      html`<button
        class="button plain ${kind}"
        data-repeatable=${kind}
        aria-label=${t(`ui.moves.${kind}`)}
        title=${t(`ui.moves.${kind}`)}
        aria-disabled=${index < -1 || index >= this.rows.length}
        @click=${() => this.goTo(index)}
      >
        ${icon(kind)}
      </button>`;
    const rows = this.rows.map((row, index) => {
      const isTabStop = index === Math.max(current, 0);
      const state = [row, index === current, isTabStop, this.badgeAt?.(row.plies).badge];
      return guard(state, () => this.row(row, index, index === current, isTabStop));
    });
    return html`<div
      class="move-list paper ${this.rows.some(({ isSentence }) => isSentence) ? 'sentences' : ''}"
      role="group"
      aria-label=${t('ui.moves')}
      @keydown=${(event: KeyboardEvent) => this.onKey(event)}
    >
      <span class="caption" aria-hidden="true">${t('ui.moves')}</span>
      ${stepper('back', current - 1)}
      ${
        rows.length > 0
          ? html`<ol>
              ${rows}
            </ol>`
          : html`<p class="soft">${t('ui.moves.none')}</p>`
      }
      ${stepper('forward', current + 1)}
    </div>`;
  }

  private row(
    { seat, text, piece, number, firstNumber, plies }: Row,
    index: number,
    isCurrent: boolean,
    isTabStop: boolean,
  ) {
    const mover =
      seat === undefined
        ? nothing
        : html`<span class="mark">${this.ui.pieceIcon(piece ?? this.narrator.seatCode(seat))}</span>
            <span class="unseen">${this.narrator.name(seat)}</span>`;
    const { badge, label } = this.badgeAt?.(plies) ?? {};
    return html`<li>
      <button
        tabindex=${isTabStop ? 0 : -1}
        aria-current=${isCurrent ? 'step' : nothing}
        @click=${() => this.goTo(index)}
      >
        <span class="number"
          >${(index === 0 ? firstNumber : undefined) ?? number ?? index + 1}</span
        >
        ${mover}
        <bdi>${text}</bdi>
        ${badge}${label ? html`<span class="unseen">${label}</span>` : nothing}
      </button>
    </li>`;
  }

  protected override updated(changed: PropertyValues): void {
    // New badges must not scroll the list away from where the person is reading.
    if (changed.size === 1 && changed.has('badgeAt')) return;
    if (this.querySelector('ol')?.contains(this.focused))
      this.currentRow?.focus({ preventScroll: true });
    // Measuring now would lay the page out once more before the move is drawn.
    requestAnimationFrame(() => this.centreCurrent());
  }

  private get currentRow(): HTMLElement | null {
    return this.querySelector('ol [tabindex="0"]');
  }

  private centreCurrent(): void {
    const list = this.querySelector('ol');
    const row = this.currentRow;
    if (!list || !row) return;
    // scrollIntoView would also scroll the page that embeds the board.
    list.scrollTo({
      left: row.offsetLeft + (row.offsetWidth - list.clientWidth) / 2,
      top: row.offsetTop + (row.offsetHeight - list.clientHeight) / 2,
    });
  }
}

define('ply-moves', MoveList);
