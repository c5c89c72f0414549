import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { address, isLoopback } from '../board/routes';
import type { Engine } from '../engine/engine';
import { errorInfoOf } from '../engine/errors';
import type { ErrorInfo, MatchRecord } from '../engine/protocol';
import type { SheetContent } from '../kit/board';
import { copyText } from '../kit/clipboard';
import type { Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import { linkTo, type Linked } from '../storage/links';
import { asChapter, lineOf, pictureAt, withNames } from './chapters';

type Kind = 'position' | 'line' | 'game' | 'chapter';

/** What is on the board: a record, and the place in it. */
interface Shown {
  record: MatchRecord;
  path: number[];
  isChapter?: boolean;
}

const styles = css`
  .link-row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 6px;
  }
  .link-row > :is(.field-label, .message) {
    grid-column: 1 / -1;
  }
  .link-row .entry {
    color: var(--_soft-ink);
    direction: ltr;
    text-overflow: ellipsis;
  }
`;

/** Offers a link to the position, to the moves that lead to it, and to the whole game or chapter. */
export class LinkForm extends LightElement {
  static override styles = [styles];
  static override properties: PropertyDeclarations = {
    links: { state: true },
    pressed: { state: true },
  };

  declare game: Game;
  declare engine: Engine;
  declare shown: Shown;
  declare private links: [Kind, string | ErrorInfo][] | undefined;
  declare private pressed: { kind: Kind; isCopied: boolean } | undefined;

  /** The links are made before a tap, because Safari lets a page copy only during one. */
  protected override firstUpdated(): void {
    const links = this.targets().map(
      async ([kind, target]): Promise<[Kind, string | ErrorInfo]> => {
        try {
          const link = await linkTo(this.engine, this.game.info, target);
          return [kind, new URL(address({ page: 'link', ...link }), location.href).href];
        } catch (thrown) {
          return [kind, errorInfoOf(thrown)];
        }
      },
    );
    void Promise.all(links).then((all) => (this.links = all));
  }

  private targets(): [Kind, Linked][] {
    const { path, isChapter } = this.shown;
    const record = withoutOwnNames(this.shown.record);
    const line = lineOf(record, path);
    const { position } = pictureAt(this.engine, line).position;
    const targets: [Kind, Linked][] = [[isChapter ? 'chapter' : 'game', { record, path }]];
    const isWhole = !record.tree && !record.tags && path.length === record.entries.length;
    if (!isWhole && path.length > 0) targets.push(['line', { record: line }]);
    if (position !== null)
      targets.push(['position', { record: { ...line, position, entries: [] } }]);
    return targets;
  }

  private async copy(kind: Kind, link: string): Promise<void> {
    this.pressed = { kind, isCopied: await copyText(link) };
    if (!this.pressed.isCopied) this.querySelector<HTMLInputElement>(`#link-${kind}`)?.select();
  }

  private renderLink(kind: Kind, link: string | ErrorInfo): TemplateResult {
    const { texts } = this.game;
    const { t } = texts;
    const label = t(`ui.link.of.${kind}`);
    if (typeof link !== 'string') {
      return html`<div class="link-row">
        <div class="field-label">${label}</div>
        <p class="message">${texts.explain(link)}</p>
      </div>`;
    }
    const isCopied = this.pressed?.kind === kind && this.pressed.isCopied;
    const select = ({ target }: Event) => (target as HTMLInputElement).select();
    return html`<div class="link-row">
      <label class="field-label" for="link-${kind}">${label}</label>
      <input id="link-${kind}" class="entry" readonly .value=${link} @focus=${select} />
      <button
        class="button ${kind === this.links?.[0]?.[0] ? 'primary' : ''}"
        aria-label=${t('ui.link.copy_of', { what: label })}
        @click=${() => this.copy(kind, link)}
      >
        ${icon(isCopied ? 'tick' : 'copy')}${t('ui.link.copy')}
      </button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { t } = this.game.texts;
    const { pressed } = this;
    const about = t(isLoopback(new URL(location.href)) ? 'ui.link.loopback' : 'ui.link.about');
    const outcome = pressed && t(pressed.isCopied ? 'ui.link.copied' : 'ui.link.not_copied');
    return html`<div class="stack">
      ${this.links?.map((link) => this.renderLink(...link)) ?? nothing}
      <p class="soft" role="status">${outcome ?? about}</p>
    </div>`;
  }
}

define('ply-link-form', LinkForm);

/**
 * Leaves out the names of the people at this device. Only a game from a file has tags of its own, and
 * it keeps its players. A study is at first named after the players of one chapter, so its name goes.
 */
function withoutOwnNames(record: MatchRecord): MatchRecord {
  const title = record.tags?.ChapterName ?? '';
  if (withNames(record, '', '').tags) return withNames(record, '', title);
  const namesPlayer = record.seats.some(({ name }) => name && title.includes(name));
  return withNames({ ...record, seats: lineOf(record, []).seats }, '', namesPlayer ? '' : title);
}

export function linkSheet(game: Game, engine: Engine, shown: Shown): SheetContent {
  const body = html`<ply-link-form
    .game=${game}
    .engine=${engine}
    .shown=${shown}
  ></ply-link-form>`;
  return { title: game.texts.t('ui.copy_link'), body };
}

/** The sheet for a game or its analysis. */
export function gameLinkSheet(game: Game, engine: Engine, { record, path }: Shown): SheetContent {
  const chapter = asChapter(engine, record);
  const hasMore = record.tags !== undefined || record.tree !== undefined;
  return linkSheet(game, engine, { record: hasMore ? chapter : lineOf(chapter), path });
}
