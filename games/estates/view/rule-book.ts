import type { Options, RuleSection, Translate } from '@plyboard/kit';
import { art } from './art';

/** The rules in words, with a sentence for each house rule as it is set. */
export function ruleBook(options: Options, t: Translate): RuleSection[] {
  const numbers = {
    cash: Number(options.cash),
    deal: Number(options.deal),
    rounds: Number(options.rounds),
  };
  const say = (name: string) => t(`rules.${name}`, numbers);
  const chosen = (key: string) => say(`${key}.${String(options[key] === true)}`);
  const when = (isSo: unknown, name: string) => (isSo ? [say(name)] : []);
  const section = (name: string, picture: string, ...sentences: string[]) => ({
    title: say(`${name}.title`),
    figure: art(picture),
    sentences: [say(name), ...sentences],
  });
  return [
    section('aim', 'coins', ...when(numbers.deal, 'deal'), ...when(numbers.rounds, 'rounds')),
    section(
      'turn',
      'fountain',
      ...when(options.double_salary, 'double_salary'),
      ...when(options.pot, 'pot'),
    ),
    section('buying', 'shop', chosen('auctions'), ...when(options.lap_first, 'lap_first')),
    section('rent', 'ferry'),
    section('building', 'cottage', chosen('unlimited_buildings')),
    section('mortgage', 'letter'),
    section('trade', 'boat'),
    section('jail', 'lockup', chosen('rent_in_jail')),
    section('debt', 'whistle'),
  ];
}
