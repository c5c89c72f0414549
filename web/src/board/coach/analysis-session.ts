import { seatsToAct, type Advice, type Node } from '../../engine/protocol';
import type { SearchClient } from '../../engine/search-client';
import type { Game, Runtime } from '../../kit/games';
import { sleep } from '../../kit/motion';
import { tempo } from '../../storage/settings';
import type { ClientTable } from '../../table/table';
import type { Playback } from '../playback';
import type { Status, StatusButton } from '../status';
import { StudySession, type StudyScreen } from '../study/study-session';
import { hasNotes } from './records';

const LINE_PAUSE_MS = 950;

export interface AnalysisScreen extends StudyScreen {
  leave(): void;
  /** Stores the analysis as a study. Undefined where there are no studies. */
  keep: (() => void) | undefined;
}

const notesText = ({ ply, move, intro, comment, glyphs, shapes }: Node) =>
  JSON.stringify([ply, move, intro, comment, glyphs, shapes]);

export interface AnalysisOptions {
  /** The number of the game's steps that lead to the first position shown. */
  plies: number;
  /** Without it the game's notes are shown to be read only. */
  search: SearchClient | undefined;
  /** True if the game was opened for its notes. The engine is then off at first. */
  isForNotes: boolean;
}

/** A study of a game that is not saved. It works on a copy, so it cannot touch the game. */
export class AnalysisSession extends StudySession {
  private readonly isForNotes: boolean;
  private readonly closing = new AbortController();
  /** The notes that came with the game. */
  private readonly givenNotes = new Set(this.notes);
  private isEdited = false;
  /** What a Yes does, while the person is asked whether to drop their notes. */
  private exit: (() => void) | undefined;

  constructor(
    game: Game,
    runtime: Runtime,
    original: ClientTable,
    { plies, search, isForNotes }: AnalysisOptions,
    private readonly host: AnalysisScreen,
  ) {
    // The steps leave out what was taken back. The game's dice key would reveal its future rolls.
    const chapter = { ...original.record(), entries: [...original.steps], dice: undefined };
    const path = original.steps.slice(0, plies).map(() => 0);
    super(
      game,
      runtime,
      {
        chapter,
        path,
        search,
        isEditable: search !== undefined,
        isEngineOn: !isForNotes,
        seenBy: original.own,
      },
      host,
    );
    this.isForNotes = isForNotes;
  }

  override get title(): string {
    return this.isForNotes ? super.title : this.narrator.t('ui.analysis');
  }

  override close(): void {
    this.closing.abort();
    super.close();
  }

  override amend(status: Status, playback: Playback): Status {
    const own = super.amend(status, playback);
    const { exit, host } = this;
    const { t } = this.narrator;
    if (exit) {
      const answer = (key: string, use?: () => void): StatusButton => ({
        label: t(key),
        isPrimary: use !== undefined,
        use: () => {
          this.exit = undefined;
          host.redraw();
          use?.();
        },
      });
      const buttons = [answer('ui.answer.no'), answer('ui.answer.yes', exit)];
      return { ...own, detail: t('ui.analysis.drop'), buttons, isQuestion: true, isUrgent: true };
    }
    const isUnsaved = this.isEdited && this.table.canUndo;
    const buttons = own.buttons ?? [];
    // Only one of the buttons has room for its words.
    const add = (label: string, use: () => void, icon: StatusButton['icon']) =>
      buttons.push({ label, use, ...(buttons.length > 0 && { icon, title: label }) });
    if (isUnsaved && host.keep) add(t('ui.keep_as_study'), host.keep, 'plus');
    add(t('ui.back_to_game'), () => host.leave(), 'leave');
    const unsaved = t('ui.analysis.unsaved').replaceAll(' ', '\u00a0');
    const detail = isUnsaved ? `${own.detail} · ${unsaved}` : own.detail;
    return { ...own, detail, buttons };
  }

  /** Calls `exit`, but asks first if that would lose notes that the person has made. */
  async confirmExit(exit: () => void): Promise<void> {
    const { host } = this;
    this.table.flushDraft?.();
    if (this.notes.every((notes) => this.givenNotes.has(notes))) {
      exit();
      return;
    }
    this.exit = exit;
    host.announce(this.narrator.t('ui.analysis.drop'));
    // A notice would hide the answers.
    (await host.view())?.notify(null);
    (await host.view())?.querySelector<HTMLElement>('.offers button')?.focus();
  }

  private get notes(): string[] {
    return this.table.tree.nodes.filter(hasNotes).map(notesText);
  }

  protected override onEdit(): void {
    this.isEdited ||= !this.demonstrated;
    super.onEdit();
  }

  /** Plays the line of a piece of advice, unless the person takes over. */
  async demonstrate(advice: Advice): Promise<void> {
    const { table, closing } = this;
    const pause = (ms: number) => sleep(ms, closing.signal).catch(() => undefined);
    this.demonstrated = advice;
    for (const [index, move] of advice.line.entries()) {
      const { snapshot } = table;
      await pause(LINE_PAUSE_MS * Math.max(tempo().pauses, 0.3) * (index === 0 ? 0.5 : 1));
      const [seat] = seatsToAct(snapshot);
      if (closing.signal.aborted || table.snapshot !== snapshot || seat === undefined) break;
      this.commands.play(seat, move);
      // Chance has acted, so the rest of the line may not fit.
      if (table.snapshot.plies !== snapshot.plies + 1) break;
    }
    await pause(LINE_PAUSE_MS);
    this.demonstrated = undefined;
    this.host.redraw();
  }
}
