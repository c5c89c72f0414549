import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import type { Texts } from '../texts/texts';
import type { Server } from './api';
import { findServer } from './server-finder';
import { seatLinkView } from './share';
import { TableWatcher, otherNames, type WatchedTable } from './table-watcher';

const styles = css`
  .seat-links {
    display: grid;
    gap: 16px;
  }
  .seat-links h3 {
    margin-bottom: 8px;
    font-size: 1.1em;
    overflow-wrap: anywhere;
  }
`;

/** Lists the open profile's unfinished tables, each with the link to its seat. */
export class SeatLinks extends LightElement {
  static override styles = [styles];
  static override properties: PropertyDeclarations = {
    games: { attribute: false },
    texts: { attribute: false },
  };

  declare games: Game[];
  declare texts: Texts;

  private readonly watcher = new TableWatcher(this);
  private server: Server | null = null;

  protected override firstUpdated(): void {
    void findServer((server) => {
      this.server = server;
      this.requestUpdate();
    });
  }

  private renderSeat({ id, membership, own }: WatchedTable): TemplateResult {
    const { texts } = this;
    const game = this.games.find(({ info }) => info.id === (own?.setup.game ?? membership.game));
    const name = game?.texts.t('name') ?? texts.t('ui.seat.table');
    const others = own ? texts.list(otherNames(texts, own)) : '';
    return html`<li>
      <h3>${name}${others ? ' · ' : ''}<bdi class="soft">${others}</bdi></h3>
      ${seatLinkView(texts.t, id, membership, this.server)}
    </li>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    // A table is listed also while the server cannot be reached, so that no key is left behind.
    const tables = this.watcher.tables.filter(
      ({ isLive, own }) => isLive && (!own || own.seat !== null || own.host),
    );
    if (tables.length === 0) return nothing;
    return html`<ul class="seat-links">
      ${tables.map((table) => this.renderSeat(table))}
    </ul>`;
  }
}

define('ply-seat-links', SeatLinks);
