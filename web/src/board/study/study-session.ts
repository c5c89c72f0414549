import { html, nothing, type TemplateResult } from 'lit';
import { errorInfoOf } from '../../engine/errors';
import {
  seatsToAct,
  type Advice,
  type MatchRecord,
  type Position,
  type Seat,
} from '../../engine/protocol';
import type { SearchClient } from '../../engine/search-client';
import { notDownloaded, type Game, type Runtime } from '../../kit/games';
import { IS_ONE_FILE } from '../../kit/one-file';
import type { MenuItem } from '../../sheets/game-sheets';
import { Narrator } from '../../texts/narrator';
import type { CoachScreen } from '../coach/coach-host';
import type { Coaching, Controls, Session } from '../controls';
import type { Mark } from '../marks';
import { namedTool, type Tool } from '../panel';
import type { Playback } from '../playback';
import type { Status, StatusButton } from '../status';
import type { TableView } from '../table-view';
import { analysisCard, analysisMarks } from './analysis-card';
import { LiveAnalysis } from './live-analysis';
import './move-tree';
import { marksOfShapes } from './node-shapes';
import { NodeWords } from './node-words';
import { StudyCommands } from './study-commands';
import type { StudyCommand } from './study-keys';
import './study-panel';
import { StudyTable } from './study-table';
import type { Path } from './tree';

/** What a study needs of the mode that shows it. */
export interface StudyScreen extends CoachScreen {
  /** Resolves with the view once pending changes are on the screen. */
  view(): Promise<TableView | null>;
  openMenu(): void;
  /** The tree has changed. */
  onEdit?(): void;
  /** Content to show above the moves. */
  header?(): unknown;
  /** Replaces the chapter's name in the status line, unless it is empty. */
  title?(): string;
  menuItems?(): MenuItem[];
}

export interface StudyOptions {
  chapter: MatchRecord;
  /** The node to show first. Without it, that is the start. */
  path?: Path | undefined;
  isEditable: boolean;
  /** Without it the engine cannot be switched on. */
  search?: SearchClient | undefined;
  isEngineOn?: boolean | undefined;
  seenBy?: readonly Seat[];
}

/** One game with its variations and notes, on which one person moves for everybody. */
export class StudySession implements Session, Controls {
  readonly table: StudyTable;
  readonly seenBy: readonly Seat[] | undefined;
  readonly isSilent = true;
  readonly commands: StudyCommands;
  readonly drawShape: ((shape: Mark) => boolean) | undefined;
  isEngineOn: boolean;

  protected readonly narrator: Narrator;
  /** The advice whose line is being played. The engine rests meanwhile. */
  protected demonstrated: Advice | undefined;

  private readonly words: NodeWords;
  private readonly live: LiveAnalysis | undefined;
  private showsEditor = false;

  /** Throws a CodedError if the chapter cannot be read. */
  constructor(
    readonly game: Game,
    runtime: Runtime,
    { chapter, path = [], isEditable, search, isEngineOn = false, seenBy }: StudyOptions,
    private readonly screen: StudyScreen,
  ) {
    const table = (this.table = new StudyTable(runtime.engine, chapter, path, isEditable, {
      onEdit: () => this.onEdit(),
      onVisit: (isAnimated) => this.onVisit(isAnimated),
    }));
    // No bot plays here, but its seat keeps its name.
    const named = new Narrator(game.texts, table.setup);
    const seats = table.setup.seats.map(({ name }, seat) => ({
      player: 'human',
      name: named.character(seat) ? named.fullName(seat) : name,
    }));
    table.setup = { ...table.setup, seats };
    this.seenBy = seenBy;
    this.narrator = new Narrator(game.texts, table.setup, table.own, seenBy);
    this.words = new NodeWords(game.ui, this.narrator);
    this.commands = new StudyCommands(table, this.words, screen);
    this.drawShape = isEditable ? (shape) => this.commands.drawShape(shape) : undefined;
    this.live = search && new LiveAnalysis(runtime, search, table, this.words, screen);
    this.isEngineOn = isEngineOn && search !== undefined;
  }

  /** Stops all work until the session is shown again. */
  suspend(): void {
    this.table.flushDraft?.();
    this.live?.follow(null);
  }

  close(): void {
    this.suspend();
    this.table.close();
  }

  /** The status line's headline: the chapter's name, or else the players. */
  get title(): string {
    const { narrator } = this;
    const own = this.screen.title?.();
    if (own) return own;
    const { tags, seats } = this.table.setup;
    const players = seats.map((_, seat) => narrator.name(seat)).join(' – ');
    return tags?.ChapterName ?? (seats.some(({ name }) => name) ? players : narrator.t('name'));
  }

  amend(status: Status, { position }: Playback): Status {
    const { narrator, title: headline } = this;
    const { t } = narrator;
    const [seat] = seatsToAct(position);
    const ending = [status.headline, status.detail].filter(Boolean).join(' · ');
    const turn = seat === undefined ? '' : t('ui.analysis.to_move', { name: narrator.name(seat) });
    return {
      seat: status.seat,
      headline,
      detail: position.result ? ending : turn || t('ui.status.chance'),
      buttons: this.table.isEditable ? [...(status.buttons ?? []), ...this.diceButtons()] : [],
    };
  }

