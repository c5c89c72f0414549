// Play something else, at an online table.

import { html } from 'lit';
import { eveningScore } from '../board/evening-score';
import type { SheetContent } from '../kit/board';
import { otherGamesFor, type Game } from '../kit/games';
import { gameName } from '../sheets/game-chooser';
import type { ClientTable } from '../table/table';
import type { Narrator } from '../texts/narrator';
import type { Values } from '../texts/texts';
import { peopleOf } from '../engine/protocol';
import type { OpenOffer, TableMessage } from './messages';
import type { OnlineSession } from './online-session';

/** The kind of offer that leads to the next table. At most one of the two is open. */
export function nextTableOffer({ offers }: TableMessage): 'rematch' | 'other_game' {
  return offers.other_game ? 'other_game' : 'rematch';
}

/** The values for the texts of an offer. */
export function offerValues(narrator: Narrator, { by, game = '' }: OpenOffer): Values {
  return { name: narrator.name(by), game: gameName(game, narrator.texts.language) };
}

export function mayOfferGame({ state, seat, game }: OnlineSession): boolean {
  const isOpen = state.phase === 'over' && state.next === undefined && typeof seat === 'number';
  return isOpen && otherGamesFor(peopleOf(state).length, game.info.id).length > 0;
}

/**
 * True if the page goes to the next table by itself. Players do when it is made. To another game
 * spectators go too, and so does a player who comes back later, once, so that Back still works.
 */
export function mustFollow(
  { state, seat, record, membership }: OnlineSession,
  before: TableMessage,
): boolean {
  const isOtherGame = nextTableOffer(state) === 'other_game';
  if (before === record.table) return isOtherGame && seat !== null && !membership?.hasRematch;
  return before.next === undefined && (isOtherGame || seat !== null);
}

export function otherGameSheet(
  session: OnlineSession,
  table: ClientTable,
  close: () => void,
): SheetContent {
  const { game, state, narrator } = session;
  const offer = ({ info, quick }: Game) => {
    session.send({ type: 'offer', kind: 'other_game', game: info.id, options: quick.options });
    close();
  };
  const body = html`<ply-game-chooser
    .texts=${game.texts}
    .offered=${otherGamesFor(peopleOf(state).length, game.info.id)}
    .score=${eveningScore(narrator, table.seriesScore(state.earlier))}
    .choose=${offer}
  ></ply-game-chooser>`;
  return { title: narrator.t('ui.other_game'), body };
}
