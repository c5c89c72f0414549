import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { MatchRecord, MatchSetup, ValidGame } from '../engine/protocol';
import { errorInfoOf, codedError } from '../engine/errors';
import { gameIds, loadGame, loadRuntime, type Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import {
  findGames,
  findGamesOfAny,
  RecordError,
  type FoundGames,
  type Source,
} from '../storage/game-files';
import { joinSentences, type Texts } from '../texts/texts';
import { warningLines } from '../texts/warnings';
import { encodingField, encodingWarnings } from './encoding-field';
import { alertBox, switchField } from '../kit/fields';
import { needsAttention } from './found-games';
import type { GameToOpen } from '../storage/imported-saves';
import { againstComputer } from '../table/previews';

const LIMIT_CODES = ['too_large', 'too_many_games'];

const openStyles = css`
  textarea.entry {
    width: 100%;
    height: 84px;
    padding: 8px 10px;
    direction: ltr;
    resize: vertical;
  }
  ply-open h3 {
    overflow-wrap: anywhere;
  }
`;

/** The result of reading a source: its games and the game to which they belong, or an error. */
type Reading = { found: FoundGames; game: Game } | { problem: string };

const recordsIn = (found: FoundGames | undefined) =>
  found?.games.flatMap((game) => ('record' in game ? game.record : [])) ?? [];

/** `notice` is for the status line. If it is null, the sheet stays open and a later call replaces the game. */
export type OpenRecord = (game: GameToOpen, notice: string | null) => void;

/**
 * Opens a game from a file or from pasted text. If there are several, the person picks one. A single
 * game opens at once, and the sheet stays open over it if there are warnings to read.
 */
export class OpenForm extends LightElement {
  static override styles = [openStyles];
  static override properties: PropertyDeclarations = {
    dropped: { attribute: false },
    reading: { state: true },
    isBusy: { state: true },
    isAgainstComputer: { state: true },
  };

  declare texts: Texts;
  /** The game on the table, if there is one. */
  declare game: Game | undefined;
  /** The setup of the current game. A bare list of moves is read under its options. */
  declare setup: MatchSetup | undefined;
  /** A file that was dropped on the board, or text that was pasted there. */
  declare dropped: Source | null;
  declare open: OpenRecord;
  /** Opens a record of another game, if the page can do that. */
  declare openOther: ((game: GameToOpen) => Promise<void>) | undefined;
  /** Opens games as the chapters of a study, if the page can do that. */
  declare openStudy: ((records: MatchRecord[]) => unknown) | undefined;
  /** True if even a single game is to be a chapter. */
  declare isForStudy: boolean | undefined;
  declare private reading: Reading | undefined;
  declare private isBusy: boolean | undefined;
  declare private isAgainstComputer: boolean | undefined;

  private source: Source | undefined;
  /** The encoding that the person chose, or empty to detect it. */
  private encoding = '';
  /** Counts the calls of `read`, so that a slow one can tell that it is stale. */
  private reads = 0;

  /** `mayClose` is false while the person is trying encodings. */
  private async read(source: Source, mayClose: boolean): Promise<void> {
    const count = (this.reads += 1);
    this.source = source;
    this.isBusy = true;
    const reading = await this.readingOf(source);
    if (count !== this.reads || !this.isConnected) return;
    this.isBusy = false;
    const found = 'found' in reading ? reading.found : undefined;
    if (found && mayClose && (await this.openAtOnce(found))) return;
    this.reading = reading;
    const single = found && this.singleGameIn(found);
    if (single) await this.choose(single, null);
  }

  /** Returns false if there is something to read or to choose first. */
  private async openAtOnce(found: FoundGames): Promise<boolean> {
    const { games, decoded, isStudy } = found;
    const [first] = games;
    if (encodingWarnings(this.texts, decoded).length > 0 || games.some(needsAttention))
      return false;
    if (!first || 'error' in first) return false;
    if (this.openStudy && (this.isForStudy || isStudy || first.record.tags?.StudyName))
      await this.chooseChapters(recordsIn(found));
    else if (this.singleGameIn(found) || (!this.setup && games.length === 1))
      await this.choose(first);
    else return false;
    return true;
  }

  private async readingOf(source: Source): Promise<Reading> {
    const { setup, encoding, texts } = this;
    try {
      if (typeof source === 'string' && source.trim() === '') throw codedError('nothing_pasted');
      const others = this.openOther ? gameIds.filter((id) => id !== setup?.game) : [];
      const found = await (setup
        ? findGames(source, setup, others, encoding)
        : findGamesOfAny(source, encoding));
      const own = found.game === setup?.game ? this.game : undefined;
      return { found, game: own ?? (await loadGame(found.game, texts.language)) };
    } catch (thrown) {
      // An illegal move in a link is explained with the texts of its own game.
      const loading = thrown instanceof RecordError && loadGame(thrown.game, texts.language);
      const owner = loading ? await loading.catch(() => undefined) : undefined;
      return { problem: this.explain(thrown, owner?.texts) };
    }
  }

  private explain(thrown: unknown, texts = this.texts): string {
    const error = errorInfoOf(thrown);
    const advice = LIMIT_CODES.includes(error.code) ? texts.t('ui.open.split') : '';
    return this.refusedBecause(joinSentences([texts.explain(error), advice]));
  }

  private refusedBecause(reason: string): string {
    const { source } = this;
    if (!(source instanceof File)) return reason;
    return this.texts.t('ui.document.refused', { file: source.name, reason });
  }

  /** The only game of a source, if it is valid and is of the current game. */
  private singleGameIn({ game, games }: FoundGames) {
    const [only] = games;
    const isForTable = game === this.setup?.game && !this.isForStudy;
    return games.length === 1 && only && 'record' in only && isForTable ? only : null;
  }

  private async choose(
    { record, setup, result }: ValidGame,
    notice: string | null = 'ui.open.done',
  ) {
    if (this.isForStudy) return this.chooseChapters([record]);
    const isOwn = setup.game === this.setup?.game;
    try {
      const { engine } = await loadRuntime(setup.game);
      const isRetry = this.isAgainstComputer === true && !result;
      const earlier = (isOwn ? this.setup : undefined) ?? setup;
      const wanted = {
        record: isRetry ? againstComputer(engine, record, earlier) : record,
        isRetry,
      };
      if (isOwn) this.open(wanted, notice && this.texts.t(notice));
      else await this.openOther?.(wanted);
    } catch (thrown) {
      this.reading = { problem: this.explain(thrown) };
    }
  }

  private async chooseChapters(records: MatchRecord[]): Promise<void> {
    try {
      await this.openStudy?.(records);
    } catch (thrown) {
      this.reading = { problem: this.explain(thrown) };
    }
  }

  /** An encoding that was chosen for the last file is not used for this one. */
  private async readFile(file: File): Promise<void> {
    if (this.source instanceof File) this.encoding = '';
    await this.read(file, true);
  }

  private chooseEncoding(encoding: string): void {
    this.encoding = encoding;
    if (this.source instanceof File) void this.read(this.source, false);
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    const { dropped } = this;
    if (!changed.has('dropped') || !dropped) return;
    void (typeof dropped === 'string' ? this.read(dropped, true) : this.readFile(dropped));
  }

  /** The games to pick from. A single invalid game has no list, so that pasted text can be corrected. */
  private get listed() {
    const { reading } = this;
    if (!reading || 'problem' in reading) return null;
    const { games } = reading.found;
    return games.length === 1 && games.every((game) => 'error' in game) ? null : reading;
  }

  /** True for a list from pasted text, or from a file that was detected as valid Unicode. */
  private get isEncodingCertain(): boolean {
    if (!this.listed) return false;
    const { decoded } = this.listed.found;
    if (!decoded) return true;
    return !this.encoding && decoded.encoding.startsWith('utf') && !decoded.hasBadBytes;
  }

  private get messages(): string[] {
    const { reading } = this;
    if (!reading) return [];
    if ('problem' in reading) return [reading.problem];
    const { games, decoded } = reading.found;
    const { texts } = reading.game;
    const { t } = texts;
    const aboutFile = [
      ...(!this.setup || reading.found.game === this.setup.game
        ? []
        : [t('ui.open.other', { game: t('name') })]),
      ...encodingWarnings(texts, decoded),
    ];
    const warnings = games.flatMap((game) => game.warnings ?? []);
    const errors = games.flatMap((game) => ('error' in game ? [game.error] : []));
    if (games.length === 1) {
      const errorLines = errors.map((error) => this.refusedBecause(texts.explain(error)));
      return [...errorLines, ...aboutFile, ...warningLines(texts, warnings)];
    }
    // Each game's own error and warnings are in its row.
    const warned = games.filter(needsAttention).length - errors.length;
    return [
      ...aboutFile,
      ...(errors.length > 0 ? [t('ui.open.errors', { count: errors.length })] : []),
      ...(warned > 0 ? [t('ui.open.warnings', { count: warned })] : []),
    ];
  }

  protected override render(): TemplateResult {
    const { listed } = this;
    const { texts } = this;
    const playOn = switchField(
      texts.t('ui.open.against_computer'),
      this.isAgainstComputer ?? false,
      (isOn) => (this.isAgainstComputer = isOn),
      texts.t('ui.open.against_computer.about'),
    );
    const encodings = this.isEncodingCertain
      ? nothing
      : encodingField(texts, this.encoding, (encoding) => this.chooseEncoding(encoding));
    const list =
      listed &&
      html`<ply-found
        .game=${listed.game}
        .games=${listed.found.games}
        .choose=${(game: ValidGame) => this.choose(game)}
      ></ply-found>`;
    const single = listed && this.singleGameIn(listed.found);
    const goToGame =
      single &&
      html`<button class="button primary" @click=${() => this.choose(single)}>
        ${texts.t('ui.open.onward')}
      </button>`;
    // The alert and the encoding field keep their places in the template, so that they keep the focus.
    return html`<div class="stack" aria-busy=${this.isBusy ?? false}>
      ${this.isForStudy ? nothing : playOn}
      ${listed ? this.renderHeading(listed.found, listed.game) : this.renderSources()}
      ${alertBox(this.messages)} ${this.renderValidMoves()} ${encodings} ${this.renderOpenAll()}
      ${list} ${goToGame}
    </div>`;
  }

  private renderHeading(found: FoundGames, { texts: { t } }: Game): TemplateResult {
    const count = found.games.length;
    const titleForOne = this.singleGameIn(found) ? t('ui.open.is_open') : t('name');
    return html`<h3 tabindex="-1">${count > 1 ? t('ui.open.pick', { count }) : titleForOne}</h3>`;
  }

  private renderOpenAll() {
    const records = recordsIn(this.listed?.found);
    if (!this.openStudy || records.length < 2) return nothing;
    return html`<button class="button primary" @click=${() => this.chooseChapters(records)}>
      ${this.texts.t('ui.open.as_chapters')}
    </button>`;
  }

  /** Offers the moves before the error, if the source has one game and that is invalid. */
  private renderValidMoves() {
    const { reading } = this;
    const [only] = reading && 'found' in reading && !this.listed ? reading.found.games : [];
    const before = only && 'error' in only ? only.before_error : undefined;
    if (!before) return nothing;
    return html`<button class="button before-error" @click=${() => this.choose(before)}>
      ${this.texts.t('ui.open.before_error')}
    </button>`;
  }

  private renderSources(): TemplateResult {
    const { t } = this.texts;
    const names = (this.game?.info.formats ?? []).map((name) => name.toUpperCase());
    const formats = this.texts.conjoin(names, 'disjunction');
    const onSubmit = (event: SubmitEvent) => {
      event.preventDefault();
      void this.read(this.querySelector('textarea')?.value ?? '', true);
    };
    const onFile = async ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const file = input.files?.[0];
      if (file) await this.readFile(file);
      input.value = '';
    };
    return html`<form class="stack" @submit=${onSubmit}>
      <label>
        <div class="field-label">
          ${t(formats ? 'ui.open.paste_formats' : 'ui.open.paste', { formats })}
        </div>
        <textarea
          class="entry"
          spellcheck="false"
          autocapitalize="off"
          .defaultValue=${typeof this.dropped === 'string' ? this.dropped : ''}
        ></textarea>
      </label>
      <div class="menu">
        <button class="button primary">${icon('forward')}${t('ui.open.pasted')}</button>
        <button
          type="button"
          class="button"
          @click=${() => this.querySelector<HTMLElement>('[type=file]')?.click()}
        >
          ${icon('upload')}${t(this.isBusy ? 'ui.open.reading' : 'ui.open.file')}
        </button>
      </div>
      <input type="file" hidden @change=${onFile} />
    </form>`;
  }

  protected override updated(changed: Map<string, unknown>): void {
    if (!changed.has('reading')) return;
    // The button that had the focus may have gone.
    if (!this.hasFocus) this.querySelector('h3')?.focus({ preventScroll: true });
    for (const selector of ['.before-error', '[role=alert]:not(:empty)']) {
      this.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
    }
  }
}

define('ply-open', OpenForm);
