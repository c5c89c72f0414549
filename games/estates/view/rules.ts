import type { Options, RuleSection } from '@plyboard/kit';
import { art } from './art';

/** The rules page, with a sentence for each house rule as it is set. */
export function rules(options: Options): RuleSection[] {
  const chosen = (key: string) => `${key}.${String(options[key] === true)}`;
  const ifOn = (...keys: string[]) => keys.filter((key) => options[key]);
  const section = (name: string, picture: string, ...more: string[]) => ({
    name,
    figure: art(picture),
    sentences: [name, ...more],
  });
  return [
    section('aim', 'coins', ...ifOn('deal', 'rounds')),
    section('turn', 'fountain', ...ifOn('double_salary', 'pot')),
    section('buying', 'shop', chosen('auctions'), ...ifOn('lap_first')),
    section('rent', 'ferry'),
    section('building', 'cottage', chosen('unlimited_buildings')),
    section('mortgage', 'letter'),
    section('trade', 'boat'),
    section('jail', 'lockup', chosen('rent_in_jail')),
    section('debt', 'whistle'),
  ];
}
