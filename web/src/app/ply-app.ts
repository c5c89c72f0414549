import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { AppContext } from '../modes/app-context';
import type { MatchRecord } from '../engine/protocol';
import { errorInfoOf, codedError } from '../engine/errors';
import { gameIds, loadGame, loadRuntime, quickMatch, type Game } from '../kit/games';
import { define } from '../kit/light-element';
import { icon } from '../look/icons';
import { RootElement } from '../board/root-element';
import { tempo } from '../storage/settings';
import type { Server } from '../online/api';
import { hasMemberships, openMemberships } from '../online/memberships';
import { findServer } from '../online/server-finder';
import { address, parseRoute, type Route } from '../board/routes';
import { settingsForm } from '../sheets/settings-form';
import { Sheets } from '../sheets/sheet';
import { importedSave } from '../storage/imported-saves';
import { hasSaves, listSaves, newSaveId, removeSave, writeSave } from '../storage/saves';
import { appStyles } from './app-styles';
import './data-form';
import { embedSheet } from './embed-form';
import { gallery } from './gallery';
import type { AppHost } from './host';
import { resultsTables } from './results-table';
import { savedGames, type SavedGame } from './saved-games';

const HOME = address({ page: 'gallery' });
const SAVES_AT_FIRST = { gallery: 3, results: 12 };

const loadBoard = () =>
  Promise.all([import('../element/ply-board'), import('../modes/local/local-mode')]);

type Page = 'gallery' | 'results' | 'online';

async function openRecord(record: MatchRecord): Promise<void> {
  const saveId = newSaveId();
  writeSave(saveId, await importedSave(record.game, record));
  location.assign(address({ page: 'play', game: record.game, saveId }));
}

/** The site: a gallery, the results, online play, and a `<ply-board>` for the current game. */
export class PlyApp extends RootElement {
  static override styles = appStyles;

  host: AppHost | undefined;

  private readonly sheets = new Sheets<'settings'>(this, () => this.focusPage());
  private route: Route = { page: 'gallery' };
  private games: Game[] = [];
  private server: Server | null = null;
  /** True once the app knows if there is a server, and has the shell's texts. */
  private isReady = false;
  /** The tab title that an online table has asked for. */
  private tableTitle = '';
  private saves: SavedGame[] = [];
  private showsAllSaves = false;
  private message = '';
  /** A game that was just removed, and can still be put back. */
  private removed: SavedGame | null = null;

