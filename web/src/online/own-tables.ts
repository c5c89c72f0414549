import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import type { Texts } from '../texts/texts';
import { isGameKept } from './memberships';
import { holdLinksForName } from './player-name';
import { standingOf, tableCard } from './table-card';
import { TableWatcher, type WatchedTable } from './table-watcher';

const styles = css`
  ply-own-tables .saves {
    align-items: stretch;
  }
  ply-own-tables .words {
    justify-items: start;
  }
  ply-own-tables .removed {
    justify-content: space-between;
    gap: 8px;
    min-height: 96px;
    padding-inline: 16px 60px;
  }
  ply-own-tables ply-clock {
    font-variant-numeric: tabular-nums;
  }
  ply-own-tables .failure {
    margin-bottom: 12px;
  }
`;

/** Lists the open profile's online tables, as the server says that they stand. */
export class OwnTables extends LightElement {
  static override styles = [styles];
  static override properties: PropertyDeclarations = {
    games: { attribute: false },
    texts: { attribute: false },
  };

  declare games: Game[];
  declare texts: Texts;

  private readonly watcher = new TableWatcher(this);
  /** Tables removed since the list was opened. Each keeps its place, so that no other bin moves there. */
  private readonly removed = new Set<string>();
  /** The order in which tables were first listed, so that no card moves under a finger. */
  private readonly order = new Set<string>();
  private shownIds: string[] = [];
  /** The clocks stop drawing while the page is hidden. */
  private readonly onVisibilityChange = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.onVisibilityChange);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.onVisibilityChange);
    // An ended table that was removed has nothing more to show.
    for (const { id, membership, isLive } of this.watcher.tables) {
      if (membership.isHidden && !isLive)
        this.watcher.memberships.change(id, { isDone: true, isKept: isGameKept(membership) });
    }
  }

  /** The key is kept, so a hidden table can be shown again, and its link still leads to the seat. */
  private async setHidden(ids: string[], isHidden: boolean): Promise<void> {
    for (const id of ids) {
      this.watcher.memberships.change(id, { isHidden: isHidden || undefined });
      if (isHidden) this.removed.add(id);
      else this.removed.delete(id);
    }
    this.requestUpdate();
    await this.updateComplete;
    const item = this.querySelectorAll('.saves > li')[this.shownIds.indexOf(ids[0] ?? '')];
    item?.querySelector<HTMLElement>('a, button')?.focus();
  }

  private gameOf({ own, membership }: WatchedTable): Game | undefined {
    return this.games.find(({ info }) => info.id === (own?.setup.game ?? membership.game));
  }

  private renderTable(table: WatchedTable, game: Game): TemplateResult {
    const { id, membership, isLive } = table;
    const { t } = game.texts;
    const named = { game: t('name') };
    if (membership.isHidden) {
      return html`<li class="saved removed paper">
        <p id="removed-${id}">${t(isLive ? 'ui.online.hidden' : 'ui.online.removed', named)}</p>
        <button
          class="button"
          aria-describedby="removed-${id}"
          @click=${() => this.setHidden([id], false)}
        >
          ${t('ui.restart.regret')}
        </button>
      </li>`;
    }
    return tableCard(game, table, standingOf(game, table, this.watcher.now), {
      label: t('ui.online.forget', named),
      remove: () => void this.setHidden([id], true),
    });
  }

  protected override render(): TemplateResult | typeof nothing {
    const { t } = this.texts;
    // A quick match may have started without the person, so only the server can say if it is theirs.
    const tables = this.watcher.tables.filter(({ own, membership }) => own ?? !membership.quick);
    const isShown = ({ id, membership }: WatchedTable) =>
      !membership.isHidden || this.removed.has(id);
    const hidden = tables.filter((one) => !isShown(one) && one.isLive).map(({ id }) => id);
    for (const { id } of tables) this.order.add(id);
    const shown = [...this.order].flatMap((id) => {
      const table = tables.find((one) => one.id === id && isShown(one));
      const game = table && this.gameOf(table);
      return game ? [{ table, game }] : [];
    });
    this.shownIds = shown.map(({ table }) => table.id);
    if (shown.length + hidden.length === 0) return nothing;
    const failure = html`<p class="failure" role="status">${t('ui.online.reconnecting')}</p>`;
    const showHidden = html`<button
      class="button more"
      @click=${() => this.setHidden(hidden, false)}
    >
      ${t('ui.online.show_hidden', { count: hidden.length })}
    </button>`;
    return html`<section @click=${holdLinksForName}>
      <h2>${t('ui.online.own')}</h2>
      ${this.watcher.hasFailed ? failure : nothing}
      <ul class="saves">
        ${repeat(
          shown,
          ({ table }) => table.id,
          ({ table, game }) => this.renderTable(table, game),
        )}
      </ul>
      ${hidden.length > 0 ? showHidden : nothing}
    </section>`;
  }
}

define('ply-own-tables', OwnTables);
