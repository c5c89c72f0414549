import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { styleMap } from 'lit/directives/style-map.js';
import {
  levelOf,
  type Fault,
  type MatchRecord,
  type MatchSetup,
  type NewMatch,
} from '../engine/protocol';
import { faultOf } from '../engine/refusal';
import { loadGame, loadRuntime } from '../games';
import { define } from '../kit/part';
import { Surface, tempo } from '../look/surface';
import { menu, summary } from '../sheets/game-sheets';
import '../sheets/open-form';
import { rulesPage } from '../sheets/rules-page';
import { settingsForm } from '../sheets/settings-form';
import '../sheets/setup-form';
import { againstComputer, pictureOf } from '../sheets/trials';
import { Sheets, type SheetContent } from '../sheets/sheet';
import { englishTexts } from '../texts/catalogs';
import { Announcer } from './announcer';
import { boardStyles } from './board-styles';
import { pageBookmark, type Bookmark } from './bookmark';
import { tableErrands } from './errands';
import { firstSitting } from './opening';
import type { Command, Notice } from './panel';
import { Sitting, type Venue } from './sitting';
import './table-view';
import type { TableHost, TableView } from './table-view';

type SheetName = 'setup' | 'menu' | 'rules' | 'settings' | 'summary' | 'board' | 'open';

/** Changing one of these begins a new game. */
const MATCH_ATTRIBUTES = ['game', 'seats', 'options', 'position', 'moves', 'clock'] as const;

