import type { GameUi } from '@plyboard/kit';
import { FourInARowBoard } from './board';
import { discIcon, sketch } from './disc';
import type { Event, View } from './types';

const ui: GameUi<View, Event> = {
  createBoard: () => new FourInARowBoard(),
  mark: discIcon,

  rules(options, t) {
    const sizes = { width: Number(options.width), height: Number(options.height) };
    const section = (name: string, ...rows: string[]) => ({
      title: t(`rules.${name}.title`),
      figure: sketch(...rows),
      sentences: [t(`rules.${name}`, sizes)],
    });
    return [
      section('turns', '....', '....', '.y..', '.rr.'),
      section('win', '...r', '..ry', '.ryy', 'ryyr'),
      section('draw', 'yyrr', 'rryy', 'yyrr', 'rryy'),
    ];
  },

  listing({ events }) {
    const dropped = events.find((event) => event.type === 'dropped');
    return dropped ? { seat: dropped.seat, text: String(dropped.column) } : null;
  },

  prompt: (_position, { t }) => t('ui.prompt'),
};

export default ui;
