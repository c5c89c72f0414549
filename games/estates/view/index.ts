import type { GameUi } from '@plyboard/kit';
import { EstatesBoard } from './board';
import { worthChart } from './chart';
import { prompt, spokenChoices } from './prompts';
import { ruleBook } from './rule-book';
import { token } from './tokens';
import { at, type Event, type Pending, type View } from './types';
import { Ledger, listing } from './words';

/** Milliseconds before a bot answers. What is routine goes quickly, and a deal takes thought. */
const PAUSES: Partial<Record<Pending['kind'], number>> = {
  roll: 180,
  end: 160,
  auction: 420,
  trade: 800,
};

const ui: GameUi<View, Event> = {
  createBoard: () => new EstatesBoard(),
  mark: token,
  rules: ruleBook,
  listing,
  listsSentences: true,
  prompt,
  spokenChoices,
  summary: worthChart,

  score(view, seat, narrator) {
    const { cash, net_worth: worth, bankrupt } = at(view.seats, seat);
    // Net worth is what decides the places.
    const sum = view.pending.kind === 'over' ? worth : cash;
    return bankrupt ? narrator.t('ui.out') : new Ledger(view, narrator).money(sum);
  },

  standing(view, seat, narrator) {
    const { net_worth: worth, bankrupt } = at(view.seats, seat);
    if (bankrupt) return narrator.t('ui.bankrupt');
    return narrator.t('ui.worth', { sum: new Ledger(view, narrator).money(worth) });
  },

  worth: (gain, _best, { t }) => t('ui.signed', { number: gain }),

  pause: ({ view }) => PAUSES[view.pending.kind] ?? 350,

  automaticMove({ view, moves, seat_examples: unlisted }, { autoRoll, autoForced }) {
    const { kind } = view.pending;
    if (kind === 'roll' && autoRoll) return 'roll';
    const isForced = moves.length === 1 && unlisted.every((examples) => examples.length === 0);
    return kind === 'end' && autoForced && isForced ? 'end' : null;
  },

  roller: ({ pending, mover }) => (pending.kind === 'dice' ? mover : null),
};

export default ui;