/** `<ply-board>`: one game, playable on any page. docs/embedding.md is its manual. */
export class PlyBoard extends Surface {
  static override styles = boardStyles;
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(MATCH_ATTRIBUTES.map((name) => [name, {}])),
    language: { attribute: 'lang' },
  };

  declare game: string | null | undefined;
  declare seats: string | null | undefined;
  declare options: string | null | undefined;
  declare position: string | null | undefined;
  declare moves: string | null | undefined;
  declare clock: string | null | undefined;
  declare language: string | null | undefined;

  /** For the app, which keeps its place in the address and has a gallery to go back to. */
  app: { bookmark: Bookmark; home: string } | undefined;

  private readonly sheets = new Sheets<SheetName>(this, () => this.tableView?.focusBoard());
  /** It lies outside the table, which is inert under a sheet. */
  private readonly announcer = new Announcer(this);
  /** What the game's own board has asked to show. */
  private boardSheet: SheetContent | null = null;
  private dropped: File | string | null = null;
  private bookmark: Bookmark | undefined;
  private venue: Venue | undefined;
  private sitting: Sitting | null = null;
  /** What the setup form offers while there is no game. */
  private proposed: MatchSetup | undefined;
  private trouble: Fault | null = null;
  /** Stands for the latest call of `load`, so that an earlier one can tell that it is stale. */
  private loading: object | undefined;

  private get tableView(): TableView | null {
    return this.renderRoot.querySelector<TableView>('ply-table');
  }

  private get tableHost(): TableHost {
    return {
      announcer: this.announcer,
      home: this.app?.home,
      command: (command) => this.command(command),
      challenge: (plies) => this.challenge(plies),
      emit: (type, detail) => this.emit(type, detail),
      openSheet: (content) => {
        this.boardSheet = content;
        this.sheets.open('board');
      },
      closeSheet: () => this.sheets.close(),
    };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) void this.load(true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.loading = undefined;
    this.clear();
  }

  protected override settingsChanged(): void {
    super.settingsChanged();
    this.tableView?.settingsChanged();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || MATCH_ATTRIBUTES.some((name) => changed.has(name))) {
      const attributes = [this.id, ...MATCH_ATTRIBUTES.map((name) => this[name])];
      this.bookmark = this.app?.bookmark ?? pageBookmark(attributes);
      void this.load(!this.hasUpdated);
    } else if (changed.has('language')) {
      void this.load(true);
    }
  }

  private clear(): void {
    this.sitting?.table.close();
    this.sitting = null;
    this.venue = undefined;
    this.trouble = null;
    this.sheets.current = null;
    this.requestUpdate();
  }

  private get wantedMatch(): NewMatch {
    const given = MATCH_ATTRIBUTES.flatMap((name) => (this[name] ? [[name, this[name]]] : []));
    return { game: '', ...(Object.fromEntries(given) as Partial<NewMatch>) };
  }

  private async load(mayResume: boolean): Promise<void> {
    const loading = (this.loading = {});
    this.clear();
    const { wantedMatch: match, bookmark } = this;
    const language = this.language ?? this.closest('[lang]')?.getAttribute('lang') ?? 'en';
    try {
      const [game, runtime] = await Promise.all([
        loadGame(match.game, language),
        loadRuntime(match.game),
      ]);
      if (this.loading !== loading || !this.isConnected || !bookmark) return;
      this.venue = { game, runtime, bookmark };
      const { sitting, mishap } = firstSitting(this.venue, match, mayResume);
      if (sitting) {
        await this.seat(sitting, mishap && { text: game.texts.explain(mishap) }, !!this.app);
        return;
      }
      this.proposed = pictureOf(runtime.engine, { ...game.quick, ...match }).setup;
      this.sheets.open('setup', !!this.app);
    } catch (thrown) {
      if (this.loading !== loading) return;
      this.trouble = faultOf(thrown);
      this.emit('ply-error', {
        code: this.trouble.code,
        message: this.texts.explain(this.trouble),
      });
      this.requestUpdate();
    }
  }

  private get texts() {
    return this.venue?.game.texts ?? englishTexts;
  }

  private emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  private async seat(sitting: Sitting, notice: Notice | null, takesFocus = true): Promise<void> {
    this.sitting?.table.close();
    this.sitting = sitting;
    this.sheets.current = null;
    this.requestUpdate();
    await this.updateComplete;
    await this.tableView?.updateComplete;
    this.tableView?.notify(notice);
    if (takesFocus) this.tableView?.focusBoard();
  }

  /** There is no question first, so the game that was given up can be had back for a while. */
  private restart(sitting: Sitting): void {
    const { t } = this.texts;
    const given = sitting.table.snapshot.result ? null : sitting.keepsake();
    const fresh = sitting.restarted();
    const offer = given && {
      label: t('ui.restart.regret'),
      accept: () => void this.seat(given(), null),
    };
    void this.seat(fresh, { text: t('ui.restart.done'), ...(offer && { offer }) });
  }

  private command(command: Command): void {
    const { sitting } = this;
    if (!sitting) return;
    if (command === 'restart') this.restart(sitting);
    else if (command === 'nextRound') void this.seat(sitting.nextRound(), null);
    else if (command === 'skip') sitting.table.skipToEnd();
    else this.sheets.open(command);
  }

  private adopt(venue: Venue, record: MatchRecord): void {
    const { t } = this.texts;
    const sitting = Sitting.adopt(venue, record);
    const { setup, snapshot } = sitting.table;
    const offer = {
      label: t('ui.play_on.against_computer'),
      accept: () => this.challenge(snapshot.plies),
    };
    const lacksBots = !snapshot.result && !setup.seats.some(levelOf);
    void this.seat(sitting, { text: t('ui.open.done'), ...(lacksBots && { offer }) });
  }

  private challenge(plies: number): void {
    const { venue, sitting } = this;
    if (!venue || !sitting) return;
    const { table } = sitting;
    const record = { ...table.record(), entries: table.steps.slice(0, plies) };
    void this.seat(
      Sitting.adopt(venue, againstComputer(venue.runtime.engine, record, table.setup)),
      null,
    );
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !event.repeat && !event.defaultPrevented) this.command('menu');
  }

  private offerToOpen(dropped: File | string | null): void {
    this.dropped = dropped;
    this.sheets.open('open');
  }

  /** A file that is dragged over the board may be dropped there. */
  private onDrag(event: DragEvent): void {
    if (!this.sitting || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') this.offerToOpen(event.dataTransfer.files[0] ?? null);
  }

  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain').trim();
    if (!text || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    this.offerToOpen(text);
  }

  protected override render(): TemplateResult {
    const { texts, venue, sitting, sheets } = this;
    const table = html`<ply-table
      ?inert=${sheets.current !== null}
      .game=${venue?.game}
      .sitting=${sitting}
      .isCovered=${sheets.current !== null}
      .host=${this.tableHost}
      @keydown=${(event: KeyboardEvent) => this.onKey(event)}
      @paste=${(event: ClipboardEvent) => this.onPaste(event)}
    ></ply-table>`;
    return html`<div
      class="frame themed wood"
      lang=${texts.language}
      dir=${texts.direction}
      data-theme=${this.shownTheme}
      style=${styleMap({ '--_movement': tempo().movement })}
      @dragover=${(event: DragEvent) => this.onDrag(event)}
      @drop=${(event: DragEvent) => this.onDrag(event)}
    >
      ${sitting ? keyed(venue, table) : nothing} ${this.renderSheet()} ${this.renderTrouble()}
      ${this.announcer.render()}
    </div>`;
  }

  private renderTrouble() {
    const { trouble, texts, app } = this;
    if (!trouble) return nothing;
    const retry = html`<button class="button" @click=${() => this.load(true)}>
      ${texts.t('ui.retry')}
    </button>`;
    return html`<div class="trouble paper" role="alert">
      <h2>${texts.t('ui.trouble')}</h2>
      <p>${texts.explain(trouble)}</p>
      ${trouble.code === 'not_downloaded' ? retry : nothing}
      ${app ? html`<a class="button" href=${app.home}>${texts.t('ui.home')}</a>` : nothing}
    </div>`;
  }

  private renderSheet() {
    const { venue, sheets, sitting, app } = this;
    const content = venue && sheets.current && this.sheetContent(sheets.current, venue);
    if (!content) return nothing;
    const goHome = app ? () => location.assign(app.home) : null;
    return sheets.render(content, this.texts.t, sitting ? () => sheets.close() : goHome);
  }

  private sheetContent(name: SheetName, venue: Venue): SheetContent | null {
    const { game } = venue;
    const { t } = game.texts;
    const table = this.sitting?.table;
    if (name === 'setup') {
      const body = html`<ply-setup
        .game=${game}
        .engine=${venue.runtime.engine}
        .initial=${table?.setup ?? this.proposed}
        .start=${(match: NewMatch) => this.begin(venue, match)}
      ></ply-setup>`;
      return { title: t('name'), body };
    }
    if (!table) return null;
    switch (name) {
      case 'board':
        return this.boardSheet;
      case 'rules': {
        const title = t('ui.rules.of', { game: t('name') });
        return { title, body: rulesPage(game, table.setup.options), isReading: true };
      }
      case 'summary':
        return { title: t('ui.summary'), body: summary(game, table), isReading: true };
      case 'settings': {
        const shown = {
          hasTheme: !this.theme,
          hasDice: game.info.chance,
          hasMoveNumbers: game.ui.hasMoveNumbers ?? false,
        };
        return { title: t('ui.settings'), body: settingsForm(t, shown) };
      }
      case 'open': {
        const body = html`<ply-open
          .game=${game}
          .engine=${venue.runtime.engine}
          .setup=${table.setup}
          .dropped=${this.dropped}
          .open=${(record: MatchRecord) => this.adopt(venue, record)}
        ></ply-open>`;
        return { title: t('ui.open'), body };
      }
      case 'menu': {
        const body = menu(game, table, {
          newGame: () => this.sheets.open('setup'),
          rules: () => this.sheets.open('rules'),
          settings: () => this.sheets.open('settings'),
          open: () => this.offerToOpen(null),
          ...tableErrands(game, table, this.tableView, () => this.sheets.close()),
        });
        return { title: t('name'), body };
      }
    }
  }

  /** The page's own position and moves hold for the first game, as long as they still fit. */
  private begin(venue: Venue, match: NewMatch): void {
    const { position = '', moves = '' } = this.sitting ? {} : this.wantedMatch;
    let sitting: Sitting;
    try {
      sitting = Sitting.deal(venue, { ...match, position, moves });
    } catch {
      sitting = Sitting.deal(venue, match);
    }
    void this.seat(sitting, null);
  }
}

define('ply-board', PlyBoard);