  private applyUpdate: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.route = parseRoute(location.hash);
    addEventListener('hashchange', () => void this.navigate());
    addEventListener('storage', () => this.readSaves());
    void this.loadRouteCode();
    void this.start();
  }

  /** Offers a new version of the app. The offer shows in the gallery, and never during a game. */
  offerUpdate(apply: () => void): void {
    this.applyUpdate = apply;
    this.requestUpdate();
  }

  protected override get preferredLanguages(): readonly string[] {
    return [this.host?.language ?? [], navigator.languages].flat();
  }

  protected override languageChanged(): void {
    void this.loadGames();
  }

  private get texts() {
    return this.shellTexts;
  }

  private async start(): Promise<void> {
    const loading = this.loadGames();
    if (!this.host) await findServer((server) => this.onServerFound(server));
    await this.shellTextsLoaded;
    this.isReady = true;
    this.requestUpdate();
    await loading;
    // The gallery does not wait for the board's code. A failure is reported when a game is opened.
    await loadBoard().catch(() => undefined);
    this.host?.ready();
  }

  private onServerFound(server: Server): void {
    this.server = server;
    this.requestUpdate();
  }

  /** Loads every game's view, and shows each as it arrives, in the order of the list. */
  private async loadGames(): Promise<void> {
    const { language } = this;
    const loadings = gameIds.map((id) => loadGame(id, language).catch(errorInfoOf));
    for (const [index, loading] of loadings.entries()) {
      const loaded = await loading;
      if (language !== this.language) return;
      if ('code' in loaded) {
        this.message = this.texts.explain(loaded);
        break;
      }
      this.games = [...this.games.slice(0, index), loaded, ...this.games.slice(index + 1)];
      this.requestUpdate();
    }
    this.readSaves();
    this.requestUpdate();
  }

  /** A page waits for all games, so that nothing shifts. A gallery with no list above it need not. */
  private canShow(page: Page): boolean {
    if (!this.isReady) return false;
    if (this.games.length === gameIds.length) return true;
    return page === 'gallery' && !hasSaves() && openMemberships().length === 0;
  }

  /** Downloads the code for the route. Its elements are already in the page, and upgrade then. */
  private async loadRouteCode(): Promise<void> {
    const { route } = this;
    const { page } = route;
    // The wasm module downloads in parallel. The element asks for it too, and reports any failure.
    if ('game' in route) loadRuntime(route.game).catch(() => undefined);
    try {
      if (page === 'play' || page === 'setup') await loadBoard();
      if (page === 'think') await import('../explorer/ply-explorer');
      else if (['online', 'invite', 'table'].includes(page) || hasMemberships()) {
        await import('../online');
      }
    } catch {
      this.route = { page: 'gallery' };
      this.message = this.texts.explain(errorInfoOf(codedError('not_downloaded')));
      this.requestUpdate();
    }
  }

  private async navigate(): Promise<void> {
    this.route = parseRoute(location.hash);
    this.tableTitle = '';
    void this.loadRouteCode();
    this.sheets.current = null;
    this.showsAllSaves = false;
    this.message = '';
    this.removed = null;
    this.readSaves();
    this.requestUpdate();
    await this.updateComplete;
    this.focusPage();
  }

  private focusPage(): void {
    this.renderRoot.querySelector<HTMLElement>('main')?.focus({ preventScroll: true });
  }

  private readSaves(): void {
    if (!this.page) return;
    const { saves, problems } = listSaves();
    this.saves = saves.flatMap(([id, save]) => {
      const game = this.games.find(({ info }) => info.id === save.record.game);
      return game ? [{ id, save, game }] : [];
    });
    if (problems.length > 0) this.message = this.texts.explain(errorInfoOf(problems[0]));
    this.requestUpdate();
  }

  private removeGame(saved: SavedGame): void {
    removeSave(saved.id);
    this.removed = saved;
    this.message = this.texts.t('ui.saved.removed');
    this.readSaves();
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>('.banner button')?.focus(),
    );
  }

  private putBack({ id, save }: SavedGame): void {
    writeSave(id, save);
    this.removed = null;
    this.message = '';
    this.readSaves();
    this.focusPage();
  }

  /** The current page, or null if a table fills the window. */
  private get page(): Page | null {
    const { page } = this.route;
    return page === 'gallery' || page === 'results' || page === 'online' ? page : null;
  }

  private get pageTitle(): string {
    const { route, texts } = this;
    if (route.page === 'results' || route.page === 'online') {
      return texts.t('ui.title', { page: texts.t(`ui.${route.page}`) });
    }
    if (route.page === 'think') return texts.t('ui.title', { page: texts.t('ui.explorer') });
    if (this.tableTitle) return texts.t('ui.title', { page: this.tableTitle });
    const game = 'game' in route && this.games.find(({ info }) => info.id === route.game);
    return game ? texts.t('ui.title', { page: game.texts.t('name') }) : texts.t('ui.brand');
  }

  protected override updated(): void {
    document.title = this.pageTitle;
    document.documentElement.lang = this.texts.language;
  }

  protected override render(): TemplateResult {
    const { route, texts, page } = this;
    return html`<div
      class="app themed ${page ? 'wood' : ''}"
      dir=${texts.direction}
      ?inert=${this.host?.isPaused}
      data-theme=${this.shownTheme}
      style=${styleMap({ '--_movement': tempo().movement })}
    >
      ${keyed(route, page ? this.renderPage(page) : this.renderTable(route))}
      ${this.sheets.current ? this.renderSettings() : nothing}
    </div>`;
  }

  private renderTable(route: Route): TemplateResult {
    return html`<main class="playing" tabindex="-1">
      <h1 class="unseen">${this.pageTitle}</h1>
      ${this.tableFor(route)}
    </main>`;
  }

  private tableFor(route: Route): unknown {
    const retitle = ({ detail }: CustomEvent<string>) => {
      this.tableTitle = detail;
      this.requestUpdate();
    };
    switch (route.page) {
      case 'table':
        return html`<ply-room
          .tableId=${route.id}
          .server=${this.server}
          @ply-title=${retitle}
        ></ply-room>`;
      case 'invite':
        return html`<ply-invite .gameId=${route.game}></ply-invite>`;
      case 'think':
        return html`<ply-explorer .route=${route}></ply-explorer>`;
      default:
        return 'game' in route && this.renderBoard(route);
    }
  }

  private renderBoard(route: Route & { game: string }): TemplateResult {
    const { game } = route;
    let saveId = 'saveId' in route ? route.saveId : undefined;
    const saveLocator = {
      find: () => saveId ?? null,
      remember: (id: string) => {
        if (id !== saveId)
          history.replaceState(null, '', address({ page: 'play', game, saveId: id }));
        saveId = id;
      },
    };
    const { host } = this;
    const context: AppContext = {
      saveLocator,
      home: HOME,
      invite: this.server ? address({ page: 'invite', game }) : undefined,
      opens: 'opens' in route ? route.opens : undefined,
      openOther: openRecord,
      embedSheet: host ? undefined : (...game) => embedSheet(...game, this.server !== null),
      onPlayState: (state) => host?.onPlayState(state),
      isPaused: host?.isPaused ?? false,
    };
    return html`<ply-board
      game=${game}
      seats=${route.page === 'play' ? (quickMatch(game)?.seats ?? nothing) : nothing}
      options=${quickMatch(game)?.options ?? nothing}
      .app=${context}
    ></ply-board>`;
  }

  private contentOf(page: Page): unknown {
    const { games, texts, server } = this;
    if (page === 'results') return [resultsTables(games, texts.t), this.savesOf(page)];
    const ownTables = html`<ply-own-tables .games=${games} .texts=${texts}></ply-own-tables>`;
    if (page === 'online') {
      return [ownTables, html`<ply-online .games=${games} .texts=${texts}></ply-online>`];
    }
    return [server && ownTables, this.savesOf(page), gallery(games, texts, server !== null)];
  }

  private renderPage(page: Page): TemplateResult {
    const { t } = this.texts;
    // Nothing is shown until the translation has loaded or failed, so English never flashes up.
    if (this.texts.language !== this.language && !this.isReady) return html``;
    const other =
      page === 'gallery'
        ? html`<a class="button" href=${address({ page: 'results' })}
            >${icon('trophy')}<span>${t('ui.results')}</span></a
          >`
        : html`<a class="button" href=${HOME}>${icon('home')}<span>${t('ui.home')}</span></a>`;
    return html`<div class="page" ?inert=${this.sheets.current !== null}>
      <header>
        <img src="icon.svg" alt="" width="48" height="48" />
        <div class="brand">
          <h1>${t('ui.brand')}</h1>
          <p>${t('ui.motto')}</p>
        </div>
        <nav>
          ${other}
          <button class="button" @click=${() => this.sheets.open('settings')}>
            ${icon('settings')}<span>${t('ui.settings')}</span>
          </button>
        </nav>
      </header>
      <main tabindex="-1">
        ${this.renderBanner()} ${this.canShow(page) ? this.contentOf(page) : nothing}
      </main>
    </div>`;
  }

  private renderBanner() {
    const { message, removed } = this;
    if (!message) return this.renderUpdateBanner();
    const putBack = (saved: SavedGame) =>
      html`<button class="button" @click=${() => this.putBack(saved)}>
        ${this.texts.t('ui.restart.regret')}
      </button>`;
    return html`<div class="banner paper" role="alert">
      <p>${message}</p>
      ${removed ? putBack(removed) : nothing}
    </div>`;
  }

  private renderUpdateBanner() {
    const { t } = this.texts;
    if (!this.applyUpdate) return nothing;
    return html`<div class="banner paper" role="status">
      <p>${t('ui.update.ready')}</p>
      <button class="button" @click=${this.applyUpdate}>${t('ui.update')}</button>
    </div>`;
  }

  /** Games in progress are in the gallery, and finished ones with the results. */
  private savesOf(page: 'gallery' | 'results'): TemplateResult {
    const { t } = this.texts;
    const saves = this.saves.filter(
      ({ save }) => !save.picture.position.result === (page === 'gallery'),
    );
    const shown = this.showsAllSaves ? saves : saves.slice(0, SAVES_AT_FIRST[page]);
    const showAll = () => {
      this.showsAllSaves = true;
      this.requestUpdate();
      this.focusPage();
    };
    const more = html`<button class="button more" @click=${showAll}>
      ${t('ui.saved.more', { count: saves.length - shown.length })}
    </button>`;
    return html`${savedGames(t(`ui.saved.${page}`), shown, (saved) => this.removeGame(saved))}
    ${shown.length < saves.length ? more : nothing}`;
  }

  private renderSettings(): TemplateResult {
    const { t } = this.texts;
    const body = html`<div class="stack">
      ${settingsForm(t)}
      <ply-data .texts=${this.texts} .onImport=${() => this.readSaves()}></ply-data>
    </div>`;
    return this.sheets.render({ title: t('ui.settings'), body }, t, () => this.sheets.close());
  }
}

define('ply-app', PlyApp);
