import { markIcon, sketch, type GameUi } from '@plyboard/kit';
import { TicTacToeBoard } from './board';
import type { Event, View } from './types';

const ui: GameUi<View, Event> = {
  createBoard: () => new TicTacToeBoard(),
  mark: markIcon,
  minimaxExample: 'c2 a1 a3 b2 c3 b3',

  rules(options, t) {
    const sizes = {
      width: Number(options.width),
      height: Number(options.height),
      line: Number(options.line),
    };
    const section = (name: string, ...rows: string[]) => ({
      title: t(`rules.${name}.title`),
      figure: sketch(...rows),
      sentences: [t(`rules.${name}`, sizes)],
    });
    return [
      section('turns', 'o..', '.x.'),
      section('win', 'x.o', 'ox.', '..x'),
      section('draw', 'xox', 'xoo', 'oxx'),
    ];
  },

  listing({ events }) {
    const marked = events.find((event) => event.type === 'marked');
    return marked ? { seat: marked.seat, text: marked.square } : null;
  },

  prompt: (_position, { t, setup }) => t('ui.prompt', { line: Number(setup.options.line) }),
};

export default ui;
