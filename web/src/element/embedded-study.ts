import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import { html, nothing } from 'lit';
import { CodedError, errorInfoOf } from '../engine/errors';
import { withMatch } from '../engine/matches';
import { gameFormats, type ErrorInfo, type MatchRecord, type ValidGame } from '../engine/protocol';
import type { Game, Runtime } from '../kit/games';
import type { ModeHost } from '../modes/mode';
import { StudyMode } from '../modes/study/study-mode';
import { chapterNameOf } from '../sheets/chapter-bar';
import type { MenuItem } from '../sheets/game-sheets';
import { download } from '../storage/downloads';
import { isObject, store, type Store } from '../storage/store';
import type { StudySource } from './study-source';

export { readSource } from './study-source';

export interface EmbeddedStudyRequest {
  game: Game;
  runtime: Runtime;
  source: StudySource;
  isEditable: boolean;
  hasCoach: boolean;
  /** Tells this board from the others on the site. */
  boardKey: string;
}

/** A file on another site, with a chapter for each of its games. A visitor's edits stay in their browser. */
export class EmbeddedStudy {
  readonly mode: StudyMode;

  private readonly chapters: ValidGame[];
  /** The first fault of the file. The games before and after it are shown all the same. */
  private readonly fault: ErrorInfo | undefined;
  /** Holds each edited chapter under its index, and the index of the one edited last. */
  private readonly edits: Store;
  private index = 0;
  /** The stored text of the chapter that is shown, to see when another tab has changed it. */
  private shownText: string | null = null;

  /** Throws a CodedError if the source has no game to show. */
  constructor(
    host: ModeHost,
    private readonly request: EmbeddedStudyRequest,
  ) {
    const { source, boardKey, isEditable } = request;
    this.chapters = source.games.flatMap((one) =>
      'error' in one ? (one.before_error ?? []) : one,
    );
    this.fault = source.games.find((one) => 'error' in one)?.error;
    const [first] = this.chapters;
    if (!first || (this.fault && !source.games.some((one) => 'record' in one)))
      throw new CodedError(this.fault ?? { code: 'no_games', values: {} });
    // Edits belong to the file that they were made on.
    const fileKey = bytesToHex(sha256(utf8ToBytes(source.text))).slice(0, 16);
    this.edits = store.within(`study:${boardKey}:${fileKey}:`);
    const last = Number(isEditable && this.edits.get('last'));
    this.index = this.chapters[last] ? last : 0;
    this.mode = new StudyMode(host, {
      ...request,
      ...this.chapterAt(this.index),
      onChange: (chapter, path) => this.save(chapter, path),
      extras: { header: () => this.header(), menuItems: () => this.menuItems() },
    });
    addEventListener('storage', () => this.followOtherTab(), { signal: this.mode.closed });
  }

  /** The chapter as the visitor has left it. If that cannot be read, it is the file's. */
  private chapterAt(index: number): { chapter: MatchRecord; path?: number[] } {
    const { isEditable, runtime } = this.request;
    const original = { chapter: (this.chapters[index] as ValidGame).record };
    this.shownText = isEditable ? this.edits.get(String(index)) : null;
    const stored = this.shownText && this.edits.getJson(String(index));
    if (!isObject(stored) || !Array.isArray(stored.path)) return original;
    try {
      const chapter = stored.chapter as MatchRecord;
      return withMatch(runtime.engine, chapter, () => ({ chapter, path: stored.path as number[] }));
    } catch {
      return original;
    }
  }

  private save(chapter: MatchRecord, path: number[]): void {
    const { edits, mode, index } = this;
    this.shownText = JSON.stringify({ chapter, path });
    edits.set('last', String(index));
    if (!edits.set(String(index), this.shownText)) mode.notify(mode.texts.t('ui.viewer.unsaved'));
  }

  private followOtherTab(): void {
    const { edits, index, request } = this;
    if (request.isEditable && edits.get(String(index)) !== this.shownText) this.show(index);
  }

  private show(index: number): void {
    this.mode.flush();
    const { chapter, path } = this.chapterAt(index);
    this.mode.open(chapter, path);
    this.index = index;
  }

  private header(): unknown {
    const { chapters, fault, mode } = this;
    const warning = fault ? html`<p class="footnote">${mode.texts.explain(fault)}</p>` : nothing;
    if (chapters.length === 1) return warning;
    return html`<ply-chapter-bar
        class="paper"
        .t=${mode.texts.t}
        .names=${chapters.map(({ record }) => chapterNameOf(record))}
        .current=${this.index}
        .choose=${(index: number) => this.show(index)}
      ></ply-chapter-bar
      >${warning}`;
  }

  private menuItems(): MenuItem[] {
    const { t } = this.mode.texts;
    const downloads = ['json', ...gameFormats(this.request.game.info)].map((format): MenuItem => ({
      icon: 'download',
      label: t(format === 'json' ? 'ui.download' : 'ui.download_as', {
        format: format.toUpperCase(),
      }),
      use: () => this.download(format),
    }));
    this.mode.flush();
    const discard: MenuItem = {
      icon: 'restart',
      label: t('ui.viewer.discard'),
      use: () => this.discard(),
    };
    return this.shownText === null ? downloads : [...downloads, discard];
  }

  private download(format: string): void {
    const { mode } = this;
    const { runtime, game } = this.request;
    try {
      const write = (match: number) => runtime.engine.ask('export', { match, format });
      download(game.info.id, withMatch(runtime.engine, mode.chapter(), write), format);
    } catch (thrown) {
      mode.notify(mode.texts.explain(errorInfoOf(thrown)));
    }
  }

  /** Shows the file's own chapter again. A notice offers the visitor's back. */
  private discard(): void {
    const { edits, index, mode, shownText } = this;
    const { t } = mode.texts;
    const replaceBy = (text: string | null) => {
      mode.flush();
      edits.set(String(index), text);
      this.show(index);
    };
    replaceBy(null);
    const button = { label: t('ui.viewer.bring_back'), use: () => replaceBy(shownText) };
    mode.notify(t('ui.viewer.discarded'), button);
  }
}
