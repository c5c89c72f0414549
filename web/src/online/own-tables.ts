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
import { withTranslatedNames } from './generated-names';
import type { TableRecord } from './messages';
import { openTickets, readTicket, writeTicket, type Ticket } from './memberships';

const MOST_SHOWN = 24;

/** The tables at which this browser has a seat, as it last saw them and then as they stand. */
export class OwnTables extends LightElement {
  declare games: Game[];
  declare texts: Texts;

  private readonly records = new Map<string, TableRecord>();
  private readonly onVisible = () => {
    if (!document.hidden) this.lookUp();
  };

  private get tickets(): [string, Ticket][] {
    return openTickets().slice(0, MOST_SHOWN);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.onVisible);
    this.lookUp();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.onVisible);
  }

  private lookUp(): void {
    for (const [id] of this.tickets) {
      readTable(id)
        .then((record) => this.records.set(id, record))
        .catch((thrown: unknown) => {
          const isGone = thrown instanceof CodedError && thrown.info.code === 'no_such_table';
          if (isGone) writeTicket(id, null);
        })
        .finally(() => this.requestUpdate());
    }
  }

  /** The seat is kept, so the link still leads back to it. */
  private forget(id: string): void {
    const ticket = readTicket(id);
    writeTicket(id, ticket && { ...ticket, picture: undefined, isDone: true });
    this.requestUpdate();
  }

  private card(id: string, { picture, seat }: Ticket): TemplateResult | typeof nothing {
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
    const standings = {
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
      standing: record ? standings[record.table.phase]() : '…',
      note: game.texts.list(others),
      isUrgent: record?.turn.some((one) => one === seat),
      removal: { label: t('ui.online.forget', { game: t('name') }), remove: () => this.forget(id) },
    });
  }

  protected override render(): TemplateResult | typeof nothing {
    const tickets = this.tickets.filter(([, { picture }]) => picture);
    if (tickets.length === 0) return nothing;
    return html`<section>
      <h2>${this.texts.t('ui.online.own')}</h2>
      <ul class="saves">
        ${repeat(
          tickets,
          ([id]) => id,
          ([id, ticket]) => this.card(id, ticket),
        )}
      </ul>
    </section>`;
  }
}

define('ply-own-tables', OwnTables);
