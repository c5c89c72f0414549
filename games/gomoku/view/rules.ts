import type { Options, RuleSection } from '@plyboard/kit';
import { sketch } from './stone';

const FIGURES = {
  turns: ['.....', '...w.', '..b..', '.bw..', '.....'],
  win: ['....b', '.w.b.', '..bw.', '.bww.', 'b....'],
  threats: ['.....', '..w..', '.bbb.', '...w.', '.....'],
  fouls: ['.....', '.bbx.', '...b.', '...b.', '.....'],
  centre: ['.....', '.....', '..b..', '.....', '.....'],
  pro: ['.....', '..w..', '.b..b', '.....', '.....'],
  swap2: ['.....', '.b...', '...w.', '..b..', '.....'],
};

export function rules(options: Options, revision: number): RuleSection[] {
  const { rule, opening } = options as Record<string, string>;
  const section = (name: keyof typeof FIGURES) => ({ name, figure: sketch(...FIGURES[name]) });
  const revised = (key: string) => (revision === 1 ? `${key}.revision_1` : key);
  return [
    section('turns'),
    {
      ...section('win'),
      sentences: [rule === 'caro' ? revised('win.caro') : `win.${rule}`, 'draw'],
    },
    rule === 'renju' ? { ...section('fouls'), sentences: [revised('fouls')] } : section('threats'),
    ...(opening === 'centre' || opening === 'pro' || opening === 'swap2' ? [section(opening)] : []),
  ];
}
