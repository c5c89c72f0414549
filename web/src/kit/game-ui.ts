import type { TemplateResult } from 'lit';
import type { GameEvent, Options, Position, Seat, Step } from '../engine/protocol';
import type { Narrator } from '../texts/narrator';
import type { Texts, Values } from '../texts/texts';
import type { Board } from './board';
import type { RuleSection } from './rules';
import type { PieceSets } from './piece-sets';
import type { EditorOf } from './position-editor';

export type Translate = Texts['t'];

/** A row of the move list. */
export interface MoveRow {
  seat: Seat;
  text: string;
  /** The code of the piece to show, in place of the seat's own. */
  piece?: string;
  /** The move number to show, in place of the row's index. */
  number?: string;
  /** Replaces `number` if this is the first row, as when the second player starts. */
  firstNumber?: string;
  /** True if the text is a sentence. The list then gives each row its whole width. */
  isSentence?: boolean;
}

/** A move that is made with a button, because the board has no place for it. */
export interface Action {
  move: string;
  label: string;
  /** Asked before the move is made, if the move ends the game. */
  question?: string;
}

/** The pieces that a seat has won. */
export interface Captures {
  /** Their codes, for `pieceIcon`. */
  pieces: string[];
  /** The seat's lead in points, or 0. */
  lead: number;
  /** The same in words. */
  label: string;
}

/** What a player's card shows of the position. */
export interface SeatStatus {
  /** The code of the piece that the seat plays now, if seats can change sides. */
  piece?: string | undefined;
  /** A short figure that the card always shows, even on a phone. */
  score?: string;
  /** The seat's progress in a few words, for a card that has room and for the summary. */
  standing?: string;
  captures?: Captures | undefined;
}

/** Everything that the app shows of one game. games/<id>/view/index.ts exports it. */
export interface GameUi<View = unknown, Event = GameEvent> {
  board: (new () => Board<View, Event>) & Pick<typeof Board, 'hasMoveNumbers'>;

  /** A piece as a small SVG. The code is a seat's name, or a `piece` that this view gave. */
  pieceIcon(code: string): TemplateResult;

  /** The sets of pieces that the settings offer, if the game has more than one. */
  pieceSets?: Pick<PieceSets<unknown>, 'id' | 'samples'>;

  /** The sections of the rules page under these options and this revision. They may load on demand. */
  rules(options: Options, revision: number): RuleSection<View>[] | Promise<RuleSection<View>[]>;

  /** Downloads the game's part of the position editor. Without it a position can only be typed. */
  editor?(): Promise<{ default: EditorOf<View> }>;

  /** A step's row in the move list, or null if the game has no row for it. */
  moveRow(step: Step<Event>, narrator: Narrator): MoveRow | null;

  /** The status line's instruction to the person who is to act. */
  prompt(position: Position<View>, narrator: Narrator): string;

  /** The status line's reason for a result, where the position calls for more than `reason`. */
  resultDetail?(view: View, reason: string, narrator: Narrator): string;

  /** Buttons beside the prompt. */
  actions?(position: Position<View>, narrator: Narrator): Action[];

  /** Text that a screen reader speaks after the prompt, to help with choosing a move. */
  spokenChoices?(position: Position<View>, narrator: Narrator): string;

  seatStatus?(view: View, seat: Seat, narrator: Narrator): SeatStatus;

  /** A table or a chart for the summary of a finished game. */
  summary?(steps: readonly Step<Event>[], narrator: Narrator, view: View): TemplateResult;

  /** A coach's score in a few characters. Without this the coach shows a percentage. */
  scoreText?(score: number, bestScore: number, narrator: Narrator): string;

  /** Loads the text that the engine's `opening` needs. A one-file page gets an empty one. */
  openingNames?(): Promise<string>;

  /** Milliseconds before a bot's move or an automatic one. Without this it is half a second. */
  moveDelay?(position: Position<View>): number;
}

/** The options that can be values in a text: the numbers and the choices. */
export function optionValues(options: Options): Values {
  const isValue = (value: unknown) => typeof value === 'number' || typeof value === 'string';
  return Object.fromEntries(
    Object.entries(options).filter(([, value]) => isValue(value)),
  ) as Values;
}

/** Shows the move's own text. Endings have texts under `ui.listing.`, and the list shows those. */
function defaultMoveRow(
  { actor, move, events: [event] }: Step,
  { texts }: Narrator,
): MoveRow | null {
  const isEnding = event !== undefined && texts.has(`ui.listing.${event.type}`);
  return actor === 'chance' || isEnding ? null : { seat: actor, text: move };
}

function defaultPrompt(_position: Position, { t, setup }: Narrator): string {
  return t('ui.prompt', optionValues(setup.options));
}

type Defaulted = 'moveRow' | 'prompt';

/** Completes a game's UI with the default `moveRow` and `prompt`, where it has none of its own. */
export function gameUi<View, Event extends GameEvent>(
  ui: Omit<GameUi<View, Event>, Defaulted> & Partial<Pick<GameUi<View, Event>, Defaulted>>,
): GameUi<View, Event> {
  return { moveRow: defaultMoveRow, prompt: defaultPrompt, ...ui };
}

/** The icon of the piece that a seat plays in `view`. */
export function seatIcon(
  ui: GameUi,
  narrator: Narrator,
  view: unknown,
  seat: Seat,
): TemplateResult {
  return ui.pieceIcon(ui.seatStatus?.(view, seat, narrator).piece ?? narrator.seatCode(seat));
}
