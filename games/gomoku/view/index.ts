import { gameUi } from '@plyboard/kit';
import type { Event, View } from '@plyboard/types/gomoku';
import { GomokuBoard } from './board';
import { stoneIcon } from './stone';

/** The moves that are not points. */
const BUTTON_MOVES = ['pass', 'black', 'white', 'add'];

export default gameUi<View, Event>({
  board: GomokuBoard,
  pieceIcon: stoneIcon,
  rules: async (options, revision) => (await import('./rules')).rules(options, revision),
  editor: () => import('./editor'),

  moveRow({ events: [event] }, narrator) {
    if (!event) return null;
    // In swap2 the type of an event ends in the colour that it is about.
    const piece = /black$|white$/.exec(event.type)?.[0];
    const row = { seat: event.seat, ...(piece && { piece }) };
    if ('square' in event) return { ...row, text: event.square };
    const key = `ui.listing.${event.type}`;
    return narrator.texts.has(key) ? { ...row, text: narrator.t(key) } : null;
  },

  prompt: ({ view }, { t }) =>
    t(`ui.prompt.${view.stage}`, { colour: t(`ui.stone.${view.next_colour}`) }),

  actions: ({ moves }, { t }) =>
    BUTTON_MOVES.filter((move) => moves.includes(move)).map((move) => ({
      move,
      label: t(`ui.action.${move}`),
    })),

  spokenChoices({ view: { stage, forbidden } }, { t, texts }) {
    if (stage === 'choose' || stage === 'away') return t(`ui.spoken.${stage}`);
    const squares = texts.list(forbidden.map(({ square }) => square));
    return squares && t('ui.spoken.forbidden', { squares });
  },

  seatStatus({ colours }, seat, narrator) {
    const piece = colours[seat];
    if (piece === undefined || piece === narrator.seatCode(seat)) return {};
    return { piece, standing: narrator.t('ui.plays', { colour: narrator.t(`seat.${piece}`) }) };
  },
});
