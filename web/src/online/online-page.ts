import { css, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import cards from 'virtual:gallery';
import { gameCard } from '../board/game-card';
import { errorInfoOf } from '../engine/errors';
import type { Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { address, parseRoute, type Route } from '../board/routes';
import type { Texts } from '../texts/texts';
import { findCode, listTables } from './api';
import { seekQuickMatch } from './create-table';
import { nameField, timingName } from './fields';
import { withTranslatedNames } from './made-up-names';
import type { ListedTable } from './messages';
import { holdLinksForName, settleName } from './player-name';
import { Poller } from './poller';

const pictureOf = (game: string) => cards.find(({ id }) => id === game)?.picture;

const LIST_EVERY_MS = 8000;

/** The page is built again when the name that was typed opens another profile. The code stays. */
let typedCode = '';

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
    align-content: start;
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
  private readonly poller = new Poller(() => this.pollTables());

  override connectedCallback(): void {
    super.connectedCallback();
    this.poller.start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.poller.stop();
  }

  private async pollTables(): Promise<number> {
    try {
      const { tables } = await listTables();
      if (!this.tables) this.errorText = '';
      this.tables = tables;
    } catch (thrown) {
      if (!this.tables) this.errorText = this.texts.explain(errorInfoOf(thrown));
    }
    this.requestUpdate();
    return LIST_EVERY_MS;
  }

  private async goTo(find: () => Promise<Route>): Promise<void> {
    if (!settleName(this)) return;
    try {
      const route = await find();
      typedCode = '';
      if (this.isConnected) location.assign(address(route));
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
    const typed = typedCode.trim();
    // A code of only dots would be read as a relative path in the request's URL.
    if (!typed || /^\.+$/.test(typed)) return;
    const route = parseRoute(typed.replace(/^[^#]*/, ''));
    void this.goTo(async () =>
      route.page === 'table' ? route : { page: 'table', id: (await findCode(typed)).id },
    );
  }

  private startCard(game: Game): TemplateResult {
    const { t } = game.texts;
    const { id } = game.info;
    const named = { game: t('name') };
    const seek = async (): Promise<Route> => ({
      page: 'table',
      id: await seekQuickMatch({ game: id, options: game.quick.options }),
    });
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
          @click=${() => this.goTo(seek)}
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
    const onCodeInput = (event: Event) => {
      typedCode = (event.target as HTMLInputElement).value;
    };
    const isWaiting = ({ phase }: ListedTable) => Number(phase === 'waiting');
    const tables = this.tables?.toSorted((one, other) => isWaiting(other) - isWaiting(one)) ?? [];
    return html`<div class="join-panel paper">
        ${nameField(t)}
        <form @submit=${(event: Event) => this.join(event)}>
          <label class="text-field">
            <span class="field-label">${t('ui.online.code')}</span>
            <input
              class="entry"
              name="code"
              dir="ltr"
              autocomplete="off"
              spellcheck="false"
              .value=${typedCode}
              @input=${onCodeInput}
            />
          </label>
          <button class="button">${t('ui.online.join')}</button>
        </form>
        <p class="message" role="alert">${this.errorText || nothing}</p>
      </div>
      <section @click=${holdLinksForName}>
        <h2>${t('ui.online.start')}</h2>
        <p class="about">${t('ui.online.start.about')}</p>
        <ul class="saves">
          ${this.games.map((game) => this.startCard(game))}
        </ul>
      </section>
      <section @click=${holdLinksForName}>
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
