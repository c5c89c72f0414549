import { html } from 'lit';
import { address, type QueryRoute } from '../board/routes';
import { CodedError } from '../engine/errors';
import type { MatchRecord } from '../engine/protocol';
import type { Game, Runtime } from '../kit/games';
import { define } from '../kit/light-element';
import { icon } from '../look/icons';
import type { StudyMode } from '../modes/study/study-mode';
import type { MenuItem } from '../sheets/game-sheets';
import { replaceAddress } from '../sheets/sheet-history';
import { linkTo, readLink } from '../storage/links';
import { ChapterPage } from './chapter-page';
import { openAsStudy } from './chapters';

/** Shows what a link holds. Nothing is stored unless the person asks: edits go into the address. */
export class LinkPage extends ChapterPage {
  declare route: QueryRoute;

  /** Counts the edits, so that a link which was slow to make does not replace a later one. */
  private edits = 0;
  private isTooLong = false;

  protected async start(game: Game, runtime: Runtime): Promise<void> {
    const { record, path } = await readLink(runtime.engine, game.info, this.route);
    await this.show(game, runtime, {
      chapter: record,
      path: path ?? (record.tree ? [] : record.entries.map(() => 0)),
      isEngineOn: new URLSearchParams(this.route.query).has('analyse'),
      onChange: (chapter, at) => void this.keepInAddress(game, runtime, chapter, at),
    });
  }

  private async keepInAddress(
    game: Game,
    { engine }: Runtime,
    record: MatchRecord,
    path: number[],
  ) {
    const edit = (this.edits += 1);
    const link = await linkTo(engine, game.info, { record, path }).catch((thrown: unknown) => {
      if (!(thrown instanceof CodedError)) throw thrown;
    });
    if (edit !== this.edits || !this.isConnected) return;
    this.isTooLong = !link;
    this.mode?.redraw();
    if (!link || !location.hash.startsWith('#/link/')) return;
    const query = this.mode?.session?.isEngineOn ? `${link.query}&analyse` : link.query;
    replaceAddress(address({ page: 'link', ...link, query }));
  }

  protected record(mode: StudyMode): MatchRecord {
    return mode.chapter();
  }

  private keep(mode: StudyMode): void {
    void this.attempt(() => openAsStudy([mode.chapter()], mode.path));
  }

  protected header(mode: StudyMode): unknown {
    const { t } = mode.texts;
    const warning = html`<p class="chapter-unsaved message" role="alert">
      ${t('ui.link.outgrown')}
    </p>`;
    return html`<div class="chapter-head paper">
        ${this.backLink(address({ page: 'gallery' }), t('ui.home'))}
        <button class="button plain keep" @click=${() => this.keep(mode)}>
          ${icon('plus')}${t('ui.keep_as_study')}
        </button>
      </div>
      ${this.isTooLong ? warning : ''}`;
  }

  protected ownItems(mode: StudyMode): MenuItem[] {
    const { t } = mode.texts;
    return [
      {
        icon: 'home',
        label: t('ui.home'),
        use: () => location.assign(address({ page: 'gallery' })),
      },
      { icon: 'plus', label: t('ui.keep_as_study'), use: () => this.keep(mode) },
    ];
  }
}

define('ply-link', LinkPage);
