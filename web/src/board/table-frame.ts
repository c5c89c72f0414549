import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Game } from '../kit/games';
import { tempo } from '../storage/settings';
import { RootElement } from './root-element';
import { rulesPage } from '../sheets/rules-page';
import { settingsForm } from '../sheets/settings-form';
import type { SheetContent } from '../kit/board';
import { Sheets } from '../sheets/sheet';
import type { Options } from '../engine/protocol';
import type { Texts } from '../texts/texts';
import { Announcer } from './announcer';
import { submitInFrames } from './framed-forms';
import './table-view';
import type { Controls, Steward, TableHost, TableView } from './table-view';

/** "board" is whatever the game's own board has asked to show. */
export type CommonSheet = 'menu' | 'rules' | 'settings' | 'summary' | 'board';

/** What lies round a table, here or online: the wood, the sheets and the live region. */
export abstract class TableFrame<OwnSheet extends string> extends RootElement {
  protected readonly sheets = new Sheets<CommonSheet | OwnSheet>(this, () => this.focusMain());
  /** It lies outside the table, which is inert under a sheet. */
  protected readonly announcer = new Announcer(this);
  protected boardSheet: SheetContent | null = null;

  protected get tableView(): TableView | null {
    return this.renderRoot.querySelector<TableView>('ply-table');
  }

  protected get isCovered(): boolean {
    return this.sheets.current !== null;
  }

  /** Settles when the table on the screen is the one that was asked for. */
  protected async updatedView(): Promise<TableView | null> {
    this.requestUpdate();
    await this.updateComplete;
    await this.tableView?.updateComplete;
    return this.tableView;
  }

  protected focusMain(): void {
    this.tableView?.focusBoard();
  }

  protected override settingsChanged(): void {
    super.settingsChanged();
    this.tableView?.settingsChanged();
  }

  protected emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  protected renderTable(
    game: Game,
    steward: Steward,
    controls: Controls,
    onPaste?: (event: ClipboardEvent) => void,
  ): TemplateResult {
    const { sheets } = this;
    const host: TableHost = {
      controls,
      announcer: this.announcer,
      emit: (type, detail) => this.emit(type, detail),
      openSheet: (content) => {
        this.boardSheet = content;
        sheets.open('board');
      },
      closeSheet: () => sheets.close(),
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key === 'Escape' && !event.repeat && !event.defaultPrevented) sheets.open('menu');
    };
    return html`<ply-table
      ?inert=${sheets.current !== null}
      .game=${game}
      .steward=${steward}
      .isCovered=${this.isCovered}
      .host=${host}
      @keydown=${onKey}
      @paste=${onPaste}
    ></ply-table>`;
  }

  protected renderFrame(
    texts: Texts,
    content: unknown,
    onDrag?: (event: DragEvent) => void,
  ): TemplateResult {
    return html`<div
      class="frame themed wood"
      lang=${texts.language}
      dir=${texts.direction}
      data-theme=${this.shownTheme}
      style=${styleMap({ '--_movement': tempo().movement })}
      @dragover=${onDrag}
      @drop=${onDrag}
      @click=${submitInFrames}
      @keydown=${submitInFrames}
    >
      ${content} ${this.announcer.render()}
    </div>`;
  }

  protected rulesSheet(game: Game, options: Options): SheetContent {
    const { t } = game.texts;
    const title = t('ui.rules.of', { game: t('name') });
    return { title, body: rulesPage(game, options), isReading: true };
  }

  protected settingsSheet({ texts: { t }, info, ui }: Game, hasRealDice: boolean): SheetContent {
    const shown = {
      hasLanguage: !this.ownLanguage,
      hasTheme: !this.theme,
      hasDice: info.chance,
      hasRealDice,
      hasMoveNumbers: ui.board.hasMoveNumbers,
    };
    return { title: t('ui.settings'), body: settingsForm(t, shown) };
  }
}

/** In place of a table that cannot be shown. */
export function troubleCard(
  { t }: Texts,
  title: string,
  reason: string,
  ways: { retry?: (() => void) | undefined; home?: string | undefined },
): TemplateResult {
  const { retry, home } = ways;
  return html`<div class="trouble paper" role="alert">
    <h2>${title}</h2>
    <p>${reason}</p>
    ${retry ? html`<button class="button" @click=${retry}>${t('ui.retry')}</button>` : nothing}
    ${home ? html`<a class="button" href=${home}>${t('ui.home')}</a>` : nothing}
  </div>`;
}
