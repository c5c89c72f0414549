import { css, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import cards from 'virtual:gallery';
import { gameCard } from '../board/game-card';
import { errorInfoOf } from '../engine/errors';
import type { Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { address, parseRoute } from '../board/routes';
import type { Texts } from '../texts/texts';
import { findCode, listTables } from './api';
import { seekQuickMatch } from './create-table';
import { nameField, timingName } from './fields';
import { withTranslatedNames } from './made-up-names';
import type { ListedTable } from './messages';

const pictureOf = (game: string) => cards.find(({ id }) => id === game)?.picture;

const LIST_EVERY_MS = 8000;

const styles = css`
  .join-panel {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    gap: 12px 24px;
    margin-top: 18px;
    padding: 14px 16px 16px;
  }
  .join-panel form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px;
    align-items: end;
  }
  .join-panel .message {
    grid-column: 1 / -1;
  }
  .join-panel [name='code'] {
    text-transform: uppercase;
  }
  .about {
    margin: -6px 0 12px;
  }
  .start {
    display: grid;
    grid-template-columns: 76px minmax(0, 1fr);
    gap: 4px 14px;
    align-items: center;
    padding: 10px;
  }
  .start ply-picture {
    grid-row: span 2;
  }
  .start h3 {
    font-size: 1.15em;
  }
  .start .button {
    font-size: 0.9375em;
  }
`;

/** The page that starts online games: by a code, a new table, a quick match or a public table. */
export class OnlinePage extends LightElement {
  static override styles = [styles];

  declare games: Game[];
  declare texts: Texts;

  private tables: ListedTable[] | undefined;
  private errorText = '';
  private timer: number | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.pollTables();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  private async pollTables(): Promise<void> {
    if (!document.hidden) {
      try {
        ({ tables: this.tables } = await listTables());
      } catch (thrown) {
        if (!this.tables) this.errorText = this.texts.explain(errorInfoOf(thrown));
      }
      this.requestUpdate();
    }
    if (this.isConnected)
      this.timer = window.setTimeout(() => void this.pollTables(), LIST_EVERY_MS);
  }

  private async goTo(tableId: Promise<string>): Promise<void> {
    try {
      const id = await tableId;
      if (this.isConnected) location.assign(address({ page: 'table', id }));
    } catch (thrown) {
      this.errorText = this.texts.explain(errorInfoOf(thrown));
      this.requestUpdate();
      await this.updateComplete;
      this.querySelector('.message')?.scrollIntoView({ block: 'nearest' });
    }
  }

  /** The field accepts a table's link as well as its code. */
  private join(event: Event): void {
    event.preventDefault();
    const typed = this.querySelector<HTMLInputElement>('[name=code]')?.value.trim();
    // A code of only dots would be read as a relative path in the request's URL.
    if (!typed || /^\.+$/.test(typed)) return;
    const route = parseRoute(typed.replace(/^[^#]*/, ''));
    const found = route.page === 'table' ? Promise.resolve(route) : findCode(typed);
    void this.goTo(found.then(({ id }) => id));
  }

  private startCard(game: Game): TemplateResult {
    const { t } = game.texts;
    const { id } = game.info;
    const named = { game: t('name') };
    return html`<li class="start paper">
      <ply-picture .game=${game} .picture=${pictureOf(id)}></ply-picture>
      <h3>${t('name')}</h3>
      <div class="button-row">
        <a
          class="button primary"
          href=${address({ page: 'invite', game: id })}
          aria-label=${t('ui.online.invite_to', named)}
          >${t('ui.online.invite')}</a
        >
        <button
          class="button"
          aria-label=${t('ui.online.quick_of', named)}
          @click=${() => this.goTo(seekQuickMatch({ game: id, options: game.quick.options }))}
        >
          ${t('ui.online.quick')}
        </button>
      </div>
    </li>`;
  }

  private tableCard(table: ListedTable): TemplateResult | typeof nothing {
    const game = this.games.find(({ info }) => info.id === table.game);
    if (!game) return nothing;
    const { t } = game.texts;
    const count = table.seats.filter(({ taken }) => !taken).length;
    const { seats } = withTranslatedNames(game.texts, table);
    const names = game.texts.list(seats.flatMap(({ name }) => name ?? []));
    return gameCard({
      game,
      picture: pictureOf(table.game),
      address: address({ page: 'table', id: table.id }),
      status: count > 0 ? t('ui.online.free_seats', { count }) : t('ui.online.in_play'),
      note: [timingName(game.texts, table.clock, table.turn_ms), names].filter(Boolean).join(' · '),
    });
  }

  protected override render(): TemplateResult {
    const { t } = this.texts;
    const isWaiting = ({ phase }: ListedTable) => Number(phase === 'waiting');
    const tables = this.tables?.toSorted((one, other) => isWaiting(other) - isWaiting(one)) ?? [];
    return html`<div class="join-panel paper">
        ${nameField(t)}
        <form @submit=${(event: Event) => this.join(event)}>
          <label class="text-field">
            <span class="field-label">${t('ui.online.code')}</span>
            <input class="entry" name="code" dir="ltr" autocomplete="off" spellcheck="false" />
          </label>
          <button class="button">${t('ui.online.join')}</button>
        </form>
        <p class="message" role="alert">${this.errorText || nothing}</p>
      </div>
      <section>
        <h2>${t('ui.online.start')}</h2>
        <p class="about">${t('ui.online.start.about')}</p>
        <ul class="saves">
          ${this.games.map((game) => this.startCard(game))}
        </ul>
      </section>
      <section>
        <h2>${t('ui.online.public')}</h2>
        ${this.tables?.length === 0 ? html`<p>${t('ui.online.public.none')}</p>` : nothing}
        <ul class="saves">
          ${repeat(
            tables,
            ({ id }) => id,
            (table) => this.tableCard(table),
          )}
        </ul>
      </section>`;
  }
}

define('ply-online', OnlinePage);
