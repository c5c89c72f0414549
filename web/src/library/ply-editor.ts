import { html } from 'lit';
import { address, type QueryRoute } from '../board/routes';
import { Draft } from '../editor/draft';
import '../editor/position-editor';
import type { EditorAction } from '../editor/position-editor';
import type { Engine } from '../engine/engine';
import { codedError } from '../engine/errors';
import { recordOf } from '../engine/matches';
import type { NewMatch } from '../engine/protocol';
import { notDownloaded, type Game, type Runtime } from '../kit/games';
import { define } from '../kit/light-element';
import { openAtOwnTable } from '../modes/open-game';
import { replaceAddress } from '../sheets/sheet-history';
import { linkTo, seatCountIn } from '../storage/links';
import { isKept } from '../storage/study-store';
import { editorAddress, newChapters, openAsStudy, ownStudies } from './chapters';
import { editorOpener } from './editor-opener';
import { GamePage } from './game-page';
import { againstLastOpponent } from './playing';

/** Safari refuses more than a hundred changes of the address in ten seconds. */
const ADDRESS_DELAY_MS = 150;

/** The position editor's page. Its address holds the position, so a reload keeps it. */
export class EditorPage extends GamePage {
  declare route: QueryRoute;

  private draft: Draft | undefined;
  private engine: Engine | undefined;
  private addressTimer: number | undefined;

  /** The id of the study to which the position is to be added, if any. */
  private get studyId(): string | undefined {
    return new URLSearchParams(this.route.query).get('study') ?? undefined;
  }

  protected async start(game: Game, { engine }: Runtime): Promise<void> {
    const values = new URLSearchParams(this.route.query);
    const editorOf = (await game.ui.editor?.().catch(notDownloaded))?.default;
    const rules = { options: values.get('options') ?? '', seats: seatCountIn(values, game.info) };
    const text = this.draft?.text ?? values.get('position') ?? undefined;
    const draft = new Draft(game, engine, editorOf, this.draft?.rules ?? rules, text);
    if (draft.start.position.position === null)
      throw codedError('no_positions', { game: game.texts.t('name') });
    this.engine = engine;
    this.draft = draft;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.addressTimer);
  }

  private change({ info }: Game, draft: Draft): void {
    this.draft = draft;
    this.requestUpdate();
    const { href } = location;
    const next = editorAddress(info, draft.start.setup, draft.text, this.studyId);
    clearTimeout(this.addressTimer);
    this.addressTimer = window.setTimeout(
      () => location.href === href && replaceAddress(next),
      ADDRESS_DELAY_MS,
    );
  }

  private actions(game: Game, engine: Engine): EditorAction[] {
    const { info } = game;
    const { t } = game.texts;
    const { studyId } = this;
    const analyse = async (match: NewMatch) => {
      const link = await linkTo(engine, info, { record: recordOf(engine, match) });
      location.assign(address({ page: 'link', ...link, query: `${link.query}&analyse` }));
    };
    const play = (match: NewMatch) => {
      const record = againstLastOpponent(game, engine, recordOf(engine, match));
      return openAtOwnTable({ record, isRetry: true });
    };
    const addChapter = async (match: NewMatch) => {
      const records = [recordOf(engine, match)];
      const store = ownStudies();
      const study = studyId === undefined ? undefined : await store.read(studyId);
      if (study?.game !== info.id) return openAsStudy(records);
      const chapters = newChapters(engine, records, study.chapters.filter(isKept).length);
      const [chapter] = store.addChapters(study, chapters);
      location.assign(address({ page: 'study', game: info.id, id: study.id, chapter }));
    };
    const others = [
      { label: t('ui.editor.analyse'), use: analyse },
      { label: t('ui.play_on.against_computer'), use: play },
    ];
    return studyId === undefined
      ? [...others, { label: t('ui.library.new'), use: addChapter }]
      : [{ label: t('ui.chapter.add'), use: addChapter }, ...others];
  }

  protected override renderContent(): unknown {
    const { game, draft, engine, studyId: id } = this;
    if (!game || !draft || !engine) return super.renderContent();
    // Back must lead to this position, however soon after an edit it is left.
    const actions = this.actions(game, engine).map(({ label, use }) => ({
      label,
      use: (match: NewMatch) => {
        replaceAddress(editorAddress(game.info, draft.start.setup, draft.text, id));
        return use(match);
      },
    }));
    const editor = html`<ply-position-editor
      .game=${game}
      .draft=${draft}
      .change=${(next: Draft) => this.change(game, next)}
      .announce=${(text: string) => this.announcer.say(text)}
      .back=${editorOpener() ?? address(id ? { page: 'study', game: game.info.id, id } : { page: 'gallery' })}
      .actions=${actions}
    ></ply-position-editor>`;
    return this.renderFrame(game.texts, editor);
  }
}

define('ply-editor', EditorPage);
