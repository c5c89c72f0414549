// The board kit. A game's view imports this, Lit and its own generated types, and nothing else.

export type {
  Actor,
  ErrorInfo,
  MatchSetup,
  Options,
  Position,
  Seat,
  Step,
} from '../engine/protocol';
export { icon } from '../look/icons';
export type { SoundName } from '../sound/effects';
export type { Narrator } from '../texts/narrator';
export { joinSentences } from '../texts/texts';
export { Board, type BoardCommand, type BoardShape, type Seating } from './board';
export { confirmButton } from './confirm';
export { DIE_FACES, dieFace, dieStyles, tumble } from './die';
export { circlePath, placedAt, pointerPoint, type Point } from './drawing';
export { chipsField, numberField } from './fields';
export {
  gameUi,
  type Action,
  type Captures,
  type GameUi,
  type MoveRow,
  type Translate,
} from './game-ui';
export { arrowOf, digitOf, fitsFingertip, isPlainKey } from './input';
export { define, LightElement } from './light-element';
export type { Motion } from './motion';
export { Paper } from './paper';
export { paperStyles } from './paper-styles';
export { inkOf, markIcon, penLine, penMark, penSound, SQUARE, winningStroke } from './pen';
export { PieceDrag } from './piece-drag';
export { PieceSets } from './piece-sets';
export type { EditorOf } from './position-editor';
export { watchSize } from './resizes';
export type { Diagram, DiagramMark, RuleSection } from './rules';
export { SquareGrid, squareGridStyles } from './square-grid';
