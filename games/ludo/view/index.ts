import { gameUi } from '@plyboard/kit';
import type { Event, View } from '@plyboard/types/ludo';
import { LudoBoard } from './board';
import { pawnIcon } from './pawn';
import { rollsTable } from './rolls';
import { choiceText, moveRow } from './descriptions';

export default gameUi<View, Event>({
  board: LudoBoard,
  pieceIcon: pawnIcon,
  rules: async (options) => (await import('./rules')).rules(options),
  editor: () => import('./editor'),
  moveRow,
  summary: rollsTable,

  prompt({ view: { phase, die, helps } }, narrator) {
    const values = { die: die ?? 0, name: helps === undefined ? '' : narrator.name(helps) };
    const isForPartner = values.name && phase !== 'rolling';
    return narrator.t(`ui.prompt.${phase}${isForPartner ? '.partner' : ''}`, values);
  },

  spokenChoices: ({ view }, narrator) =>
    view.choices.map((choice) => choiceText(choice, narrator)).join(' '),

  seatStatus({ seats, phase }, seat, { t, setup }) {
    const { tokens = [], finished_tokens: home = 0 } = seats[seat] ?? {};
    if (setup.teams && phase !== 'over' && home === tokens.length)
      return { standing: t('ui.helping') };
    return {
      standing: t(tokens.length > 0 ? 'ui.standing' : 'ui.gone', { home, tokens: tokens.length }),
    };
  },

  /** The score is shown as the number of steps behind the best move. */
  scoreText: (score, best, { t }) => t('ui.signed.tenths', { number: (score - best) / 10 }),

  moveDelay: ({ view }) => (view.phase === 'roll' ? 220 : 400),
});
