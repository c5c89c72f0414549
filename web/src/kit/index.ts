// The board kit: all of the shell that a game's view may use.

export type {
  Actor,
  ErrorInfo,
  MatchSetup,
  Options,
  Position,
  Seat,
  Step,
} from '../engine/protocol';
export { chipsField, numberField } from '../sheets/fields';
export type { Cue } from '../sound/effects';
export type { Narrator } from '../texts/narrator';
export { joinSentences } from '../texts/texts';
export { icon } from '../look/icons';
export { Board } from './board';
export { dieFace, dieStyles, tumble } from './die';
export type { Action, Comfort, GameUi, RuleSection, Translate } from './game-ui';
export { arrowOf, digitOf, isFingertip, isPlainKey } from './input';
export type { Motion } from './motion';
export { Paper } from './paper';
export { paperStyles } from './paper-styles';
export { define, Part } from './part';
export {
  inkOf,
  markIcon,
  penLine,
  penMark,
  penSound,
  sketch,
  SQUARE,
  winningStroke,
  type Point,
} from './pen';
export { SquareGrid, squareGridStyles } from './square-grid';
