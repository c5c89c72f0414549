import { gameUi } from '@plyboard/kit';
import type { Colour, Event, Piece, View } from '@plyboard/types/chess';
import { ChessBoard } from './board';
import { COLOURS, pieceIcon, pieceSets } from './pieces';

export default gameUi<View, Event>({
  board: ChessBoard,
  /** A colour alone is drawn as its king. The move list's codes also name the piece that moved. */
  pieceIcon(code) {
    const [colour, piece = 'king'] = code.split(' ');
    return pieceIcon(colour as Colour, piece as Piece);
  },
  pieceSets,
  scoreText: (centipawns, _best, { t }) => t('ui.signed.tenths', { number: centipawns / 100 }),
  rules: async (options) => (await import('./rules')).rules(options),
  openingNames: async () => (await import('../data/opening-names.tsv?raw')).default,
  editor: () => import('./editor'),

  moveRow({ events: [event] }, { t }) {
    if (event && 'san' in event) {
      const { seat, san, number, type } = event;
      const piece = `${COLOURS[seat]} ${type.startsWith('moved_') ? type.slice('moved_'.length) : 'king'}`;
      const numbers =
        seat === 0 ? { number: String(number) } : { number: '', firstNumber: `${number}…` };
      return { seat, piece, text: san, ...numbers };
    }
    return event?.type === 'claimed'
      ? { seat: event.seat, text: t('ui.listing.claimed'), number: '' }
      : null;
  },

  /** A side's lead in material is shown as the pieces that it has taken from the other side. */
  seatStatus({ surplus }, seat, { t }) {
    const { pieces = [], points = 0 } = surplus[seat] ?? {};
    if (pieces.length === 0) return {};
    const [colour, other] = [COLOURS[seat], COLOURS[1 - seat]];
    const names = pieces.map((piece) => t(`ui.man.${colour}.${piece}`)).join(t('ui.comma'));
    const label = t('ui.surplus', { colour: t(`seat.${colour}`), pieces: names });
    return {
      captures: { pieces: pieces.map((piece) => `${other} ${piece}`), lead: points, label },
    };
  },

  resultDetail: ({ lone_winner: piece }, reason, { t }) =>
    piece ? t(`ui.lone.${piece}`, { reason }) : reason,
  prompt: ({ view }, { t }) => t(view.check === null ? 'ui.prompt' : 'ui.prompt.check'),
  actions: ({ view: { claim } }, { t }) =>
    claim === null ? [] : [{ move: claim, label: t('ui.claim'), question: t('ui.claim.question') }],
  spokenChoices: ({ view }, { t }) => (view.claim === null ? '' : t('ui.spoken.claim')),
});
