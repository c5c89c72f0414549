import { html, nothing, type TemplateResult } from 'lit';
import { TableFrame, troubleCard } from '../board/table-frame';
import type { ErrorInfo } from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import { loadGame, loadRuntime, type Game, type Runtime } from '../kit/games';
import { copyText } from '../kit/clipboard';
import { isPlainKey } from '../kit/input';
import { define } from '../kit/light-element';
import { icon, type IconName } from '../look/icons';
import { address, type Route } from '../board/routes';
import { switchField } from '../kit/fields';
import { Narrator } from '../texts/narrator';
import { commentary } from './commentary';
import { Cursor } from './cursor';
import { explorerStyles } from './explorer-styles';
import { SearchTree, type Call } from './search-tree';
import { branch, rows } from './tree-view';

/** A tree of so few calls is drawn whole. */
const SMALL_TREE = 20;
const HOME = address({ page: 'gallery' });

interface Lesson {
  narrator: Narrator;
  match: number;
  moves: string[];
  plain: SearchTree;
  pruned: SearchTree;
}

/** "How the computer thinks": minimax as a tree of little boards, call by call. */
export class PlyExplorer extends TableFrame<never> {
  static override styles = explorerStyles;

  declare route: Route & { page: 'think' };

  private loaded: { game: Game; runtime: Runtime } | undefined;
  private lesson: Lesson | undefined;
  private cursor: Cursor | undefined;
  private prunes = false;
  private trouble: ErrorInfo | null = null;
  private note = '';

  protected override firstUpdated(): void {
    void this.load();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.closeLesson();
  }

  private async load(): Promise<void> {
    const { game: id, moves } = this.route;
    try {
      const [game, runtime] = await Promise.all([loadGame(id, this.language), loadRuntime(id)]);
      this.loaded = { game, runtime };
      this.startAt(
        moves === undefined ? this.example : moves.split(',').filter((move) => move !== '-'),
      );
    } catch (thrown) {
      this.trouble = errorInfoOf(thrown);
    }
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.steps .primary')?.focus();
  }

  private get example(): string[] {
    return this.route.options ? [] : (this.loaded?.game.info.minimax_example?.split(' ') ?? []);
  }

  private closeLesson(): void {
    if (this.lesson) this.loaded?.runtime.engine.ask('close', { match: this.lesson.match });
    this.lesson = undefined;
  }

  /** Throws a CodedError, and changes nothing, if the moves are not legal or their tree is too large. */
  private startAt(moves: string[]): void {
    if (!this.loaded) return;
    const { game, runtime } = this.loaded;
    const { engine } = runtime;
    const { options } = this.route;
    const { match, setup, snapshot } = engine.ask('create', {
      game: game.info.id,
      options,
      moves: moves.join(' '),
    });
    try {
      const plain = new SearchTree(engine, match, snapshot, false);
      const pruned = new SearchTree(engine, match, snapshot, true);
      this.closeLesson();
      this.lesson = { narrator: new Narrator(game.texts, setup, []), match, moves, plain, pruned };
    } catch (thrown) {
      engine.ask('close', { match });
      throw thrown;
    }
    history.replaceState(
      null,
      '',
      address({ page: 'think', game: game.info.id, moves: moves.join(',') || '-', options }),
    );
    this.prune(this.prunes);
  }

  private tryStartAt(moves: string[]): void {
    try {
      this.startAt(moves);
    } catch (thrown) {
      this.tell(this.texts.explain(errorInfoOf(thrown)));
    }
  }

  private tell(note: string): void {
    this.note = note;
    this.requestUpdate();
  }

  /** A search that has ended is shown ended the other way too, so that the two can be compared. */
  private prune(prunes: boolean): void {
    const { lesson, cursor } = this;
    if (!lesson) return;
    const hasEnded = prunes !== this.prunes && cursor?.next === null;
    this.prunes = prunes;
    this.moveTo(new Cursor((prunes ? lesson.pruned : lesson.plain).root, hasEnded));
  }

