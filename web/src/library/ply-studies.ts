import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import cards from 'virtual:gallery';
import { gameCard } from '../board/game-card';
import { address } from '../board/routes';
import { errorInfoOf } from '../engine/errors';
import { recordOf } from '../engine/matches';
import type { ErrorInfo } from '../engine/protocol';
import { confirmButton } from '../kit/confirm';
import { chipsField } from '../kit/fields';
import { loadRuntime, type Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import '../sheets/game-chooser';
import { DAYS_DELETED_ARE_KEPT } from '../storage/game-store';
import { isKept, type Study } from '../storage/study-store';
import type { Texts } from '../texts/texts';
import { openAsStudy, ownStudies } from './chapters';

const styles = css`
  .new-study {
    padding: 14px;
  }
  .new-study-sources {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: space-between;
    gap: 8px;
  }
  .new-study-sources > * {
    flex: 0 1 auto;
  }
  .new-study-sources fieldset {
    flex: 0 1 420px;
  }
  ply-studies .saved ply-picture {
    width: 84px;
  }
  ply-studies .saved b {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
`;

/** The page that lists a profile's studies, and starts a new one. */
export class StudiesPage extends LightElement {
  static override styles = [styles];
  static override properties: PropertyDeclarations = {
    studies: { state: true },
    problem: { state: true },
    usesEditor: { state: true },
  };

  declare games: Game[];
  declare texts: Texts;
  declare private studies: Study[] | undefined;
  declare private problem: ErrorInfo | undefined;
  declare private usesEditor: boolean | undefined;

  private readonly store = ownStudies();
  private stopWatching: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopWatching = this.store.games.watch(() => void this.attempt(this.read()));
    void this.attempt(this.read().then(() => this.store.eraseDeleted()));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWatching?.();
  }

  private async attempt(work: Promise<unknown>): Promise<void> {
    await work.catch((thrown: unknown) => (this.problem = errorInfoOf(thrown)));
  }

  private async read(): Promise<void> {
    this.studies = await this.store.list();
  }

  /** The card moves to the other list, and the focus goes with it. */
  private async setDeleted(study: Study, isDeleted: boolean): Promise<void> {
    this.store.change(study, { deleted: isDeleted ? Date.now() : 0 });
    await this.read();
    await this.updateComplete;
    this.querySelector<HTMLElement>(`a[href$="/${study.id}"] + button`)?.focus();
  }

  private async start({ info }: Game): Promise<void> {
    if (this.usesEditor) {
      location.assign(address({ page: 'edit', game: info.id, query: '' }));
      return;
    }
    const { engine } = await loadRuntime(info.id);
    const seats = Array<string>(info.seats.usual).fill('human');
    await openAsStudy([recordOf(engine, { game: info.id, seats })]);
  }

  private renderStudy(study: Study) {
    const game = this.games.find(({ info }) => info.id === study.game);
    if (!game) return nothing;
    const { t, locale } = game.texts;
    const title = study.name || t('ui.library.unnamed');
    const count = study.chapters.filter(isKept).length;
    const when = { dateStyle: 'medium', timeStyle: 'short' } as const;
    return gameCard({
      game,
      title,
      picture: study.picture,
      address: address({ page: 'study', game: study.game, id: study.id }),
      status: `${t('name')} · ${t('ui.library.chapters', { count })}`,
      note: new Date(study.edited ?? 0).toLocaleString(locale, when),
      isLazy: true,
      removal: {
        label: t(isKept(study) ? 'ui.library.remove' : 'ui.library.restore', { name: title }),
        icon: isKept(study) ? 'bin' : 'undo',
        remove: () => void this.attempt(this.setDeleted(study, isKept(study))),
      },
    });
  }

  private renderList(title: string, studies: Study[], footer: unknown = nothing) {
    if (studies.length === 0) return nothing;
    return html`<section>
      <h2>${title}</h2>
      <ul class="saves">
        ${repeat(
          studies,
          ({ id }) => id,
          (study) => this.renderStudy(study),
        )}
      </ul>
      ${footer}
    </section>`;
  }

  private renderNew(): TemplateResult {
    const { t } = this.texts;
    const { usesEditor = false } = this;
    const starts = [
      { value: false, label: t('ui.editor.start') },
      { value: true, label: t('ui.edit_position') },
    ];
    const games = cards.filter(({ picture }) => !usesEditor || picture.position.position !== null);
    return html`<section>
      <h2>${t('ui.library.new')}</h2>
      <div class="new-study stack paper">
        <p class="soft">${t('ui.library.new.about')}</p>
        <div class="new-study-sources">
          ${chipsField('study-start', t('ui.library.from'), starts, usesEditor, (value) => (this.usesEditor = value))}
          <a class="button" href=${address({ page: 'open', as: 'study' })}
            >${icon('upload')}${t('ui.chapter.from_file')}</a
          >
        </div>
        <ply-game-chooser
          .texts=${this.texts}
          .offered=${games.map(({ id }) => id)}
          .choose=${(game: Game) => this.start(game)}
        ></ply-game-chooser>
      </div>
    </section>`;
  }

  private renderErasing(): TemplateResult {
    const { t } = this.texts;
    const erase = confirmButton(t, {
      question: t('ui.saved.erase.question'),
      button: (ask) => html`<button class="button" @click=${ask}>${t('ui.saved.erase')}</button>`,
      act: () => {
        void this.attempt(this.store.eraseDeleted(Date.now()));
        this.closest('main')?.focus();
      },
    });
    return html`<div class="list-footer paper">
      <p class="soft">${t('ui.saved.deleted.about', { count: DAYS_DELETED_ARE_KEPT })}</p>
      ${erase}
    </div>`;
  }

  protected override render() {
    const { texts, studies, problem } = this;
    const { t } = texts;
    if (!studies && !problem) return nothing;
    const { savingProblem } = this.store.games;
    const unsaved = savingProblem && studies?.length && t(`ui.library.unsaved.${savingProblem}`);
    const message = problem ? texts.explain(problem) : unsaved;
    const deleted = studies?.filter((study) => !isKept(study)) ?? [];
    return html`${message ? html`<div class="banner paper" role="alert"><p>${message}</p></div>` : nothing}
    ${this.renderList(t('ui.studies'), studies?.filter(isKept) ?? [])} ${this.renderNew()}
    ${this.renderList(t('ui.saved.deleted'), deleted, this.renderErasing())}`;
  }
}

define('ply-studies', StudiesPage);
