// The games of a file, with what is wrong with each, for the person to pick from.

import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { ImportedGame, ValidGame } from '../engine/protocol';
import type { Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { Narrator } from '../texts/narrator';
import { warningLines } from '../texts/warnings';
import { switchField } from '../kit/fields';

const GAMES_AT_A_TIME = 50;

const foundStyles = css`
  .found {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .found .button {
    justify-content: flex-start;
    width: 100%;
    padding-block: 5px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .found .message .button {
    margin-top: 8px;
  }
  .found .soft {
    display: block;
    font-weight: 400;
  }
  .found .soft.caution {
    margin-top: 2px;
    color: var(--_accent);
  }
  /* Names and tags may each be a thousand bytes long. */
  .found .clamped {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
`;

/** True if a game has an error, or a warning that the person should read. */
export function needsAttention(game: ImportedGame): boolean {
  return 'error' in game || (game.warnings ?? []).length > 0;
}

export class FoundGameList extends LightElement {
  static override styles = [foundStyles];
  static override properties: PropertyDeclarations = {
    games: { attribute: false },
    shown: { state: true },
    isFiltered: { state: true },
  };

  declare game: Game;
  declare games: ImportedGame[];
  declare choose: (game: ValidGame) => void;
  declare private shown: number;
  declare private isFiltered: boolean;

  constructor() {
    super();
    this.shown = GAMES_AT_A_TIME;
    this.isFiltered = false;
  }

  protected override render(): TemplateResult {
    const { t } = this.game.texts;
    const all = this.games.map((game, index) => ({ game, number: index + 1 }));
    const flagged = all.filter(({ game }) => needsAttention(game));
    const canFilter = all.length > GAMES_AT_A_TIME && flagged.length > 0;
    const listed = canFilter && this.isFiltered ? flagged : all;
    const filter = switchField(
      t('ui.open.only_flagged'),
      this.isFiltered,
      (isOn) => (this.isFiltered = isOn),
    );
    const more = Math.min(listed.length - this.shown, GAMES_AT_A_TIME);
    const showMore = html`<button class="button" @click=${() => (this.shown += more)}>
      ${t('ui.saved.more', { count: more })}
    </button>`;
    return html`<div class="stack">
      ${canFilter ? filter : nothing}
      <ol class="found">
        ${listed.slice(0, this.shown).map(({ game, number }) => this.renderGame(game, number))}
      </ol>
      ${more > 0 ? showMore : nothing}
    </div>`;
  }

  private renderGame(game: ImportedGame, number: number): TemplateResult {
    const { texts, info } = this.game;
    const warningRows = this.warningRows(game);
    if ('error' in game) {
      const { before_error: before } = game;
      const offer =
        before &&
        html`<button class="button" @click=${() => this.choose(before)}>
          ${texts.t('ui.open.before_error')}
        </button>`;
      return html`<li class="message">${texts.explain(game.error)} ${warningRows} ${offer}</li>`;
    }
    const narrator = new Narrator(texts, game.setup);
    const players = game.setup.seats.map((_, seat) => narrator.fullName(seat)).join(' – ');
    const outcome = game.result ? narrator.outcome(game.result) : texts.t('ui.open.unfinished');
    return html`<li>
      <button class="button" @click=${() => this.choose(game)}>
        <span>
          <span class="clamped">${number}.&nbsp;<bdi>${players}</bdi></span>
          <span class="soft clamped">
            ${[outcome, ...(info.summary_tags ?? []).flatMap((tag) => game.setup.tags?.[tag] ?? [])].join(' · ')}
          </span>
          ${warningRows}
        </span>
      </button>
    </li>`;
  }

  /** The warnings for a game's row. If there is only one game, they are shown above the list instead. */
  private warningRows({ warnings = [] }: ImportedGame): TemplateResult[] {
    if (this.games.length === 1) return [];
    const own = warnings.map((warning) =>
      warning.place?.code === 'game' ? { ...warning, place: undefined } : warning,
    );
    return warningLines(this.game.texts, own).map(
      (line) => html`<span class="soft caution">${line}</span>`,
    );
  }

  protected override updated(changed: Map<string, unknown>): void {
    // The focused button is removed once all games are shown, so the focus moves to the first new one.
    const before = changed.get('shown');
    if (typeof before === 'number' && !this.hasFocus) {
      this.querySelector<HTMLElement>(`li:nth-child(n + ${before + 1}) button`)?.focus();
    }
  }
}

define('ply-found', FoundGameList);
