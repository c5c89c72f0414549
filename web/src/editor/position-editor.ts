import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { errorInfoOf } from '../engine/errors';
import { seatsToAct, type NewMatch } from '../engine/protocol';
import type { Board } from '../kit/board';
import { copyText } from '../kit/clipboard';
import type { Game } from '../kit/games';
import { digitOf } from '../kit/input';
import { define, LightElement } from '../kit/light-element';
import type { EditorField } from '../kit/position-editor';
import { icon, type IconName } from '../look/icons';
import type { Draft, DraftRules } from './draft';
import { EditorDrag, squareOf, type Held } from './editor-drag';
import { rulesFields, wordField } from './editor-fields';
import { editorStyles } from './editor-styles';

/** A way to go on from a legal position. The editor shows why, if `use` throws or rejects. */
export interface EditorAction {
  label: string;
  use: (match: NewMatch) => unknown;
}

/** So many pieces fit beside the eraser on a phone. */
const PALETTE_COLUMNS = 6;

/** Sets up a position on the game's own board. */
export class PositionEditorView extends LightElement {
  static override styles = [editorStyles];
  static override properties: PropertyDeclarations = {
    draft: { attribute: false },
    letter: { state: true },
    note: { state: true },
  };

  declare game: Game;
  declare draft: Draft;
  /** Called with each edit. The opener then sets `draft`. */
  declare change: (draft: Draft) => void;
  declare announce: (text: string) => void;
  /** The address that leaves the editor. */
  declare back: string;
  declare actions: EditorAction[];
  /** The piece that a tap puts. It is null for the eraser, and undefined for the first piece. */
  declare private letter: string | null | undefined;
  /** Replaces the verdict until the next edit. */
  declare private note: string | undefined;

  private board: Board | undefined;
  private readonly earlier: Draft[] = [];
  /** What is being typed. The field shows it until it is left. */
  private typed: string | undefined;
  private readonly drag = new EditorDrag(this, {
    pieceAt: (target) => this.pieceAt(target),
    drop: (held, to) => this.drop(held, to),
  });

  private get chosenLetter(): string | undefined {
    const { pieces = [] } = this.draft.editor ?? {};
    if (this.letter === null) return undefined;
    return (pieces.find(({ letter }) => letter === this.letter) ?? pieces[0])?.letter;
  }

  private edit(draft: Draft): void {
    this.note = undefined;
    if (draft === this.draft) return;
    if (this.typed === undefined) this.earlier.push(this.draft);
    this.change(draft);
  }

  private undo(): void {
    const draft = this.earlier.pop();
    this.note = this.typed = undefined;
    if (draft) this.change(draft);
  }

  private async put(square: string, letter: string | undefined): Promise<void> {
    const { draft } = this;
    const takesOff = draft.letterOn(square) === letter && !draft.placement?.stacks;
    this.edit(draft.withPieces([square, takesOff ? undefined : letter]));
    await new Promise(requestAnimationFrame);
    this.announce(this.board?.elementAt(square)?.ariaLabel ?? '');
  }

  private pieceAt(target: Element): Held | undefined {
    const from = squareOf(target);
    const letter = from ? this.draft.letterOn(from) : target.getAttribute('data-letter');
    return letter ? { letter, from } : undefined;
  }

  private drop({ letter, from }: Held, to: string | undefined): void {
    const { draft } = this;
    if (from === to) return;
    if (!from) this.letter = letter;
    const lifted = from ? draft.withPieces([from]) : draft;
    // A square may not take this piece, and then the piece stays where it was.
    const dropped = to ? lifted.withPieces([to, letter]) : lifted;
    if (!to || dropped.letterOn(to) !== undefined) this.edit(dropped);
  }

  private onBoardClick({ target }: Event): void {
    const square = squareOf(target as Element);
    if (square) void this.put(square, this.chosenLetter);
  }

  /** A piece's number in the palette picks it, and Delete clears the square. */
  private readonly onBoardKey = {
    capture: true,
    handleEvent: (event: KeyboardEvent) => {
      const { pieces = [] } = this.draft.editor ?? {};
      const square = squareOf(event.target as Element);
      const piece = pieces[(digitOf(event) ?? 0) - 1];
      if (piece) {
        this.letter = piece.letter;
        this.announce(piece.label);
      } else if (square && ['Delete', 'Backspace'].includes(event.key)) {
        void this.put(square, undefined);
      } else if (event.key !== '/' && !digitOf(event)) return;
      // The board would take these keys for moves.
      event.stopPropagation();
      event.preventDefault();
    },
  };

  private choose(field: EditorField, value: string, isOn: boolean): void {
    const draft = this.draft.withChoice(field, value, isOn);
    this.edit(draft);
    // The engine drops a word that does not fit the pieces.
    if (draft.isChosen(field, value) !== isOn)
      this.note = this.game.texts.t('ui.editor.impossible');
    this.requestUpdate();
  }

