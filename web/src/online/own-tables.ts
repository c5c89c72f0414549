import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { gameCard } from '../board/game-card';
import { CodedError } from '../engine/errors';
import type { Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { address } from '../board/routes';
import { Narrator } from '../texts/narrator';
import type { Texts } from '../texts/texts';
import { readTable } from './api';
import { withTranslatedNames } from './made-up-names';
import type { TableRecord } from './messages';
import { openMemberships, readMembership, writeMembership, type Membership } from './memberships';

const MAX_SHOWN = 24;

/** Lists this browser's online tables: first as stored, and then with the server's current state. */
export class OwnTables extends LightElement {
  declare games: Game[];
  declare texts: Texts;

  private readonly records = new Map<string, TableRecord>();
  private readonly onVisible = () => {
    if (!document.hidden) this.fetchTables();
  };

  private get memberships(): [string, Membership][] {
    return openMemberships().slice(0, MAX_SHOWN);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.onVisible);
    this.fetchTables();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.onVisible);
  }

  private fetchTables(): void {
    for (const [id] of this.memberships) {
      readTable(id)
        .then((record) => this.records.set(id, record))
        .catch((thrown: unknown) => {
          const isGone = thrown instanceof CodedError && thrown.info.code === 'no_such_table';
          if (isGone) writeMembership(id, null);
        })
        .finally(() => this.requestUpdate());
    }
  }

  /** Removes a table from the list. The token is kept, so the table's link still leads to the seat. */
  private forget(id: string): void {
    const membership = readMembership(id);
    writeMembership(id, membership && { ...membership, picture: undefined, isDone: true });
    this.requestUpdate();
  }

  private card(id: string, { picture, seat }: Membership): TemplateResult | typeof nothing {
    const game = this.games.find(({ info }) => info.id === picture?.setup.game);
    if (!game || !picture) return nothing;
    const { t } = game.texts;
    const record = this.records.get(id);
    const seats = record
      ? withTranslatedNames(game.texts, record.table).seats
      : picture.setup.seats;
    const narrator = new Narrator(
      game.texts,
      { ...picture.setup, seats },
      seat === undefined ? [] : [seat],
    );
    const statuses = {
      waiting: () => t('ui.lobby.waiting'),
      playing: () => narrator.turn(record?.turn ?? []),
      over: () => t('ui.online.finished'),
      expired: () => t('ui.online.expired'),
    };
    const others = seats.flatMap(({ name }, at) => (at === seat ? [] : (name ?? [])));
    return gameCard({
      game,
      picture,
      address: address({ page: 'table', id }),
      status: record ? statuses[record.table.phase]() : '…',
      note: game.texts.list(others),
      isUrgent: record?.turn.some((one) => one === seat),
      removal: { label: t('ui.online.forget', { game: t('name') }), remove: () => this.forget(id) },
    });
  }

  protected override render(): TemplateResult | typeof nothing {
    const memberships = this.memberships.filter(([, { picture }]) => picture);
    if (memberships.length === 0) return nothing;
    return html`<section>
      <h2>${this.texts.t('ui.online.own')}</h2>
      <ul class="saves">
        ${repeat(
          memberships,
          ([id]) => id,
          ([id, membership]) => this.card(id, membership),
        )}
      </ul>
    </section>`;
  }
}

define('ply-own-tables', OwnTables);
