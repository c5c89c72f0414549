// A seat from a link, until a profile has it.

import { address, parseRoute } from '../board/routes';
import { replaceAddress } from '../sheets/sheet-history';
import type { Profile } from '../storage/profiles';
import { tabStore } from '../storage/store';
import { confirmSeatKey, giveSeat, isSeatOf, readSeatKey, type CarriedSeat } from './seat-link';

/**
 * Moves the link's key from the address to the tab's storage, where it survives a reload. The key is
 * dropped when the person leaves the table's page, so that nobody else finds it.
 */
export class PendingSeat {
  /** The seat, while the page asks whose it is. */
  asked: CarriedSeat | undefined;
  private readonly storageKey: string;

  constructor(
    private readonly tableId: string,
    private readonly profile: Profile,
  ) {
    this.storageKey = `seat-link:${tableId}`;
  }

  /**
   * Gives the seat to the profile, or sets `asked`. Does nothing if there is no key. Throws a
   * CodedError if the key cannot be used, or the server cannot be reached.
   */
  async place(): Promise<void> {
    const { tableId, profile } = this;
    this.takeKeyFromAddress();
    const text = tabStore.get(this.storageKey);
    const key = text === null ? undefined : readSeatKey(profile, tableId, text);
    if (key) {
      const seat = await confirmSeatKey(tableId, key);
      // The person may have left the page while the server was answering.
      if (tabStore.get(this.storageKey) !== text) return;
      if (!isSeatOf(profile, seat)) {
        this.asked = seat;
        return;
      }
      giveSeat(profile, seat);
    }
    this.drop();
  }

  drop(): void {
    this.asked = undefined;
    tabStore.set(this.storageKey, null);
  }

  private takeKeyFromAddress(): void {
    const route = parseRoute(location.hash);
    if (route.page === 'table' && route.id === this.tableId && route.key !== undefined) {
      tabStore.set(this.storageKey, route.key);
      replaceAddress(address({ page: 'table', id: route.id }));
    }
  }
}