  private moveTo(cursor: Cursor | null | undefined): void {
    if (!cursor) return;
    this.cursor = cursor;
    this.tell('');
  }

  private steps(cursor: Cursor, { plain, pruned }: Lesson) {
    const { root } = this.prunes ? pruned : plain;
    return {
      Home: cursor.previous && new Cursor(root),
      ArrowLeft: cursor.previous,
      ArrowRight: cursor.next,
      ArrowUp: cursor.over,
      End: cursor.next && new Cursor(root, true),
    };
  }

  private onKey(event: KeyboardEvent): void {
    const steps: Partial<Record<string, Cursor | null>> =
      this.cursor && this.lesson ? this.steps(this.cursor, this.lesson) : {};
    if (!(event.key in steps) || !isPlainKey(event)) return;
    event.preventDefault();
    this.moveTo(steps[event.key]);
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
    const { texts, trouble, lesson, cursor, loaded } = this;
    const { t } = texts;
    if (!lesson || !cursor || !loaded) {
      const card =
        trouble && troubleCard(texts, t('ui.explorer'), texts.explain(trouble), { home: HOME });
      return this.renderFrame(texts, card ?? nothing);
    }
    const { narrator } = lesson;
    const { root } = this.prunes ? lesson.pruned : lesson.plain;
    const choose = (call: Call) => this.moveTo(new Cursor(call, true));
    const view = { game: loaded.game, narrator, cursor, prunes: this.prunes, choose };
    const isSmall = lesson.plain.root.traced.calls <= SMALL_TREE;
    const tree = isSmall
      ? html`<ul>
          ${branch(view, root)}
        </ul>`
      : rows(view);
    const counts = {
      count: cursor.count,
      calls: root.traced.calls,
      plain: lesson.plain.root.traced.calls,
    };
    return this.renderFrame(
      texts,
      html`<div class="explorer" @keydown=${(event: KeyboardEvent) => this.onKey(event)}>
        <div class="head paper">
          <a class="button plain" aria-label=${t('ui.home')} href=${HOME}>${icon('home')}</a>
          <h2>${t('ui.explorer')}</h2>
          ${this.starts(lesson, cursor)}
        </div>
        <div class="tree" role="group" aria-label=${t('ui.explorer.tree')}>${tree}</div>
        <div class="desk paper">
          <p class="commentary" role="status">${this.note || commentary(narrator, cursor)}</p>
          ${this.stepButtons(cursor, lesson)}
          <div class="pruning">
            ${switchField(t('ui.explorer.prune'), this.prunes, (isOn) => this.prune(isOn), t(this.prunes ? 'ui.explorer.count.pruned' : 'ui.explorer.count', counts))}
          </div>
        </div>
      </div>`,
    );
  }

  private starts({ moves }: Lesson, { call }: Cursor): TemplateResult {
    const { t } = this.texts;
    const start = (name: string, to: string[]) =>
      html`<button
        class="button"
        aria-disabled=${String(to) === String(moves)}
        @click=${() => this.tryStartAt(to)}
      >
        ${t(`ui.explorer.from.${name}`)}
      </button>`;
    const copy = async () =>
      this.tell(
        t((await copyText(location.href)) ? 'ui.explorer.copied' : 'ui.explorer.not_copied'),
      );
    return html`<div class="starts">
      ${this.example.length > 0 ? start('example', this.example) : nothing} ${start('empty', [])}
      ${start('earlier', moves.slice(0, -1))} ${start('here', [...moves, ...call.moves])}
      <button class="button" @click=${copy}>${icon('copy')}${t('ui.share.copy')}</button>
    </div>`;
  }

  private stepButtons(cursor: Cursor, lesson: Lesson): TemplateResult {
    const steps = this.steps(cursor, lesson);
    const step = (key: keyof typeof steps, name: IconName) =>
      html`<button
        class="button ${key === 'ArrowRight' ? 'primary' : ''}"
        aria-disabled=${!steps[key]}
        aria-keyshortcuts=${key}
        @click=${() => this.moveTo(steps[key])}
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
