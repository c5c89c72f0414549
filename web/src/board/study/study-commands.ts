import { errorInfoOf } from '../../engine/errors';
import type { Actor, Notes } from '../../engine/protocol';
import type { IconName } from '../../look/icons';
import type { MenuItem } from '../../sheets/game-sheets';
import type { Mark } from '../marks';
import { withShapeDrawn } from './node-shapes';
import type { NodeWords } from './node-words';
import type { StudyCommand } from './study-keys';
import type { StudyScreen } from './study-session';
import type { StudyTable } from './study-table';

export type TreeEdit = 'promote' | 'make_main' | 'remove';

export const EDIT_ICONS: Record<TreeEdit, IconName> = {
  promote: 'over',
  make_main: 'star',
  remove: 'bin',
};

/** What the keys, the buttons and the menu do to a study. A refusal is shown in the status line. */
export class StudyCommands {
  constructor(
    private readonly table: StudyTable,
    private readonly words: NodeWords,
    private readonly screen: StudyScreen,
  ) {}

  run(command: StudyCommand | TreeEdit): void {
    const { table } = this;
    const { tree, current } = table;
    switch (command) {
      case 'back':
      case 'forward': {
        table[command]();
        return;
      }
      case 'start': {
        table.visit(0);
        return;
      }
      case 'end': {
        table.visit(tree.endOf(current));
        return;
      }
      case 'previous_variation':
      case 'next_variation': {
        table.visit(tree.besides(current, command === 'next_variation' ? 1 : -1) ?? current);
        return;
      }
      case 'undo':
      case 'redo': {
        this.attempt(() => table.edit({ kind: command }), `ui.${command}.done`);
        return;
      }
      default: {
        if (!this.allows(command)) return;
        const edit = () => table.edit({ kind: command });
        this.attempt(edit, `ui.tree.${command}.done`, command === 'remove');
      }
    }
  }

  allows(edit: TreeEdit): boolean {
    const { tree, current, isEditable } = this.table;
    return (
      isEditable && (edit === 'remove' ? current > 0 : tree.variationOf(current) !== undefined)
    );
  }

  play(actor: Actor, move: string): void {
    this.attempt(() => this.table.play(actor, move));
  }

  roll(): void {
    this.attempt(() => this.table.roll());
  }

  annotate(notes: Notes): void {
    this.attempt(() => this.table.annotate(notes));
  }

  /** Returns true if the shape was there already, and is now rubbed out. */
  drawShape(shape: Mark): boolean {
    const { shapes, isRubbedOut } = withShapeDrawn(this.table.node.shapes ?? [], shape);
    this.annotate({ shapes });
    return isRubbedOut;
  }

  /** Turns the pen on. */
  async startDrawing(): Promise<void> {
    (await this.screen.view())?.startDrawing();
  }

  menuItems(): MenuItem[] {
    const { table } = this;
    const { t } = this.words.narrator;
    if (!table.isEditable) return [];
    const item = (icon: IconName, name: string, use: () => void) => [
      { icon, label: t(`ui.tree.${name}`), use },
    ];
    const edits = (Object.keys(EDIT_ICONS) as TreeEdit[]).flatMap((edit) =>
      this.allows(edit) ? item(EDIT_ICONS[edit], edit, () => this.run(edit)) : [],
    );
    const { node, tree, current } = table;
    const isRolled = current > 0 && node.seat === undefined;
    return [
      ...edits,
      ...(node.shapes?.length ? item('close', 'rub_out', () => this.annotate({ shapes: [] })) : []),
      ...(isRolled ? item('games', 'other_roll', () => table.visit(tree.parentOf(current))) : []),
    ];
  }

  /** `done` is the key of a text that says what has happened to the current move. It is spoken, and may be shown. */
  private attempt(change: () => void, done?: string, isShown = false): void {
    const { words, screen } = this;
    const move = words.title(this.table.node);
    try {
      change();
      const text = done ? words.narrator.t(done, { move }) : '';
      if (text && !isShown) screen.announce(text);
      // Any later edit takes the notice away, because Undo then means that edit.
      void screen.view().then((view) => view?.notify(isShown ? { text } : null));
    } catch (thrown) {
      screen.showError(errorInfoOf(thrown));
    }
  }
}
