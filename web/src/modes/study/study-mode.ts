import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { StatusButton } from '../../board/status';
import { StudySession } from '../../board/study/study-session';
import type { Path } from '../../board/study/tree';
import { studyMenu } from '../../board/table-menu';
import { errorInfoOf } from '../../engine/errors';
import type { MatchRecord } from '../../engine/protocol';
import { SearchClient } from '../../engine/search-client';
import type { SheetContent } from '../../kit/board';
import { loadGame, type Game, type Runtime } from '../../kit/games';
import { summary, type MenuItem } from '../../sheets/game-sheets';
import type { Texts } from '../../texts/texts';
import type { Mode, ModeHost } from '../mode';
import { TableMode, type CommonSheet } from '../table-mode';

/** Writing out a large tree takes a while, so `onChange` waits for a pause in the edits. */
const CHANGE_DELAY_MS = 400;
/** So many chapters keep their undo history while another one is shown. */
const MAX_SUSPENDED = 8;

/** What the opener of a study adds to its screen. */
export interface StudyExtras {
  /** Content above the moves, such as a choice of chapters. */
  header?(mode: StudyMode): unknown;
  /** The status line's headline, in place of the chapter's name. */
  title?(): string;
  /** Items for the menu, which closes before one is used. */
  menuItems?(mode: StudyMode): MenuItem[];
}

export interface StudyRequest {
  game: Game;
  runtime: Runtime;
  chapter: MatchRecord;
  /** The node to show first. Without it, that is the start. */
  path?: Path | undefined;
  isEditable: boolean;
  /** False if the engine may not be switched on. */
  hasCoach?: boolean;
  isEngineOn?: boolean;
  /** True in the app. A board on another site must not take the focus from its page. */
  takesFocus?: boolean;
  /** Gets the edited chapter soon after an edit, and always before another chapter or page is shown. */
  onChange?(chapter: MatchRecord, path: Path): void;
  extras?: StudyExtras;
}

/** Shows one chapter of a study at a time. */
export class StudyMode extends TableMode<'extra'> implements Mode {
  /** Undefined before `start`. */
  session: StudySession | undefined;

  private game: Game;
  private readonly search: SearchClient | undefined;
  private extraSheet: (() => SheetContent) | undefined;
  /** Set while `onChange` has not been told of an edit. */
  private changeTimer: number | undefined;
  /** The edited chapters that were shown before, by their records' text, the oldest first. */
  private readonly suspended = new Map<string, StudySession>();
  private readonly closing = new AbortController();

  constructor(
    host: ModeHost,
    private readonly request: StudyRequest,
  ) {
    super(host);
    const { game, runtime, hasCoach = true } = request;
    this.game = game;
    this.search = hasCoach && game.info.coach ? new SearchClient(runtime.module) : undefined;
  }

  get texts(): Texts {
    return this.game.texts;
  }

  /** Aborts when the mode is closed. */
  get closed(): AbortSignal {
    return this.closing.signal;
  }

  /** The path of the current node. */
  get path(): Path {
    return this.session?.table.path ?? [];
  }

  /** The chapter as it now is, with its whole tree. */
  chapter(): MatchRecord {
    return this.session?.table.chapter() ?? this.request.chapter;
  }

  async start(): Promise<void> {
    const { chapter, path, takesFocus } = this.request;
    this.open(chapter, path);
    const { signal } = this.closing;
    addEventListener('pagehide', () => this.flush(), { signal });
    document.addEventListener('visibilitychange', () => this.flush(), { signal });
    const view = await this.updatedView();
    if (takesFocus) view?.focusBoard();
  }

  /** Shows another chapter of the same game. Throws a CodedError, and changes nothing, if it is damaged. */
  open(chapter: MatchRecord, path?: Path): void {
    const { session: previous, suspended } = this;
    this.flush();
    const text = suspended.size > 0 ? JSON.stringify(chapter) : '';
    this.session = suspended.get(text) ?? this.newSession(chapter, path);
    suspended.delete(text);
    if (previous) {
      this.session.isEngineOn = previous.isEngineOn;
      this.suspend(previous);
    }
    this.redraw();
  }

