import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import cards from 'virtual:gallery';
import { errorInfoOf } from '../engine/errors';
import { loadGame, type Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { Texts } from '../texts/texts';
import './picture';

/** A game's name, without loading the game. An id that this app does not know stands for itself. */
export function gameName(id: string, language: string): string {
  const titles = cards.find((card) => card.id === id)?.titles;
  return titles ? new Texts(language, titles[language] ?? titles.en ?? {}).t('name') : id;
}

const styles = css`
  .chooser > p:first-child {
    font: 1.1em var(--_serif);
    overflow-wrap: anywhere;
  }
  .chooser > ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(88px, 14%, 130px), 1fr));
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .chooser-game {
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }
  .chooser-game > .wood {
    padding: 6px;
    border-radius: var(--_radius) var(--_radius) 0 0;
  }
  .chooser-game > .button {
    position: static;
    padding: 4px 2px;
    border-start-start-radius: 0;
    border-start-end-radius: 0;
    font: 600 0.9em/1.15 var(--_serif);
    white-space: normal;
    overflow-wrap: anywhere;
  }
  /* The picture is a part of the button's target. */
  .chooser-game > .button::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  /* Moving would shrink that target to the button, in the middle of a tap. */
  .chooser .chooser-game > .button:active {
    translate: none;
  }
  .chooser-game:has(> [aria-disabled='true']) {
    opacity: 0.5;
  }
`;

/** The pictures of some games, to pick one from. */
export class GameChooser extends LightElement {
  static override styles = [styles];
  static override properties: PropertyDeclarations = {
    score: { attribute: false },
    offered: { attribute: false },
  };

  declare texts: Texts;
  /** The ids of the games. */
  declare offered: string[];
  /** The score so far, as a sentence. */
  declare score: string | undefined;
  /** The chooser shows why, if this throws or rejects with a CodedError. */
  declare choose: (game: Game) => Promise<void> | void;

  private readonly views = new Map<string, Game>();
  private chosen = '';
  private problem = '';

  override connectedCallback(): void {
    super.connectedCallback();
    // A game that cannot be downloaded has no picture, and choosing it says why.
    for (const id of this.offered) this.load(id).catch(() => undefined);
  }

  private async load(id: string): Promise<Game> {
    const game = this.views.get(id) ?? (await loadGame(id, this.texts.language));
    this.views.set(id, game);
    this.requestUpdate();
    return game;
  }

  private async onChoice(id: string): Promise<void> {
    if (this.chosen) return;
    this.chosen = id;
    this.problem = '';
    try {
      const game = await this.load(id);
      if (this.isConnected) await this.choose(game);
    } catch (thrown) {
      this.chosen = '';
      this.problem = this.texts.explain(errorInfoOf(thrown));
      this.requestUpdate();
    }
  }

  private renderGame(id: string): TemplateResult {
    const picture = cards.find((card) => card.id === id)?.picture;
    return html`<li class="chooser-game">
      <div class="wood">
        <ply-picture .game=${this.views.get(id)} .picture=${picture}></ply-picture>
      </div>
      <button
        class="button"
        aria-disabled=${this.chosen !== '' && this.chosen !== id}
        @click=${() => void this.onChoice(id)}
      >
        ${gameName(id, this.texts.language)}
      </button>
    </li>`;
  }

  protected override render(): TemplateResult {
    return html`<div class="chooser stack wide">
      ${this.score === undefined ? nothing : html`<p>${this.score}</p>`}
      <ul>
        ${this.offered.map((id) => this.renderGame(id))}
      </ul>
      ${this.problem ? html`<p class="message" role="alert">${this.problem}</p>` : nothing}
    </div>`;
  }
}

define('ply-game-chooser', GameChooser);
