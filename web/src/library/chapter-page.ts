import { css, html, type TemplateResult } from 'lit';
import { boardStyles } from '../board/board-styles';
import { errorInfoOf } from '../engine/errors';
import type { MatchRecord } from '../engine/protocol';
import type { Game, Runtime } from '../kit/games';
import { icon } from '../look/icons';
import { openAtOwnTable } from '../modes/open-game';
import { StudyMode, type StudyRequest } from '../modes/study/study-mode';
import type { MenuItem } from '../sheets/game-sheets';
import { editorAddress, lineOf, pictureAt } from './chapters';
import { openEditor } from './editor-opener';
import './export-form';
import { GamePage } from './game-page';
import { linkSheet } from './link-form';
import { againstLastOpponent } from './playing';

const styles = css`
  .chapter-head {
    display: flex;
    flex: none;
    align-items: center;
  }
  .chapter-head > ply-chapter-bar {
    flex: 1;
  }
  .chapter-head > .button {
    flex: none;
    outline-offset: -3px;
  }
  .chapter-head > .button.keep {
    flex: 1;
    padding-inline: 8px;
    color: var(--_accent);
    line-height: 1.1;
  }
  .chapter-unsaved {
    flex: none;
    padding: 4px 10px;
    font-size: 0.8125em;
  }
`;

/** A page that shows a chapter to read and edit, and offers to share, export or play it. */
export abstract class ChapterPage extends GamePage {
  static override styles = [boardStyles, styles].flat();

  protected mode: StudyMode | undefined;

  /** The chapter as a file or a link holds it. */
  protected abstract record(mode: StudyMode): MatchRecord;
  protected abstract header(mode: StudyMode): unknown;
  protected abstract ownItems(mode: StudyMode): MenuItem[];

  /** Reads every chapter, if there is more than one. */
  protected get readAll(): (() => Promise<MatchRecord[]>) | undefined {
    return undefined;
  }

  /** The id of the study to which the position editor adds a chapter. */
  protected get studyId(): string | undefined {
    return undefined;
  }

  /** Empty unless the chapter belongs to a stored study that has a name. */
  protected get studyName(): string {
    return '';
  }

  protected override languageChanged(): void {
    if (this.activeMode) this.activeMode.languageChanged();
    else super.languageChanged();
  }

  protected async show(
    game: Game,
    runtime: Runtime,
    request: Pick<StudyRequest, 'chapter' | 'path' | 'isEngineOn' | 'onChange'>,
  ): Promise<void> {
    if (!this.isConnected) return;
    const extras = {
      title: () => this.studyName,
      header: (mode: StudyMode) => this.header(mode),
      menuItems: (mode: StudyMode) => [
        ...this.ownItems(mode),
        ...this.sharedItems(mode, game, runtime),
      ],
    };
    const more = { game, runtime, isEditable: true, takesFocus: true, extras };
    this.closeMode();
    await this.openMode((this.mode = new StudyMode(this, { ...request, ...more })));
  }

  /** Runs something that may fail, and shows the reason in the status line. */
  protected async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (thrown) {
      this.mode?.sheets.close();
      this.mode?.notify(this.mode.texts.explain(errorInfoOf(thrown)));
    }
  }

  protected backLink(href: string, label: string): TemplateResult {
    return html`<a class="button plain" href=${href} aria-label=${label} title=${label}
      >${icon('home')}</a
    >`;
  }

  /** Leaves for the position editor, with the position that is on the board. */
  protected editPosition(mode: StudyMode, { info }: Game, { engine }: Runtime): void {
    const { setup, position } = pictureAt(engine, mode.chapter(), mode.path);
    openEditor(editorAddress(info, setup, position.position ?? '', this.studyId));
  }

  private sharedItems(mode: StudyMode, loaded: Game, runtime: Runtime): MenuItem[] {
    const { engine } = runtime;
    const game = { ...loaded, texts: mode.texts };
    const { t } = game.texts;
    const share = () => {
      const shown = { record: this.record(mode), path: mode.path, isChapter: !!this.studyId };
      mode.openSheet(() => linkSheet(game, engine, shown));
    };
    const save = () => {
      const body = html`<ply-export-form
        .game=${game}
        .engine=${engine}
        .chapter=${this.record(mode)}
        .readAll=${this.readAll}
      ></ply-export-form>`;
      mode.openSheet(() => ({ title: t('ui.export.title'), body }));
    };
    const play = () => {
      const record = againstLastOpponent(game, engine, lineOf(mode.chapter(), mode.path));
      return openAtOwnTable({ record, isRetry: true });
    };
    const { position, result } = mode.session?.table.snapshot ?? {};
    const items: (MenuItem | false)[] = [
      { icon: 'share', label: t('ui.copy_link'), use: share },
      { icon: 'download', label: t('ui.export.title'), use: save },
      position !== null && {
        icon: 'pen',
        label: t('ui.edit_position'),
        use: () => this.editPosition(mode, game, runtime),
      },
      !result && {
        icon: 'bot',
        label: t('ui.play_on.against_computer'),
        use: () => void this.attempt(play),
      },
    ];
    return items.filter((item) => item !== false);
  }
}
