import { html, nothing } from 'lit';
import { address, type StudyRoute } from '../board/routes';
import { codedError } from '../engine/errors';
import type { MatchRecord } from '../engine/protocol';
import type { Game, Runtime } from '../kit/games';
import { define } from '../kit/light-element';
import { icon } from '../look/icons';
import type { StudyMode } from '../modes/study/study-mode';
import '../sheets/chapter-bar';
import type { MenuItem } from '../sheets/game-sheets';
import '../sheets/open-form';
import { replaceAddress } from '../sheets/sheet-history';
import { shownName } from './chapter-list';
import { ChapterPage } from './chapter-page';
import { lineOf, ownStudies, pictureAt } from './chapters';
import { StudyDocument, type Reason } from './study-document';

const STUDIES = address({ page: 'studies' });

/** One of the open profile's studies. Every edit is stored. */
export class StoredStudyPage extends ChapterPage {
  declare route: StudyRoute;

  private open: { document: StudyDocument; game: Game; runtime: Runtime } | undefined;

  protected async start(game: Game, runtime: Runtime): Promise<void> {
    const { id, chapter } = this.route;
    const host = {
      redraw: () => this.redraw(),
      flush: () => this.mode?.flush(),
      show: (reason: Reason) => this.showChapter(reason),
      fail: (thrown: unknown) => void this.attempt(() => Promise.reject(thrown as Error)),
    };
    this.open?.document.close();
    const document = await StudyDocument.open(ownStudies(), runtime.engine, host, id, chapter);
    this.open = { document, game, runtime };
    if (!this.isConnected) {
      document.close();
      return;
    }
    if (document.study.game !== game.info.id) throw codedError('study_missing');
    await this.show(game, runtime, {
      chapter: document.chapter.record,
      path: document.lastPath,
      onChange: (record, path) => document.edit(record, path),
    });
    this.redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.open?.document.close();
  }

  private redraw(): void {
    this.mode?.redraw();
    this.emit('ply-title', this.studyName);
  }

  private showChapter(reason: Reason): void {
    const { mode, open } = this;
    if (!mode?.session || !open) return;
    const { chapter, index, entries, lastPath } = open.document;
    const { t } = mode.texts;
    mode.open(chapter.record, reason === 'chosen' ? lastPath : mode.path);
    replaceAddress(address({ ...this.route, chapter: chapter.id }));
    if (reason === 'copied') mode.notify(t('ui.chapter.clashed'));
    if (reason !== 'chosen') return;
    this.announcer.say(t('ui.chapter.numbered', { number: index + 1 }), entries[index]?.name ?? '');
  }

  protected record(mode: StudyMode): MatchRecord {
    mode.flush();
    return this.open?.document.record ?? mode.chapter();
  }

  protected override get readAll() {
    const document = this.open?.document;
    return document && document.entries.length > 1 ? () => document.allRecords() : undefined;
  }

  protected override get studyName(): string {
    return this.open?.document.study.name ?? '';
  }

  protected override get studyId(): string {
    return this.route.id;
  }

  protected header(mode: StudyMode): unknown {
    if (!this.open) return nothing;
    const { document } = this.open;
    const { entries, store } = document;
    const { t } = mode.texts;
    const problem = store.games.savingProblem;
    const warning =
      problem &&
      html`<p class="chapter-unsaved message" role="alert">
        ${t(`ui.library.unsaved.${problem}`)}
      </p>`;
    return html`<div class="chapter-head paper">
        ${this.backLink(STUDIES, t('ui.studies'))}
        <ply-chapter-bar
          .t=${t}
          .names=${entries.map((entry) => shownName(entry, t))}
          .current=${document.index}
          .choose=${(index: number) => document.choose(entries[index]?.id ?? '')}
        ></ply-chapter-bar>
        <button
          class="button plain"
          aria-label=${t('ui.chapter.list')}
          title=${t('ui.chapter.list')}
          @click=${() => this.openChapters(mode)}
        >
          ${icon('moves')}
        </button>
      </div>
      ${warning}`;
  }

  protected ownItems(mode: StudyMode): MenuItem[] {
    const { t } = mode.texts;
    return [
      { icon: 'home', label: t('ui.studies'), use: () => location.assign(STUDIES) },
      { icon: 'moves', label: t('ui.chapter.list'), use: () => this.openChapters(mode) },
    ];
  }

  private openChapters(mode: StudyMode): void {
    if (!this.open) return;
    const { document } = this.open;
    const choose = (id: string) => {
      document.choose(id);
      mode.sheets.close();
    };
    mode.openSheet(() => ({
      title: mode.texts.t('ui.chapter.list'),
      body: html`<ply-chapter-list
        .t=${mode.texts.t}
        .document=${document}
        .additions=${this.additions(mode)}
        .choose=${choose}
      ></ply-chapter-list>`,
    }));
  }

  /** A new chapter has the rules of the open one. */
  private additions(mode: StudyMode): MenuItem[] {
    if (!this.open) return [];
    const { document, runtime } = this.open;
    const game = { ...this.open.game, texts: mode.texts };
    const { t } = game.texts;
    const add = (records: MatchRecord[]) => {
      document.add(records);
      mode.sheets.close();
    };
    const addAt = (position: string | undefined) => () =>
      void this.attempt(() => add([{ ...lineOf(document.chapter.record, []), position }]));
    const fromFile = () => {
      const body = html`<ply-open
        .game=${game}
        .texts=${game.texts}
        .setup=${pictureAt(runtime.engine, document.chapter.record, []).setup}
        .openStudy=${add}
        .isForStudy=${true}
      ></ply-open>`;
      // The sheet is made anew, so that the focus moves into it.
      mode.sheets.close();
      void this.updateComplete.then(() =>
        mode.openSheet(() => ({ title: t('ui.chapter.add'), body })),
      );
    };
    const position = mode.session?.table.snapshot.position;
    const edit = () => this.editPosition(mode, game, runtime);
    const withPositions: MenuItem[] = position
      ? [
          { icon: 'copy', label: t('ui.link.of.position'), use: addAt(position) },
          { icon: 'pen', label: t('ui.edit_position'), use: edit },
        ]
      : [];
    return [
      { icon: 'restart', label: t('ui.editor.start'), use: addAt(undefined) },
      ...withPositions,
      { icon: 'upload', label: t('ui.chapter.from_file'), use: fromFile },
    ];
  }
}

define('ply-stored-study', StoredStudyPage);
