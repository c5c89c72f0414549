import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Engine } from '../engine/engine';
import type { LadderProgress, Opponent, Style } from '../engine/protocol';
import type { Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { characterPortrait } from '../look/cast';
import { stars, starsLabel, starStyles } from '../look/stars';
import { gamesOf } from '../storage/game-stores';
import { ladderResults, progressOf } from '../table/ladder';
import type { Narrator } from '../texts/narrator';
import { opponentStyles } from './opponent-styles';

/** A sword, a shield, two arrows and an acorn. */
const STYLE_SIGNS: Partial<Record<Style, string>> = {
  attacks: 'M19 5v4l-7.5 7.5-4-4L15 5zM5.5 11.5l7 7M8.5 15.5l-3 3',
  defends: 'M12 4.5 18.5 7v5c0 3.5-2.5 6.3-6.5 8-4-1.7-6.5-4.5-6.5-8V7z',
  trades: 'M5 8.5h13l-3.5-3.5M19 15.5H6l3.5 3.5',
  hoards: 'M5.5 11a6.5 4.5 0 0 1 13 0zM7.5 11c0 5 2 7.5 4.5 9 2.5-1.5 4.5-4 4.5-9M12 6.5V4',
};

function styleSign({ style = 'plain' }: Opponent): TemplateResult | typeof nothing {
  const path = STYLE_SIGNS[style];
  if (!path) return nothing;
  return html`<svg class="style-sign" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${path} />
  </svg>`;
}

/** Chooses an opponent from a game's ladder, and shows the seated profile's stars. */
export class OpponentsField extends LightElement {
  static override styles = [opponentStyles, starStyles];
  static override properties: PropertyDeclarations = {
    narrator: { attribute: false },
    chosen: { attribute: false },
    player: { attribute: false },
  };

  declare game: Game;
  declare engine: Engine;
  declare narrator: Narrator;
  /** The id of the profile that is seated. */
  declare player: string;
  /** The id of the character that is chosen. */
  declare chosen: string | undefined;
  declare choose: (opponent: Opponent) => void;

  /** Undefined until the results have been read. */
  private progress: LadderProgress | undefined;
  /** Nobody is marked as next before the first result. */
  private hasPlayed = false;

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (!changed.has('player')) return;
    const { player } = this;
    gamesOf()
      .results(player)
      .then((all) => {
        if (player !== this.player) return;
        const { id } = this.game.info;
        const results = ladderResults(all, id);
        this.progress = progressOf(this.engine, id, results);
        this.hasPlayed = results.length > 0;
        this.requestUpdate();
      })
      // An opponent can be chosen without the stars.
      .catch(() => undefined);
  }

  protected override render(): TemplateResult {
    const { ladder } = this.game.info;
    const chosen = ladder.find(({ character }) => character === this.chosen);
    return html`<fieldset>
      <legend>${this.narrator.t('ui.opponents')}</legend>
      <div class="ladder">${ladder.map((opponent, rung) => this.rung(opponent, rung))}</div>
      ${chosen ? this.card(chosen) : nothing}
    </fieldset>`;
  }

  private styleName({ style }: Opponent): string {
    return style ? this.narrator.t(`style.${style}`) : '';
  }

  private rung(opponent: Opponent, rung: number): TemplateResult {
    const { t, texts } = this.narrator;
    const { character } = opponent;
    const name = t(`character.${character}`);
    const count = this.progress?.stars[rung] ?? 0;
    const isChosen = character === this.chosen;
    const isSuggested = this.hasPlayed && this.progress?.suggested === rung;
    const suggestion = isSuggested ? t('ui.opponents.suggested') : '';
    const strength = this.narrator.strength(opponent);
    const label = [name, strength, this.styleName(opponent), starsLabel(t, count), suggestion];
    return html`<label class="rung">
      <input
        type="radio"
        name="opponent"
        value=${character}
        aria-label=${texts.list(label.filter(Boolean))}
        aria-describedby=${isChosen ? 'opponent-about' : nothing}
        .checked=${live(isChosen)}
        @change=${() => this.choose(opponent)}
      />
      <span class="rung-face">
        ${characterPortrait(character, isChosen ? 'happy' : 'calm')}${styleSign(opponent)}
      </span>
      <b aria-hidden="true">${name}</b>
      <span class="rung-strength" aria-hidden="true"
        >${opponent.rating ?? this.bars(opponent)}</span
      >
      <span aria-hidden="true">${stars(t, count)}</span>
      ${suggestion ? html`<span class="rung-flag" aria-hidden="true">${suggestion}</span>` : nothing}
    </label>`;
  }

  /** A rising bar for each level of the game, filled up to the opponent's. */
  private bars({ level }: Opponent): TemplateResult[] {
    const levels = [...new Set(this.game.info.ladder.map((opponent) => opponent.level))];
    return levels.map(
      (one, index) =>
        html`<i
          class=${one <= level ? 'reached' : ''}
          style="height:${3 + (8 * (index + 1)) / levels.length}px"
        ></i>`,
    );
  }

  private card(opponent: Opponent): TemplateResult {
    const { t } = this.narrator;
    const key = `character.${opponent.character}`;
    return html`<div class="opponent-card">
      <p>
        <b>${t(key)}</b> <span>${this.narrator.strength(opponent)}</span>
        <span>${styleSign(opponent)}${this.styleName(opponent)}</span>
      </p>
      <p class="soft" id="opponent-about">${t(`${key}.about`)}</p>
    </div>`;
  }
}

define('ply-opponents', OpponentsField);
