import { html, nothing, type TemplateResult } from 'lit';
import { TableFrame, errorCard } from '../board/table-frame';
import type { ErrorInfo, MatchSetup } from '../engine/protocol';
import { CodedError, errorInfoOf } from '../engine/errors';
import { SearchClient } from '../engine/search-client';
import { loadGame, loadRuntime, type Game, type Runtime } from '../kit/games';
import { copyText } from '../kit/clipboard';
import { isPlainKey } from '../kit/input';
import { define } from '../kit/light-element';
import { icon, type IconName } from '../look/icons';
import { address, type ExplorerRoute, type ExplorerStep } from '../board/routes';
import { replaceAddress } from '../sheets/sheet-history';
import { switchField } from '../kit/fields';
import { Narrator } from '../texts/narrator';
import { commentary } from './commentary';
import { Cursor } from './cursor';
import { explorerStyles } from './explorer-styles';
import { Call, type Tracer } from './search-tree';
import { branch, rows } from './tree-view';

/** A tree with at most this many calls is drawn whole. */
const SMALL_TREE = 20;
/** Browsers limit how often the address may change, and a held key would exceed that. */
const ADDRESS_DELAY_MS = 150;
const HOME = address({ page: 'gallery' });

/** The searches of one position, without and with alpha-beta. */
interface Searches {
  setup: MatchSetup;
  options: string | undefined;
  moves: string[];
  plain: Call;
  pruned: Call;
}

/** "How the computer thinks": minimax as a tree of little boards, call by call. */
export class PlyExplorer extends TableFrame {
  static override styles = explorerStyles;

  declare route: ExplorerRoute;

  private loaded: { game: Game; runtime: Runtime; search: SearchClient } | undefined;
  private searches: Searches | undefined;
  private cursor: Cursor | undefined;
  private prunes = false;
  private error: ErrorInfo | null = null;
  private note = '';
  private actions = Promise.resolve();
  private addressTimer: number | undefined;
  private readonly removed = new AbortController();

  protected override firstUpdated(): void {
    void this.load();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.removed.abort();
    clearTimeout(this.addressTimer);
    this.loaded?.search.close();
  }

  protected override languageChanged(): void {
    this.enqueue(async () => {
      if (this.loaded) this.loaded.game = await loadGame(this.route.game, this.language);
      this.showNote('');
    });
  }

  private async load(): Promise<void> {
    const { game: id } = this.route;
    try {
      const [game, runtime] = await Promise.all([loadGame(id, this.language), loadRuntime(id)]);
      this.loaded = { game, runtime, search: new SearchClient(runtime.module) };
      await this.openRoute(game);
    } catch (thrown) {
      if (!this.removed.signal.aborted) this.error = errorInfoOf(thrown);
    }
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.steps .primary')?.focus();
  }

  /** Opens the position and the step of the link, or the example if that tree is too large. */
  private async openRoute(game: Game): Promise<void> {
    const { options, moves = options ? [] : this.example, step } = this.route;
    try {
      await this.startAt(moves, options);
    } catch (thrown) {
      const isTooLarge = thrown instanceof CodedError && thrown.info.code === 'tree_too_large';
      if (!isTooLarge || this.example.length === 0) throw thrown;
      await this.startAt(this.example, undefined);
      this.showNote(game.texts.t('ui.explorer.too_large'));
      return;
    }
    if (step) await this.goTo(step);
  }

  /** The example's moves, which are played under the game's default options. */
  private get example(): string[] {
    return this.loaded?.game.info.minimax_example?.split(' ') ?? [];
  }

  /** The address of the step on screen. */
  private get link(): string {
    const { searches, cursor, prunes } = this;
    const step = cursor && { prunes, call: cursor.call.moves, hasReturned: cursor.hasReturned };
    return address({ ...this.route, moves: searches?.moves, options: searches?.options, step });
  }

  private async goTo({ prunes, call, hasReturned }: ExplorerStep): Promise<void> {
    this.prunes = prunes;
    const root = prunes ? this.searches?.pruned : this.searches?.plain;
    if (root) await this.moveTo(new Cursor(await root.descendant(call), hasReturned));
  }

  private setCursor(cursor: Cursor): void {
    this.cursor = cursor;
    this.showNote('');
    clearTimeout(this.addressTimer);
    const writeAddress = () => replaceAddress(this.link);
    if (this.isConnected) this.addressTimer = window.setTimeout(writeAddress, ADDRESS_DELAY_MS);
  }

  /** Rejects, and changes nothing, if the moves are not legal or their tree is too large. */
  private async startAt(moves: string[], options: string | undefined): Promise<void> {
    if (!this.loaded) return;
    const { game, runtime, search } = this.loaded;
    const { engine } = runtime;
    const { match, setup, snapshot } = engine.ask('create', {
      game: game.info.id,
      options,
      moves: moves.join(' '),
    });
    const record = engine.ask('record', { match });
    engine.ask('close', { match });

    const trace: Tracer = (request) => search.trace(record, request, this.removed.signal);
    const plain = await Call.root(trace, snapshot, false);
    const pruned = await Call.root(trace, snapshot, true);
    if (plain.traced.calls <= SMALL_TREE) {
      await plain.expandAll();
      await pruned.expandAll();
    }
    this.searches = { setup, options, moves, plain, pruned };
    this.prune(this.prunes);
  }

  /** Runs an action after those before it, so that no key is lost while a call is being traced. */
  private enqueue(action: () => Promise<void> | void): void {
    this.actions = this.actions.then(action).catch((thrown: unknown) => {
      if (!this.removed.signal.aborted) this.showNote(this.texts.explain(errorInfoOf(thrown)));
    });
  }

