import { html, nothing, type TemplateResult } from 'lit';
import '../board/table-view';
import type { Controls, Session, TableHost } from '../board/controls';
import type { TableView } from '../board/table-view';
import type { MatchSetup } from '../engine/protocol';
import type { Game } from '../kit/games';
import '../sheets/rules-sheet';
import { settingsForm } from '../sheets/settings-form';
import type { SheetContent } from '../kit/board';
import { Sheets } from '../sheets/sheet';
import type { ModeHost } from './mode';

/** The sheets that every table has. "board" is one that the game's own board has opened. */
export type CommonSheet = 'menu' | 'rules' | 'settings' | 'summary' | 'board';

/** The base of modes that show a table: it renders `<ply-table>` and keeps the sheet over it. */
export abstract class TableMode<OwnSheet extends string> {
  readonly sheets: Sheets<CommonSheet | OwnSheet>;
  private boardSheet: SheetContent | null = null;

  constructor(protected readonly host: ModeHost) {
    this.sheets = new Sheets(host, () => this.focusMain());
  }

  get tableView(): TableView | null {
    return this.host.renderRoot.querySelector<TableView>('ply-table');
  }

  close(): void {
    this.sheets.hostDisconnected();
    this.host.removeController(this.sheets);
  }

  settingsChanged(): void {
    this.tableView?.settingsChanged();
  }

  /** True while bots and local clocks have to wait. */
  protected get isPaused(): boolean {
    return this.sheets.current !== null;
  }

  /** Renders the host and then the table, and returns the table's view. */
  protected async updatedView(): Promise<TableView | null> {
    this.host.requestUpdate();
    await this.host.updateComplete;
    await this.tableView?.updateComplete;
    return this.tableView;
  }

  protected focusMain(): void {
    this.tableView?.focusBoard();
  }

  protected showSheet(content: SheetContent): void {
    this.boardSheet = content;
    this.sheets.open('board');
  }

  protected renderTable(
    game: Game,
    session: Session,
    controls: Controls,
    onPaste?: (event: ClipboardEvent) => void,
  ): TemplateResult {
    const { sheets, host } = this;
    const tableHost: TableHost = {
      controls,
      announcer: host.announcer,
      emit: (type, detail) => host.emit(type, detail),
      openSheet: (content) => this.showSheet(content),
      closeSheet: () => sheets.close(),
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || event.repeat || event.defaultPrevented) return;
      // The browser would also take this key as a request to close the sheet that it opens.
      event.preventDefault();
      sheets.open('menu');
    };
    return html`<ply-table
      ?inert=${sheets.current !== null}
      .game=${game}
      .session=${session}
      .isPaused=${this.isPaused}
      .host=${tableHost}
      @keydown=${onKey}
      @paste=${onPaste}
    ></ply-table>`;
  }

  /** Returns the content of a sheet, or null if it cannot be shown now. */
  protected abstract sheetContent(
    name: Exclude<CommonSheet, 'board'> | OwnSheet,
  ): SheetContent | null;

  /** Renders the open sheet, if any. `leave` is given, or null, if there is nothing behind it. */
  protected renderSheet({ texts: { t } }: Game, leave?: (() => void) | null): unknown {
    const name = this.sheets.current;
    if (name === null) return nothing;
    const content = name === 'board' ? this.boardSheet : this.sheetContent(name);
    if (!content) return nothing;
    return leave === undefined
      ? this.sheets.render(content, t)
      : this.sheets.renderAsPage(content, t, leave);
  }

  protected rulesSheet(game: Game, setup: MatchSetup): SheetContent {
    const { t } = game.texts;
    const title = t('ui.rules.of', { game: t('name') });
    const body = html`<ply-rules-sheet
      class="wide"
      .game=${game}
      .setup=${setup}
    ></ply-rules-sheet>`;
    return { title, body, isReading: true };
  }

  protected settingsSheet(game: Game, hasRealDice: boolean): SheetContent {
    const {
      texts: { t },
      info,
      ui,
    } = game;
    const shown = {
      hasLanguage: !this.host.ownLanguage,
      hasTheme: !this.host.theme,
      hasDice: info.chance,
      hasRealDice,
      hasMoveNumbers: ui.board.hasMoveNumbers,
    };
    return { title: t('ui.settings'), body: settingsForm(t, [game], shown) };
  }
}
