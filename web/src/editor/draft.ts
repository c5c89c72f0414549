import type { Engine } from '../engine/engine';
import { errorInfoOf } from '../engine/errors';
import type { ErrorInfo, NewMatch, Options, Position } from '../engine/protocol';
import type { Game } from '../kit/games';
import type { EditorField, EditorOf, Placement, PositionEditor } from '../kit/position-editor';
import type { Picture } from '../storage/saves';
import { pictureOf } from '../table/previews';
import { Narrator } from '../texts/narrator';
import { rowPlacement } from './rows';

/** The rules under which a position is set up. */
export interface DraftRules {
  options: Options | string;
  seats: number;
}

const NONE = '-';
const wordsOf = (text: string) => text.trim().split(/\s+/);

/**
 * A position that is being set up, with the engine's verdict on it. It never changes: each edit
 * returns another draft. The constructor throws a CodedError if the rules are refused.
 */
export class Draft {
  readonly start: Picture;
  readonly narrator: Narrator;
  /** Undefined for a game whose positions can only be typed. */
  readonly editor: PositionEditor | undefined;
  /** The engine's position, or why it refuses the text. */
  readonly verdict: Position | ErrorInfo;
  readonly placement: Placement | undefined;
  /** The text as it was edited. It keeps a word, such as a right, that the engine drops for now. */
  private readonly written: string;

  constructor(
    private readonly game: Game,
    private readonly engine: Engine,
    private readonly editorOf: EditorOf | undefined,
    readonly rules: DraftRules,
    text?: string,
  ) {
    this.start = pictureOf(engine, this.matchAt(''));
    this.narrator = new Narrator(game.texts, this.start.setup);
    this.written = text ?? this.startText;
    this.editor = editorOf?.(this.start.position.view, this.narrator);
    const { placement, pieces = [] } = this.editor ?? {};
    const letters = pieces.map(({ letter }) => letter);
    this.placement =
      placement && 'squares' in placement ? rowPlacement(placement, letters) : placement;
    try {
      // The engine would take an empty text for the start.
      this.verdict = this.written.trim()
        ? pictureOf(engine, this.matchAt(this.written)).position
        : { code: 'no_position_typed', values: {} };
    } catch (thrown) {
      this.verdict = { ...errorInfoOf(thrown), place: undefined };
    }
  }

  private get startText(): string {
    return this.start.position.position ?? '';
  }

  get error(): ErrorInfo | undefined {
    return 'code' in this.verdict ? this.verdict : undefined;
  }

  /** The text as the engine writes it, if it is legal. */
  get text(): string {
    return 'code' in this.verdict ? this.written : (this.verdict.position ?? '');
  }

  get match(): NewMatch {
    return this.matchAt(this.text === this.startText ? '' : this.text);
  }

  /** The position to draw, whether it is legal or not. */
  get position(): Position {
    if (!('code' in this.verdict)) return this.verdict;
    const { position } = this.start;
    const view = this.editor?.view((square) => this.letterOn(square), wordsOf(this.written));
    return { ...position, moves: [], turn: null, view: view ?? position.view };
  }

  /** The side to move comes first. Unless the game says otherwise, each side is a piece's letter. */
  get fields(): EditorField[] {
    const { editor } = this;
    if (!editor) return [];
    const own = editor.fields?.(wordsOf(this.text)) ?? [];
    const choices = editor.pieces.map(({ letter, label }) => ({ value: letter, label }));
    const turn = { word: 1, label: this.narrator.t('ui.editor.turn'), choices };
    return own[0]?.word === 1 ? own : [turn, ...own];
  }

  isChosen({ word, isMultiple }: EditorField, value: string): boolean {
    const chosen = wordsOf(this.text)[word] ?? '';
    return isMultiple ? chosen.includes(value) : chosen === value;
  }

  letterOn(square: string): string | undefined {
    return this.placement?.letterOn(wordsOf(this.written)[0] ?? '', square);
  }

  /** Puts each piece on its square, in order. A square without a letter is cleared. */
  withPieces(...changes: [square: string, letter?: string | undefined][]): Draft {
    const { placement, editor } = this;
    if (!placement || !editor) return this;
    const [before = '', ...rest] = this.words.slice(0, editor.keptWords);
    const after = changes.reduce((word, change) => placement.put(word, ...change), before);
    if (after === before) return this;
    const draft = this.withText([after, ...rest].join(' '));
    const [turn] = draft.fields;
    if (!draft.error || !editor.isTurnImplied || !turn) return draft;
    const others = turn.choices.map(({ value }) => draft.withChoice(turn, value, true));
    return others.find(({ error }) => !error) ?? draft;
  }

  withChoice({ word, choices, isMultiple }: EditorField, value: string, isOn: boolean): Draft {
    const { words } = this;
    const isKept = (one: string) => (one === value ? isOn : words[word]?.includes(one));
    const values = choices.map((choice) => choice.value).filter(isKept);
    words[word] = isMultiple ? values.join('') || NONE : value;
    return this.withText(words.join(' '));
  }

  cleared(): Draft {
    const [, ...rest] = wordsOf(this.startText).slice(0, this.editor?.keptWords);
    const cleared = this.withText([this.placement?.cleared, ...rest].join(' '));
    const { words } = cleared;
    for (const { word, isMultiple } of cleared.fields) if (isMultiple) words[word] = NONE;
    return this.withText(words.join(' '));
  }

  restarted(): Draft {
    return this.withText(this.startText);
  }

  /** A text that the rules refuse may be a position under others, such as another size, or be in an address. */
  withTyped(text: string): Draft {
    const draft = this.withText(text);
    if (!draft.error) return this.withText(draft.text);
    try {
      const [found] = this.engine.ask('import', { text, game: this.game.info.id, limit: 1 });
      if (!found || !('record' in found) || !found.record.position) return draft;
      const { options, seats, position } = found.record;
      return this.withText(position, { options, seats: seats.length });
    } catch {
      return draft;
    }
  }

  /** The pieces stay unless the new rules have another start, as on a board of another size. */
  withRules(rules: DraftRules): Draft {
    const fresh = new Draft(this.game, this.engine, this.editorOf, rules);
    const isSameBoard = wordsOf(fresh.startText)[0] === wordsOf(this.startText)[0];
    return isSameBoard && this.text !== this.startText ? fresh.withText(this.written) : fresh;
  }

  /** The edited words, and the start's in place of any that a typed text left out. */
  private get words(): string[] {
    const words = wordsOf(this.written);
    const needed = Math.max(...this.fields.map(({ word }) => word)) + 1;
    return [...words, ...wordsOf(this.startText).slice(words.length, needed)];
  }

  private withText(text: string, rules = this.rules): Draft {
    return new Draft(this.game, this.engine, this.editorOf, rules, text);
  }

  private matchAt(position: string): NewMatch {
    const seats = Array<string>(this.rules.seats).fill('human');
    return { game: this.game.info.id, options: this.rules.options, seats, position };
  }
}
