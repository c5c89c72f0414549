import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { AppContext } from '../modes/app-context';
import { errorInfoOf, codedError } from '../engine/errors';
import { gameIds, loadRuntime, notDownloaded, quickMatch, type Game } from '../kit/games';
import { define } from '../kit/light-element';
import { RootElement } from '../board/root-element';
import { boardTheme, tempo } from '../storage/settings';
import type { Server } from '../online/api';
import { openMemberships } from '../online/memberships';
import { findServer } from '../online/server-finder';
import { address, parseRoute, type Route } from '../board/routes';
import { loadingBody, Sheets } from '../sheets/sheet';
import { followHistory, replaceAddress } from '../sheets/sheet-history';
import { addressLocator, type SaveLocator } from '../modes/save-locator';
import { currentProfile, hasSeatsOnline, watchProfiles } from '../storage/profiles';
import { activities } from './activities';
import type { AppSheet, appSheetBody } from './app-sheets';
import { appStyles } from './app-styles';
import { embedSheet } from './embed-form';
import { gallery } from './gallery';
import type { AppHost } from './host';
import { libraryMenu, loadLibrary } from './library-menu';
import { pageHeader } from './page-header';
import { computerResults, rivalResults } from './results-table';
import { SaveLists, type ShownList } from './save-lists';
import { colourBrowserBars } from './browser-colour';
import { problemBanner, removedBanner, savedGames, type SavesPage } from './saved-games';
import { afterOpenGame, loadViews } from './view-loading';

const HOME = address({ page: 'gallery' });

const isLocal = ({ page }: Route) => ['play', 'together', 'setup'].includes(page);

/** These pages show what belongs to one profile. */
const isPersonal = (route: Route) => isLocal(route) || route.page === 'study';

const loadBoard = () =>
  Promise.all([import('../element/ply-board'), import('../modes/local/local-mode')]);

/** Most visits open neither the settings nor the profiles, so those load after the gallery. */
const loadSheets = () => import('./app-sheets').catch(notDownloaded);

type Page = 'gallery' | 'results' | 'online' | 'studies' | 'open';

const LISTS: Record<Page, ShownList[]> = {
  gallery: ['playing'],
  results: ['finished', 'deleted'],
  online: [],
  studies: [],
  open: [],
};

/** The site: a gallery, the results, online play, and a `<ply-board>` for the current game. */
export class PlyApp extends RootElement {
  static override styles = appStyles;

  host: AppHost | undefined;

  private readonly sheets = new Sheets<AppSheet>(this, () => this.focusPage());
  private sheetBody: typeof appSheetBody | undefined;
  private route: Route = { page: 'gallery' };
  private games: Game[] = [];
  private server: Server | null = null;
  /** True once the app knows if there is a server, and has the shell's texts. */
  private isReady = false;
  /** The tab title that an online table has asked for. */
  private tableTitle = '';
  private profileId = '';
  /** Undefined while a table fills the window. */
  private lists: SaveLists | undefined;
  private saveLocator: SaveLocator | undefined;
  private message = '';