  private async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (thrown) {
      this.note = this.game.texts.explain(errorInfoOf(thrown));
    }
  }

  private updatedBoard(): Board {
    const { draft } = this;
    if (!this.board) {
      const ignore = () => undefined;
      this.board = new (draft.editor?.board ?? this.game.ui.board)();
      this.board.nearSeat = 0;
      this.board.host = {
        preview: () => this.draft.position,
        explain: ignore,
        explainRefusal: ignore,
        announce: ignore,
        openSheet: ignore,
        closeSheet: ignore,
        layOut: ignore,
        seatElement: () => null,
      };
    }
    if (this.board.narrator !== draft.narrator) this.board.position = draft.position;
    this.board.narrator = draft.narrator;
    return this.board;
  }

  private renderPalette() {
    const { ui, texts } = this.game;
    const { pieces = [] } = this.draft.editor ?? {};
    if (pieces.length === 0) return nothing;
    const chip = (label: string, drawing: TemplateResult, letter?: string) =>
      html`<label class="chip" title=${label}>
        <input
          type="radio"
          name="editor-piece"
          aria-label=${label}
          data-letter=${letter ?? nothing}
          .checked=${live(letter === this.chosenLetter)}
          @change=${() => (this.letter = letter ?? null)}
        />
        ${drawing}
      </label>`;
    const drawn = (code: string) => html`<span class="mark">${ui.pieceIcon(code)}</span>`;
    const columns = styleMap({ '--_columns': Math.min(pieces.length, PALETTE_COLUMNS) });
    return html`<div
      class="editor-palette paper"
      role="radiogroup"
      aria-label=${texts.t('ui.editor.pieces')}
    >
      <div style=${columns}>
        ${pieces.map((one) => chip(one.label, drawn(one.icon), one.letter))}
      </div>
      ${chip(texts.t('ui.editor.eraser'), icon('bin'))}
    </div>`;
  }

  private renderTools(board: Board): TemplateResult {
    const { draft } = this;
    const { t } = this.game.texts;
    const tool = (name: IconName, label: string, use: () => void, isDisabled = false) =>
      html`<button
        class="button plain"
        data-repeatable=${name}
        aria-disabled=${isDisabled}
        @click=${use}
      >
        ${icon(name)}${label}
      </button>`;
    const flip = board.commands.find((command) => command.icon === 'swap');
    return html`<div class="editor-tools">
      <a class="button plain" href=${this.back}>${icon('back')}${t('ui.editor.back')}</a>
      ${tool('undo', t('ui.undo'), () => this.undo(), this.earlier.length === 0)}
      ${draft.editor ? tool('close', t('ui.editor.clear'), () => this.edit(draft.cleared())) : nothing}
      ${tool('restart', t('ui.editor.restart'), () => this.edit(draft.restarted()))}
      ${flip ? tool('swap', t('ui.editor.flip'), flip.use) : nothing}
    </div>`;
  }

  private renderText(): TemplateResult {
    const { t } = this.game.texts;
    const onInput = ({ target }: Event) => {
      const { value } = target as HTMLInputElement;
      this.edit(this.draft.withTyped(value));
      this.typed = value;
    };
    const onLeave = () => {
      this.typed = undefined;
      this.requestUpdate();
    };
    const copy = async () => {
      const isCopied = await copyText(this.draft.text);
      this.note = t(isCopied ? 'ui.editor.copied' : 'ui.link.not_copied');
    };
    return html`<div class="editor-text">
      <label>
        <div class="field-label">${t('ui.editor.text')}</div>
        <input
          class="entry"
          spellcheck="false"
          autocapitalize="off"
          autocomplete="off"
          .value=${live(this.typed ?? this.draft.text)}
          @input=${onInput}
          @blur=${onLeave}
        />
      </label>
      <button
        class="button"
        aria-label=${t('ui.editor.copy')}
        title=${t('ui.editor.copy')}
        @click=${copy}
      >
        ${icon('copy')}
      </button>
    </div>`;
  }

  private get verdict(): string {
    const { error, position, narrator } = this.draft;
    if (error) return narrator.texts.explain(error);
    if (position.result) return narrator.outcome(position.result);
    return narrator.t('ui.editor.legal', { turn: narrator.turn(seatsToAct(position)) });
  }

  private renderFoot(): TemplateResult {
    const { draft, note } = this;
    const isRefused = draft.error !== undefined;
    const button = ({ label, use }: EditorAction, index: number) =>
      html`<button
        class="button ${index === 0 ? 'primary' : ''}"
        aria-disabled=${isRefused}
        @click=${() => isRefused || this.attempt(() => use(draft.match))}
      >
        ${label}
      </button>`;
    return html`<div class="editor-foot">
      <p class="editor-verdict ${isRefused && !note ? 'refused' : ''}" role="status">
        ${note ? nothing : icon(isRefused ? 'close' : 'tick')}${note ?? this.verdict}
      </p>
      <div class="button-row">${this.actions.map(button)}</div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { draft, game } = this;
    const board = this.updatedBoard();
    this.style.setProperty('--_aspect', String(board.shape.aspect));
    const held = draft.editor?.pieces.find(({ letter }) => letter === this.drag.held?.letter);
    const setRules = (rules: DraftRules) => {
      void this.attempt(() => this.edit(draft.withRules(rules)));
      this.requestUpdate();
    };
    return html`<div
        class="editor-stage"
        @click=${(event: Event) => this.onBoardClick(event)}
        @keydown=${this.onBoardKey}
      >
        ${board}
      </div>
      ${this.renderPalette()}
      <div class="editor-panel paper">
        ${this.renderTools(board)}
        <div class="editor-fields stack">
          ${draft.fields.map((field) => wordField(draft, field, (...choice) => this.choose(field, ...choice)))}
          ${this.renderText()} ${rulesFields(game, draft, setRules)}
        </div>
        ${this.renderFoot()}
      </div>
      <div class="editor-held mark">${held ? game.ui.pieceIcon(held.icon) : nothing}</div>`;
  }
}

define('ply-position-editor', PositionEditorView);
