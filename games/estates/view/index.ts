import { gameUi } from '@plyboard/kit';
import type { Event, Question, View } from '@plyboard/types/estates';
import { at } from './at';
import { EstatesBoard } from './board';
import { worthChart } from './chart';
import { prompt, spokenChoices } from './prompts';
import { token } from './tokens';
import { moneyText, moveRow } from './presenter';

/** Milliseconds before a bot answers. Routine moves are quick, and a trade takes longest. */
const DELAYS: Partial<Record<Question, number>> = {
  deal: 40,
  roll: 180,
  end: 160,
  auction: 420,
  trade: 800,
};

export default gameUi<View, Event>({
  board: EstatesBoard,
  pieceIcon: token,
  rules: async (options) => (await import('./rules')).rules(options),
  moveRow,
  prompt,
  spokenChoices,
  summary: worthChart,

  seatStatus(view, seat, narrator) {
    const { t } = narrator;
    const { cash, net_worth: worth, bankrupt, departure } = at(view.seats, seat);
    if (bankrupt)
      return { score: t('ui.out'), standing: t(departure ? `ui.out.${departure}` : 'ui.bankrupt') };
    // The ranks of a finished game go by net worth.
    if (view.pending.kind === 'over')
      return { score: moneyText(view, narrator, worth), standing: t('ui.figure.worth') };
    return {
      score: moneyText(view, narrator, cash),
      standing: t('ui.worth', { sum: moneyText(view, narrator, worth) }),
    };
  },

  scoreText: (gain, _best, { t }) => t('ui.signed', { number: gain }),

  moveDelay: ({ view }) => DELAYS[view.pending.kind] ?? 350,
});
