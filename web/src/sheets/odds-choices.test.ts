import { expect, test } from 'vitest';
import { clocksAfterReseating, oddsAfterReseating } from './odds-choices';

const seats = (...names: string[]) =>
  names.map((name) => (name === 'bot' ? { player: 'bot:1' } : { player: 'human', name }));
const clocks = (...minutes: number[]) =>
  minutes.map((count) => ({ start_ms: count * 60_000, increment_ms: 0 }));
const odds = { odds: 'pawn', odds_for: '0' };

test.each([
  ['moves to another seat', ['Ana', 'Bo'], ['Bo', 'Ana'], [5, 15]],
  ['moves and leaves her seat to somebody new', ['Ana', ''], ['', 'Ana'], [5, 15]],
  ['has had her name typed', ['Anna ', 'Bo'], ['Anna', 'Bo'], [15, 5]],
  ['had no name', ['', 'Bo'], ['Anna', 'Bo'], [15, 5]],
  ['is joined by a third', ['Ana', 'Bo'], ['Ana', 'Bo', ''], [15, 5, 5]],
])('odds and a longer clock stay with a child who %s', (_, before, after, minutes) => {
  const change = [seats(...before), seats(...after)] as const;
  expect(clocksAfterReseating(clocks(15, 5), ...change)).toEqual(clocks(...minutes));
  expect(oddsAfterReseating(odds, ...change)).toEqual({
    odds: 'pawn',
    odds_for: String(minutes.indexOf(15)),
  });
});

test.each(['bot', 'Mum', ''])('“%s” takes a child’s seat without her odds or her time', (name) => {
  const change = [seats('Ana', 'Bo'), seats(name, 'Bo')] as const;
  expect(clocksAfterReseating(clocks(15, 5), ...change)).toEqual(clocks(5, 5));
  expect(oddsAfterReseating(odds, ...change).odds).toBe('none');
});
