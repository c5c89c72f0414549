import { css, html, nothing, type PropertyDeclarations } from 'lit';
import type { LadderProgress, Opponent } from '../engine/protocol';
import { loadRuntime, type Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { characterPortrait } from '../look/cast';
import { stars, starStyles } from '../look/stars';
import type { GameResult } from '../storage/results';
import { ladderResults, progressOf } from '../table/ladder';

const styles = css`
  ply-ladder-stars ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(52px, 1fr));
    gap: 8px 2px;
    margin: 8px 0 10px;
    padding: 0;
    font-size: 0.8125em;
    list-style: none;
  }
  ply-ladder-stars li {
    display: grid;
    justify-items: center;
    gap: 1px;
  }
  ply-ladder-stars .portrait {
    width: 44px;
    height: 44px;
  }
  ply-ladder-stars .unbeaten .portrait {
    opacity: 0.55;
    filter: grayscale(0.7);
  }
  ply-ladder-stars .uncounted .stars {
    visibility: hidden;
  }
`;

/** A game's opponents, with the stars that these results have earned from each. */
export class LadderStars extends LightElement {
  static override styles = [styles, starStyles];
  static override properties: PropertyDeclarations = { results: { attribute: false } };

  declare game: Game;
  declare results: GameResult[];

  /** Undefined until the game's module has loaded, which counts the stars. */
  private progress: LadderProgress | undefined;

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (!changed.has('results') && !changed.has('game')) return;
    loadRuntime(this.game.info.id).then(
      ({ engine }) => {
        const { id } = this.game.info;
        this.progress = progressOf(engine, id, ladderResults(this.results, id));
        this.requestUpdate();
      },
      // Offline, the page still shows the results.
      () => undefined,
    );
  }

  protected override render(): unknown {
    const { info, texts } = this.game;
    const item = ({ character }: Opponent, rung: number) => {
      const count = this.progress?.stars[rung] ?? 0;
      return html`<li class=${count === 0 ? 'unbeaten' : nothing}>
        ${characterPortrait(character)}${texts.t(`character.${character}`)}${stars(texts.t, count)}
      </li>`;
    };
    return html`<ul class=${this.progress ? nothing : 'uncounted'}>
      ${info.ladder.map(item)}
    </ul>`;
  }
}

define('ply-ladder-stars', LadderStars);