  private applyUpdate: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.profileId = currentProfile().id;
    this.openRoute();
    followHistory(() => void this.navigate());
    watchProfiles(() => this.onProfiles());
    this.addEventListener('ply-profiles', () => void this.openSheet('profiles'));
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
    await afterOpenGame(this.route);
    this.sheetBody ??= (await loadSheets().catch(() => undefined))?.appSheetBody;
  }

  private async openSheet(name: AppSheet): Promise<void> {
    this.sheets.open(name);
    try {
      this.sheetBody = (await loadSheets()).appSheetBody;
    } catch (thrown) {
      this.sheets.close();
      this.message = this.texts.explain(errorInfoOf(thrown));
    }
    this.requestUpdate();
  }

  private onServerFound(server: Server): void {
    this.server = server;
    this.requestUpdate();
  }

  /** Loads every game's view, and shows each as it arrives, in the order of the list. */
  private async loadGames(): Promise<void> {
    const { language } = this;
    // A portal is told that the app is ready only when every view has loaded, so there none waits.
    const mayGoOn = async () => (this.host ? undefined : afterOpenGame(this.route));
    for await (const loaded of loadViews(language, mayGoOn)) {
      if (language !== this.language) return;
      if ('code' in loaded) {
        this.message = this.texts.explain(loaded);
        break;
      }
      this.games = this.games.toSpliced(gameIds.indexOf(loaded.info.id), 1, loaded);
      this.requestUpdate();
    }
    this.requestUpdate();
  }

  /** A page waits for all games, so that nothing shifts. A gallery with no list above it need not. */
  private canShow(page: Page): boolean {
    if (!this.isReady || !this.lists?.isLoaded) return false;
    if (this.games.length === gameIds.length) return true;
    const hasSaves = this.lists.shown('playing').length > 0;
    return page === 'gallery' && !hasSaves && openMemberships().length === 0;
  }

  /** Downloads the code for the route. Its elements are already in the page, and upgrade then. */
  private async loadRouteCode(): Promise<void> {
    const { route } = this;
    const { page } = route;
    // The wasm module downloads in parallel. The element asks for it too, and reports any failure.
    if ('game' in route) loadRuntime(route.game).catch(() => undefined);
    try {
      if (page === 'setup') await Promise.all([loadBoard(), import('../sheets/forms')]);
      else if (isLocal(route)) await loadBoard();
      if (['studies', 'open', 'study', 'link', 'edit'].includes(page)) await loadLibrary();
      if (page === 'think') await import('../explorer/ply-explorer');
      else if (['online', 'invite', 'host', 'table'].includes(page) || hasSeatsOnline()) {
        await import('../online');
      }
    } catch {
      this.setRoute({ page: 'gallery' });
      this.message = this.texts.explain(errorInfoOf(codedError('not_downloaded')));
      this.requestUpdate();
    }
  }

  private setRoute(route: Route): void {
    this.route = route;
    this.saveLocator = undefined;
    this.lists?.close();
    this.lists = this.page ? new SaveLists(this, currentProfile(), LISTS[this.page]) : undefined;
  }

  private openRoute(): void {
    this.setRoute(parseRoute(location.hash));
    void this.loadRouteCode();
  }

  private async navigate(): Promise<void> {
    this.openRoute();
    this.tableTitle = '';
    this.sheets.current = null;
    this.message = '';
    await this.moveFocus('main');
  }

  /** When another person takes over, the page is built again, and a local game is left. */
  private onProfiles(): void {
    this.requestUpdate();
    const { id } = currentProfile();
    if (id === this.profileId) return;
    this.profileId = id;
    if (isPersonal(this.route)) replaceAddress(HOME);
    void this.navigate();
  }

  private focusPage(): void {
    this.renderRoot.querySelector<HTMLElement>('main')?.focus({ preventScroll: true });
  }

  private async moveFocus(selector: string): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  /** The current page, or null if a table fills the window. */
  private get page(): Page | null {
    const { page } = this.route;
    return page in LISTS ? (page as Page) : null;
  }

  private get pageTitle(): string {
    const { route, texts } = this;
    if (this.page && this.page !== 'gallery') {
      return texts.t('ui.title', { page: texts.t(`ui.${route.page}`) });
    }
    if (route.page === 'think') return texts.t('ui.title', { page: texts.t('ui.explorer') });
    if (this.tableTitle) return texts.t('ui.title', { page: this.tableTitle });
    const game = 'game' in route && this.games.find(({ info }) => info.id === route.game);
    return game ? texts.t('ui.title', { page: game.texts.t('name') }) : texts.t('ui.brand');
  }

  protected override updated(): void {
    document.title = this.pageTitle;
    colourBrowserBars();
    document.documentElement.lang = this.texts.language;
  }

  protected override render(): TemplateResult {
    const { route, texts, page } = this;
    return html`<div
      class="app themed ${page ? 'wood' : ''}"
      dir=${texts.direction}
      ?inert=${this.host?.isPaused}
      data-theme=${this.shownTheme}
      data-board=${boardTheme()}
      style=${styleMap({ '--_movement': tempo().movement })}
    >
      ${keyed(route, page ? this.renderPage(page) : this.renderTable(route))} ${this.renderSheet()}
    </div>`;
  }

  private renderTable(route: Route): TemplateResult {
    return html`<main class="playing" tabindex="-1" ?inert=${this.sheets.current !== null}>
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
      case 'host':
        return html`<ply-invite
          .gameId=${route.game}
          .repeats=${route.page === 'host'}
        ></ply-invite>`;
      case 'think':
        return html`<ply-explorer .route=${route}></ply-explorer>`;
      case 'study':
        return html`<ply-stored-study .route=${route} @ply-title=${retitle}></ply-stored-study>`;
      case 'link':
        return html`<ply-link .route=${route}></ply-link>`;
      case 'edit':
        return html`<ply-editor .route=${route}></ply-editor>`;
      default:
        return 'game' in route && this.renderBoard(route);
    }
  }

  private renderBoard(route: Route & { game: string }): TemplateResult {
    const { game } = route;
    const saveId = 'saveId' in route ? route.saveId : undefined;
    const { host } = this;
    const context: AppContext = {
      saveLocator: (this.saveLocator ??= addressLocator(game, saveId)),
      kind: route.page === 'setup' ? route.kind : route.page === 'play' ? 'computer' : 'together',
      repeats: route.page !== 'setup',
      home: HOME,
      invite: this.server ? address({ page: 'invite', game }) : undefined,
      embedSheet: host ? undefined : (...game) => embedSheet(...game, this.server !== null),
      loadOtherGames: () =>
        import('./other-game').then((code) => code.otherGameSheet, notDownloaded),
      libraryMenu,
      openAsStudy: async (records, path) => (await loadLibrary()).openAsStudy(records, path),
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

  private contentOf(page: Page, savesPage: SavesPage): unknown {
    const { games, texts, server } = this;
    const saves = LISTS[page].map((list) => savedGames(list, savesPage));
    if (page === 'results') {
      const { results } = savesPage.lists;
      const rivals = rivalResults(currentProfile(), games, results, texts.t);
      return [rivals, computerResults(games, results, texts.t), saves];
    }
    if (page === 'studies')
      return html`<ply-studies .games=${games} .texts=${texts}></ply-studies>`;
    if (page === 'open')
      return html`<ply-open-page .route=${this.route} .texts=${texts}></ply-open-page>`;
    const ownTables = html`<ply-own-tables .games=${games} .texts=${texts}></ply-own-tables>`;
    if (page === 'online') {
      return [ownTables, html`<ply-online .games=${games} .texts=${texts}></ply-online>`];
    }
    // Online tables are listed once the server has answered, and their row is kept free until then.
    const awaitsTables = server && openMemberships().some(([, one]) => !one.isHidden && !one.quick);
    return html`<div class="in-progress ${awaitsTables ? 'reserved' : ''}">
        ${server && ownTables} ${saves}
      </div>
      ${gallery(games, texts, server !== null)} ${activities(games, texts.t)}`;
  }

  private renderPage(page: Page): TemplateResult {
    const { lists, games } = this;
    const { t } = this.texts;
    // Nothing is shown until the translation has loaded or failed, so English never flashes up.
    if (!lists || (this.texts.language !== this.language && !this.isReady)) return html``;
    const moveFocus = (selector: string) => void this.moveFocus(selector);
    const savesPage = { lists, games, t, moveFocus };
    return html`<div class="page" ?inert=${this.sheets.current !== null}>
      ${pageHeader(t, page === 'gallery', this.server !== null, (sheet) => void this.openSheet(sheet))}
      <main tabindex="-1">
        ${problemBanner(this.message, lists, this.texts)} ${this.renderUpdateBanner()}
        ${removedBanner(savesPage)}
        ${this.canShow(page) ? this.contentOf(page, savesPage) : nothing}
      </main>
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

  private renderSheet() {
    const { texts, games, sheets } = this;
    if (sheets.current === null) return nothing;
    const close = () => sheets.close();
    // An import may bring seats, whose list is in the code for online play.
    const onImport = () => {
      if (this.lists) this.lists.removed = [];
      void this.loadRouteCode();
    };
    const title = texts.t(sheets.current === 'profiles' ? 'ui.profile.who' : 'ui.settings');
    const body = this.sheetBody?.(sheets.current, { texts, games, close, onImport });
    return sheets.render({ title, body: body ?? loadingBody }, texts.t, close);
  }
}

define('ply-app', PlyApp);
