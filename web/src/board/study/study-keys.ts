import { isPlainKey } from '../../kit/input';

export type StudyCommand =
  | 'back'
  | 'forward'
  | 'start'
  | 'end'
  | 'previous_variation'
  | 'next_variation'
  | 'promote'
  | 'remove'
  | 'undo'
  | 'redo';

/** These keys also work while the arrows move the board's cursor. */
const KEYS_ANYWHERE: Record<string, StudyCommand> = { ',': 'back', '.': 'forward' };

const KEYS: Record<string, StudyCommand> = {
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  ArrowUp: 'previous_variation',
  ArrowDown: 'next_variation',
  Home: 'start',
  End: 'end',
};

const EDITS: StudyCommand[] = ['promote', 'remove'];

function historyCommand(event: KeyboardEvent): StudyCommand | undefined {
  if (event.altKey) return undefined;
  const key = event.key.toLowerCase();
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' && event.ctrlKey ? 'redo' : undefined;
}

/**
 * The keys of a study, anywhere on its table. The arrows belong to the board while the keyboard is in
 * use on it. After a move by mouse they step through the moves.
 */
export class StudyKeys implements EventListenerObject {
  private wasPointerLast = false;

  constructor(private readonly run: (command: StudyCommand) => void) {}

  listenOn(table: Element, signal: AbortSignal): void {
    for (const type of ['keydown', 'pointerdown'])
      table.addEventListener(type, this, { capture: true, signal });
  }

  handleEvent(event: KeyboardEvent | PointerEvent): void {
    if (!(event instanceof KeyboardEvent)) {
      this.wasPointerLast = true;
      return;
    }
    const command = this.commandOf(event);
    if (!command) {
      this.wasPointerLast = false;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || !EDITS.includes(command)) this.run(command);
  }

  private commandOf(event: KeyboardEvent): StudyCommand | undefined {
    const { key, shiftKey } = event;
    const target = event.target as Element;
    if (target.matches('input, textarea, select')) return undefined;
    if (!isPlainKey(event)) return historyCommand(event);
    if (target.matches('.game-board *') && !this.wasPointerLast) return KEYS_ANYWHERE[key];
    if (key === 'Delete') return 'remove';
    if (shiftKey) return key === 'ArrowUp' ? 'promote' : undefined;
    return KEYS_ANYWHERE[key] ?? KEYS[key];
  }
}
