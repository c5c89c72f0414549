import { markIcon, sketch, type GameUi, type Seat } from '@plyboard/kit';
import { UltimateBoard } from './board';
import { freedom, sending } from './figures';
import type { Event, View } from './types';
import { prompt, spokenChoices } from './words';

const boardsWon = ({ boards }: View, seat: Seat) =>
  boards.filter((board) => board.seat === seat).length;

const ui: GameUi<View, Event> = {
  createBoard: () => new UltimateBoard(),
  mark: markIcon,

  rules(options, t) {
    const sections = [
      { name: 'send', figure: sending() },
      { name: 'board', figure: sketch('o..', 'xxx', '.o.') },
      { name: 'free', figure: freedom() },
      { name: 'win', figure: sketch('x.o', 'ox.', '..x') },
    ];
    const ending = t(options.tiebreak ? 'rules.tiebreak' : 'rules.draw');
    return sections.map(({ name, figure }) => ({
      title: t(`rules.${name}.title`),
      figure,
      sentences: [t(`rules.${name}`), ...(name === 'win' ? [ending] : [])],
    }));
  },

  listing({ events }) {
    const marked = events.find((event) => event.type === 'marked');
    return marked ? { seat: marked.seat, text: marked.square } : null;
  },

  prompt,
  spokenChoices,
  standing: (view, seat, { t }) => t('ui.boards_won', { count: boardsWon(view, seat) }),
};

export default ui;