  private suspend(session: StudySession): void {
    const { suspended } = this;
    const { table } = session;
    if (!table.canUndo && !table.canRedo) {
      session.close();
      return;
    }
    const text = JSON.stringify(table.chapter());
    session.suspend();
    suspended.get(text)?.close();
    suspended.set(text, session);
    this.closeSuspended(MAX_SUSPENDED);
  }

  private closeSuspended(keptCount = 0): void {
    for (const [text, session] of this.suspended) {
      if (this.suspended.size <= keptCount) return;
      session.close();
      this.suspended.delete(text);
    }
  }

  private newSession(chapter: MatchRecord, path: Path | undefined): StudySession {
    const { game, host, search } = this;
    const { runtime, isEditable, isEngineOn, extras } = this.request;
    const options = { chapter, path, isEditable, search, isEngineOn };
    return new StudySession(game, runtime, options, {
      redraw: () => this.redraw(),
      announce: (...parts) => host.announcer.say(...parts),
      showError: (error) => this.notify(game.texts.explain(error)),
      view: () => this.updatedView(),
      openMenu: () => this.sheets.open('menu'),
      onEdit: () => {
        clearTimeout(this.changeTimer);
        this.changeTimer = window.setTimeout(() => this.flush(), CHANGE_DELAY_MS);
      },
      header: () => extras?.header?.(this),
      title: () => extras?.title?.() ?? '',
      menuItems: () => extras?.menuItems?.(this) ?? [],
    });
  }

  /** Calls `onChange` now, if there is an edit that it has not been told of. */
  flush(): void {
    this.session?.table.flushDraft?.();
    if (this.changeTimer === undefined) return;
    clearTimeout(this.changeTimer);
    this.changeTimer = undefined;
    this.request.onChange?.(this.chapter(), this.path);
  }

  /** Opens a sheet of the opener's. `content` is called at each render, and `sheets.close` ends it. */
  openSheet(content: () => SheetContent): void {
    this.extraSheet = content;
    this.sheets.open('extra');
  }

  /** Shows a text in the status line for a few seconds. */
  notify(text: string, button?: StatusButton): void {
    // A chapter that has just been opened clears the notice when it is first drawn.
    void this.updatedView().then((view) => view?.notify({ text, button }));
  }

  /** Renders the header and the open sheet again. */
  redraw(): void {
    this.host.requestUpdate();
    this.tableView?.requestUpdate();
  }

  override close(): void {
    this.flush();
    super.close();
    this.closing.abort();
    this.session?.close();
    this.session = undefined;
    this.closeSuspended();
    this.search?.close();
  }

  languageChanged(): void {
    const { language } = this.host;
    loadGame(this.game.info.id, language)
      .then((game) => {
        if (!this.session || this.host.language !== language) return;
        this.game = game;
        this.open(this.chapter(), this.path);
        // Their words are in the old language.
        this.closeSuspended();
      })
      .catch((thrown: unknown) => this.notify(this.texts.explain(errorInfoOf(thrown))));
  }

  render(): unknown {
    const { game, session } = this;
    if (!session) return nothing;
    // Chapters may differ in their options, for which a board is made once.
    const key = `${game.texts.language} ${JSON.stringify(session.table.setup.options)}`;
    return html`${keyed(key, this.renderTable(game, session, session))} ${this.renderSheet(game)}`;
  }

  protected sheetContent(name: Exclude<CommonSheet, 'board'> | 'extra'): SheetContent | null {
    const { game, session, sheets } = this;
    if (!session) return null;
    const { table } = session;
    switch (name) {
      case 'extra':
        return this.extraSheet?.() ?? null;
      case 'rules':
        return this.rulesSheet(game, table.setup);
      case 'settings':
        return this.settingsSheet(game, false);
      case 'summary':
        return { title: game.texts.t('ui.summary'), body: summary(game, table), isReading: true };
      case 'menu': {
        const host = {
          view: this.tableView,
          open: (sheet: CommonSheet) => sheets.open(sheet),
          close: () => sheets.close(),
        };
        return { title: game.texts.t('name'), body: studyMenu(game, table, host) };
      }
    }
  }
}
