import type { GameUi } from '@plyboard/kit';
import { LudoBoard } from './board';
import { pawnIcon } from './pawn';
import { rollsTable } from './rolls';
import { ruleBook } from './rule-book';
import type { Event, View } from './types';
import { choiceText, listing } from './words';

const ui: GameUi<View, Event> = {
  createBoard: () => new LudoBoard(),
  mark: pawnIcon,
  rules: ruleBook,
  listing,
  summary: rollsTable,

  prompt: ({ view }, { t }) => t(`ui.prompt.${view.phase}`, { die: view.die ?? 0 }),

  spokenChoices: ({ view }, narrator) =>
    view.choices.map((choice) => choiceText(choice, narrator)).join(' '),

  standing({ seats }, seat, { t }) {
    const { tokens = [], finished_tokens: home = 0 } = seats[seat] ?? {};
    return tokens.length > 0 ? t('ui.standing', { home, tokens: tokens.length }) : t('ui.gone');
  },

  /** In steps, behind the best move. */
  worth: (score, best, { t }) => t('ui.signed.tenths', { number: (score - best) / 10 }),

  pause: ({ view }) => (view.phase === 'roll' ? 220 : 400),

  automaticMove({ view, moves }, { autoRoll, autoForced, realDice }) {
    // With real dice there is nothing to press before the throw.
    if (view.phase === 'roll') return autoRoll || realDice ? 'roll' : null;
    return autoForced && moves.length === 1 ? (moves[0] ?? null) : null;
  },

  roller: ({ seat }) => seat,
};

export default ui;