  private showNote(note: string): void {
    this.note = note;
    this.requestUpdate();
  }

  /** If the cursor is at the end of one search, it goes to the end of the other, for comparison. */
  private prune(prunes: boolean): void {
    const { searches, cursor } = this;
    if (!searches) return;
    const hasEnded = prunes !== this.prunes && cursor?.next === null;
    this.prunes = prunes;
    this.setCursor(new Cursor(prunes ? searches.pruned : searches.plain, hasEnded));
  }

  private async moveTo(cursor: Cursor | null | undefined): Promise<void> {
    if (!cursor) return;
    await cursor.call.expand();
    this.setCursor(cursor);
  }

  /** The cursor that each key leads to. */
  private get steps(): Partial<Record<string, Cursor | null>> {
    const { cursor, searches } = this;
    if (!cursor || !searches) return {};
    const root = this.prunes ? searches.pruned : searches.plain;
    return {
      Home: cursor.previous && new Cursor(root),
      ArrowLeft: cursor.previous,
      ArrowRight: cursor.next,
      ArrowUp: cursor.over,
      End: cursor.next && new Cursor(root, true),
    };
  }

  private step(key: string): void {
    this.enqueue(() => this.moveTo(this.steps[key]));
  }

  private onKey(event: KeyboardEvent): void {
    if (!(event.key in this.steps) || !isPlainKey(event)) return;
    event.preventDefault();
    this.step(event.key);
  }

  private get texts() {
    return this.loaded?.game.texts ?? this.shellTexts;
  }

  protected override updated(): void {
    const current = this.renderRoot.querySelector<HTMLElement>('[aria-current]');
    current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    // The call that had the focus may have been folded away.
    if (document.activeElement === document.body) current?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { texts, error, searches, cursor, loaded } = this;
    const { t } = texts;
    if (!searches || !cursor || !loaded) {
      const card =
        error && errorCard(texts, t('ui.explorer'), texts.explain(error), { home: HOME });
      return this.renderFrame(texts, card ?? nothing);
    }
    const narrator = new Narrator(texts, searches.setup, []);
    const root = this.prunes ? searches.pruned : searches.plain;
    const choose = (call: Call) => this.enqueue(() => this.moveTo(new Cursor(call, true)));
    const view = { game: loaded.game, narrator, cursor, prunes: this.prunes, choose };
    const isSmall = searches.plain.traced.calls <= SMALL_TREE;
    const tree = isSmall
      ? html`<ul>
          ${branch(view, root)}
        </ul>`
      : rows(view);
    const counts = {
      count: cursor.count,
      calls: root.traced.calls,
      plain: searches.plain.traced.calls,
    };
    return this.renderFrame(
      texts,
      html`<div class="explorer" @keydown=${(event: KeyboardEvent) => this.onKey(event)}>
        <div class="head paper">
          <a class="button plain" aria-label=${t('ui.home')} href=${HOME}>${icon('home')}</a>
          <h2>${t('ui.explorer')}</h2>
          ${this.startButtons(searches, cursor)}
        </div>
        <div class="tree" role="group" aria-label=${t('ui.explorer.tree')}>${tree}</div>
        <div class="toolbox paper">
          <p class="commentary" role="status">${this.note || commentary(narrator, cursor)}</p>
          ${this.stepButtons()}
          <div class="pruning">
            ${switchField(t('ui.explorer.prune'), this.prunes, (isOn) => this.enqueue(() => this.prune(isOn)), t(this.prunes ? 'ui.explorer.count.pruned' : 'ui.explorer.count', counts))}
          </div>
        </div>
      </div>`,
    );
  }

  private startButtons({ moves, options }: Searches, { call }: Cursor): TemplateResult {
    const { t } = this.texts;
    const start = (name: string, to: string[], under: string | undefined) =>
      html`<button
        class="button"
        aria-disabled=${String(to) === String(moves) && under === options}
        @click=${() => this.enqueue(() => this.startAt(to, under))}
      >
        ${t(`ui.explorer.from.${name}`)}
      </button>`;
    const copy = async () => {
      const isCopied = await copyText(new URL(this.link, location.href).href);
      this.showNote(t(isCopied ? 'ui.explorer.copied' : 'ui.explorer.not_copied'));
    };
    return html`<div class="starts">
      ${this.example.length > 0 ? start('example', this.example, undefined) : nothing}
      ${start('empty', [], options)} ${start('earlier', moves.slice(0, -1), options)}
      ${start('here', [...moves, ...call.moves], options)}
      <button class="button" @click=${copy}>${icon('copy')}${t('ui.share.copy')}</button>
    </div>`;
  }

  private stepButtons(): TemplateResult {
    const { steps } = this;
    const step = (key: string, name: IconName) =>
      html`<button
        class="button ${key === 'ArrowRight' ? 'primary' : ''}"
        aria-disabled=${!steps[key]}
        aria-keyshortcuts=${key}
        data-repeatable=${key}
        @click=${() => this.step(key)}
      >
        ${icon(name)}${this.texts.t(`ui.explorer.step.${name}`)}
      </button>`;
    return html`<div class="steps">
      ${step('Home', 'first')} ${step('ArrowLeft', 'back')} ${step('ArrowRight', 'forward')}
      ${step('ArrowUp', 'over')} ${step('End', 'last')}
    </div>`;
  }
}

define('ply-explorer', PlyExplorer);