  /** A card shows a named player's colour. Without a name the colour is there already. */
  seatNote(seat: Seat): string {
    const { t, setup } = this.narrator;
    return setup.seats[seat]?.name ? t(`seat.${this.narrator.seatCode(seat)}`) : '';
  }

  tools(): Tool[] {
    const { table, commands } = this;
    const { t } = this.narrator;
    const stepper = (kind: 'back' | 'forward', isDisabled: boolean): Tool => ({
      icon: kind,
      label: t(`ui.moves.${kind}`),
      use: () => commands.run(kind),
      isDisabled,
      isRepeatable: true,
    });
    const engine: Tool = {
      icon: 'analysis',
      label: t('ui.analysis.engine'),
      use: () => this.switchEngine(),
      isPressed: this.isEngineOn,
    };
    const notes: Tool = {
      icon: 'chat',
      label: t('ui.tree.notes'),
      use: () => void this.showEditor(!this.showsEditor),
      isPressed: this.showsEditor,
    };
    const history = [
      namedTool(t, 'undo', () => commands.run('undo'), table.canUndo),
      namedTool(t, 'redo', () => commands.run('redo'), table.canRedo),
    ];
    return [
      stepper('back', table.current === 0),
      stepper('forward', table.tree.nextOf(table.current) === undefined),
      ...(this.live ? [engine] : []),
      ...(table.isEditable && !IS_ONE_FILE ? [notes] : []),
      ...(table.isEditable ? history : []),
      namedTool(t, 'menu', () => this.screen.openMenu()),
    ];
  }

  menuItems(): MenuItem[] {
    return [...this.commands.menuItems(), ...(this.screen.menuItems?.() ?? [])];
  }

  /** `onBoard` is null while a step is being shown. */
  coaching(onBoard: Position | null): Coaching {
    const { game, narrator, table, live, demonstrated } = this;
    const shapes = onBoard ? marksOfShapes(table.node.shapes) : [];
    live?.follow(this.isEngineOn && !demonstrated ? onBoard : null);
    if (!live || !this.isEngineOn) return { card: html``, marks: shapes };
    const play = ({ seat, move }: Advice) => this.commands.play(seat, move);
    const card = analysisCard({
      game,
      narrator,
      position: table.snapshot,
      live,
      demonstrated,
      play,
    });
    // The engine's arrows would be taken for the author's own.
    if (shapes.length > 0 || !live.analysis) return { card, marks: shapes };
    return { card, marks: analysisMarks(game, narrator, live.analysis) };
  }

  moves(): TemplateResult {
    const { table, words, commands } = this;
    const choose = (index: number, wantsNotes: boolean) => {
      table.visit(index);
      if (wantsNotes && table.isEditable) void this.showEditor(true);
    };
    const editor = html`<ply-note-editor
      .words=${words}
      .table=${table}
      .tree=${table.tree}
      .current=${table.current}
      .commands=${commands}
      .close=${() => void this.showEditor(false)}
    ></ply-note-editor>`;
    const opening = this.isEngineOn ? this.live?.opening : null;
    const content = html`${this.screen.header?.()}
      ${opening ? html`<p class="footnote opening" lang="en" dir="ltr" title=${opening.name}>${opening.eco} ${opening.name}</p>` : nothing}
      <ply-move-tree
        .words=${words}
        .tree=${table.tree}
        .current=${table.current}
        .choose=${choose}
      ></ply-move-tree>
      ${this.showsEditor ? editor : nothing}`;
    return html`<ply-study
      class=${this.showsEditor ? 'editing' : ''}
      .content=${content}
      .run=${(command: StudyCommand) => commands.run(command)}
    ></ply-study>`;
  }

  protected onEdit(): void {
    this.screen.onEdit?.();
    this.screen.redraw();
  }

  /** Where chance is to act, the board asks for the roll, and this button leaves it to chance. */
  private diceButtons(): StatusButton[] {
    const { table, commands } = this;
    const { t } = this.narrator;
    if (table.snapshot.turn !== 'chance') return [];
    return [{ label: t('ui.tree.roll'), use: () => commands.roll() }];
  }

  private switchEngine(): void {
    this.isEngineOn = !this.isEngineOn;
    this.screen.redraw();
  }

  private async showEditor(isShown: boolean): Promise<void> {
    if (IS_ONE_FILE) return;
    try {
      await import('./note-editor').catch(notDownloaded);
    } catch (thrown) {
      this.screen.showError(errorInfoOf(thrown));
      return;
    }
    this.table.flushDraft?.();
    this.showsEditor = isShown;
    this.screen.redraw();
    const view = await this.screen.view();
    const target = isShown ? 'ply-note-editor' : '[data-tool=chat]';
    view?.querySelector<HTMLElement>(target)?.focus({ preventScroll: true });
  }

  private onVisit(isAnimated: boolean): void {
    const { table, words, screen } = this;
    const { tree, current, node } = table;
    const speakNotes = () => {
      if (table.current === current) screen.announce(...words.notes(tree, current));
    };
    if (isAnimated) void table.whenShown.then(speakNotes);
    else {
      screen.announce(...(current === 0 ? [`${words.text(node)}.`] : words.events(node)));
      speakNotes();
    }
  }
}
