import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Engine } from '../engine/engine';
import type { ImportedGame, MatchRecord, MatchSetup, SoundGame } from '../engine/protocol';
import { faultOf, Refusal, refusal } from '../engine/refusal';
import type { Game } from '../games';
import { define, Part } from '../kit/part';
import { icon } from '../look/icons';
import { readTextFile } from '../storage/files';
import { gameNamedIn, gamesIn } from '../storage/game-files';
import { Narrator } from '../texts/narrator';
import { switchField } from './fields';
import { againstComputer } from './trials';

const GAMES_AT_A_TIME = 50;

const openStyles = css`
  textarea.entry {
    width: 100%;
    height: 84px;
    padding: 8px 10px;
    direction: ltr;
    resize: vertical;
  }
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
  .found .soft {
    display: block;
    font-weight: 400;
  }
`;

/** Opens a game from a file or from pasted text. Where there are several, one is picked. */
export class OpenForm extends Part {
  static override styles = [openStyles];
  static override properties: PropertyDeclarations = {
    dropped: { attribute: false },
    problem: { state: true },
    found: { state: true },
    shown: { state: true },
    isAgainstComputer: { state: true },
  };

  declare game: Game;
  declare engine: Engine;
  /** Of the game on the table: a bare list of moves is read under its options. */
  declare setup: MatchSetup;
  /** A file that was dropped on the board, or text that was pasted there. */
  declare dropped: File | string | null;
  declare open: (record: MatchRecord) => void;
  declare private problem: string;
  declare private found: ImportedGame[];
  declare private shown: number;
  declare private isAgainstComputer: boolean;

  constructor() {
    super();
    this.problem = '';
    this.found = [];
    this.shown = GAMES_AT_A_TIME;
    this.isAgainstComputer = false;
  }

  private read(text: string): void {
    const { game, options, seats } = this.setup;
    const named = gameNamedIn(text) ?? game;
    if (named !== game) throw refusal('other_game', { game: named });
    const people = seats.map(() => ({ player: 'human' }));
    const found = gamesIn(this.engine, game, text, { game, options, seats: people });
    const [first] = found;
    this.problem = '';
    this.shown = GAMES_AT_A_TIME;
    if (found.length > 1 || !first) this.found = found;
    else if ('error' in first) throw new Refusal(first.error);
    else this.choose(first);
  }

  private readPasted(text: string): void {
    try {
      if (text.trim() === '') throw refusal('nothing_pasted');
      this.read(text);
    } catch (thrown) {
      this.problem = this.game.texts.explain(faultOf(thrown));
    }
  }

  private async readFile(file: File | null | undefined): Promise<void> {
    if (!file) return;
    const { texts } = this.game;
    try {
      this.read(await readTextFile(file));
    } catch (thrown) {
      const reason = texts.explain(faultOf(thrown));
      this.found = [];
      this.problem = texts.t('ui.document.refused', { file: file.name, reason });
    }
  }

  private choose({ record, result }: SoundGame): void {
    this.open(
      this.isAgainstComputer && !result ? againstComputer(this.engine, record, this.setup) : record,
    );
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (!changed.has('dropped')) return;
    if (typeof this.dropped === 'string') this.readPasted(this.dropped);
    else void this.readFile(this.dropped);
  }

  protected override render(): TemplateResult {
    const { t } = this.game.texts;
    const playOn = switchField(
      t('ui.open.against_computer'),
      this.isAgainstComputer,
      (isOn) => (this.isAgainstComputer = isOn),
      t('ui.open.against_computer.about'),
    );
    return html`<div class="stack">
      ${playOn} ${this.found.length > 0 ? this.renderFound() : this.renderSources()}
    </div>`;
  }

  private renderSources(): TemplateResult {
    const { t, language } = this.game.texts;
    const names = this.game.info.formats.map((name) => name.toUpperCase());
    const formats = new Intl.ListFormat(language, { type: 'disjunction' }).format(names);
    const onSubmit = (event: SubmitEvent) => {
      event.preventDefault();
      this.readPasted(this.querySelector('textarea')?.value ?? '');
    };
    const onFile = async ({ target }: Event) => {
      const input = target as HTMLInputElement;
      await this.readFile(input.files?.[0]);
      input.value = '';
    };
    return html`<form class="stack" @submit=${onSubmit}>
      <label>
        <div class="field-label">
          ${t(formats ? 'ui.open.paste_formats' : 'ui.open.paste', { formats })}
        </div>
        <textarea
          class="entry"
          spellcheck="false"
          autocapitalize="off"
          .defaultValue=${typeof this.dropped === 'string' ? this.dropped : ''}
        ></textarea>
      </label>
      <p class="message" role="alert">${this.problem || nothing}</p>
      <div class="menu">
        <button class="button primary">${icon('forward')}${t('ui.open.pasted')}</button>
        <button
          type="button"
          class="button"
          @click=${() => this.querySelector<HTMLElement>('[type=file]')?.click()}
        >
          ${icon('upload')}${t('ui.open.file')}
        </button>
      </div>
      <input type="file" hidden @change=${onFile} />
    </form>`;
  }

  private renderFound(): TemplateResult {
    const { t } = this.game.texts;
    const more = Math.min(this.found.length - this.shown, GAMES_AT_A_TIME);
    const showMore = html`<button class="button" @click=${() => (this.shown += more)}>
      ${t('ui.saved.more', { count: more })}
    </button>`;
    return html`<h3 tabindex="-1">${t('ui.open.pick', { count: this.found.length })}</h3>
      <ol class="found">
        ${this.found.slice(0, this.shown).map((game, index) => this.renderGame(game, index + 1))}
      </ol>
      ${more > 0 ? showMore : nothing}`;
  }

  private renderGame(game: ImportedGame, number: number): TemplateResult {
    const { texts } = this.game;
    if ('error' in game) return html`<li class="message">${texts.explain(game.error)}</li>`;
    const narrator = new Narrator(texts, game.setup);
    const players = game.setup.seats.map((_, seat) => narrator.name(seat)).join(' – ');
    const outcome = game.result ? narrator.outcome(game.result) : texts.t('ui.open.unfinished');
    return html`<li>
      <button class="button" @click=${() => this.choose(game)}>
        <span>
          ${number}. <bdi>${players}</bdi>
          <span class="soft">
            ${[outcome, ...(this.game.ui.particulars?.(game.setup) ?? [])].join(' · ')}
          </span>
        </span>
      </button>
    </li>`;
  }

  protected override updated(changed: Map<string, unknown>): void {
    if (changed.has('found') || changed.has('shown')) {
      // The button that had the focus may have gone.
      if (!this.hasFocus) this.querySelector('h3')?.focus({ preventScroll: true });
    }
    this.querySelector('[role=alert]:not(:empty)')?.scrollIntoView({ block: 'nearest' });
  }
}

define('ply-open', OpenForm);
