import type { TemplateResult } from 'lit';
import type { GameEvent, MatchSetup, Options, Position, Seat, Step } from '../engine/protocol';
import type { Settings } from '../storage/settings';
import type { Narrator } from '../texts/narrator';
import type { Texts } from '../texts/texts';
import type { Board } from './board';

export type Translate = Texts['t'];
export type Comfort = Pick<Settings, 'autoRoll' | 'autoForced' | 'realDice'>;

export interface RuleSection {
  title: string;
  figure: TemplateResult;
  sentences: string[];
}

export interface Listing {
  seat: Seat;
  text: string;
  /** The code of the piece to show, where that is not the seat's own. */
  piece?: string;
  /** What stands before it, where that is not its place in the list. */
  number?: string;
}

/** A move that is made with a button, because the board has no place for it. */
export interface Action {
  move: string;
  label: string;
}

/** What games/<id>/view/index.ts exports: everything that the shell shows of one game. */
export interface GameUi<View = unknown, Event = GameEvent> {
  createBoard(): Board<View, Event>;

  /** A seat's piece as a small SVG, by the code of the seat's name. */
  mark(seatCode: string): TemplateResult;

  /** Where seats can change sides in play: the code of the piece that a seat has now. */
  pieceOf?(view: View, seat: Seat): string | undefined;

  /** The rules as they are under these options. */
  rules(options: Options, t: Translate): RuleSection[];

  /** What is left to luck in the options of a new round. `isNextRound` after one at this table. */
  deal?(options: Options, isNextRound: boolean): Options;

  /** Whether the setup form shows the clock at once, and not among the house rules. */
  isOftenTimed?: boolean;

  /** Formats that are so short that the menu copies them, rather than offering a file. */
  copiedFormats?: string[];

  /** What tells a game from the others in a file, beside its players and its result. */
  particulars?(setup: MatchSetup): string[];

  /** A step's row in the move list, or null for one that gets no row. */
  listing(step: Step<Event>, narrator: Narrator): Listing | null;

  /** Whether those rows are sentences, which need the whole width of the list. */
  listsSentences?: boolean;

  /** What the person to act is to do, for the status line. */
  prompt(position: Position<View>, narrator: Narrator): string;

  /** Buttons beside that prompt. */
  actions?(position: Position<View>, narrator: Narrator): Action[];

  /** Whether the board can write on each piece the number of its move. */
  hasMoveNumbers?: boolean;

  /** What a screen reader needs to hear besides, to choose a move. */
  spokenChoices?(position: Position<View>, narrator: Narrator): string;

  /** A figure that a seat's card always shows, even on a phone. */
  score?(view: View, seat: Seat, narrator: Narrator): string;

  /** How a seat stands, for its card where there is room, and for the summary. */
  standing?(view: View, seat: Seat, narrator: Narrator): string;

  /** What is worth a look once the game is over. */
  summary?(steps: readonly Step<Event>[], narrator: Narrator, view: View): TemplateResult;

  /** An estimate's score in a few characters, where that says more than a percentage. */
  worth?(score: number, bestScore: number, narrator: Narrator): string;

  /** In a game with a solver: moves that leave a tree small enough to teach minimax with. */
  minimaxExample?: string;

  /** Milliseconds before the computer's move here, where the usual half second is wrong. */
  pause?(position: Position<View>): number;

  /** For games with dice: the move that these settings make on a person's behalf. */
  automaticMove?(position: Position<View>, comfort: Comfort): string | null;

  /** For games with dice: whose dice chance is about to throw, or null if it is not dice. */
  roller?(view: View): Seat | null;
}

/** A seat's piece as it is in `view`. */
export function markOf(ui: GameUi, narrator: Narrator, view: unknown, seat: Seat): TemplateResult {
  return ui.mark(ui.pieceOf?.(view, seat) ?? narrator.seatCode(seat));
}
