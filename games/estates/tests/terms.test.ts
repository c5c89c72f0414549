import { expect, test } from 'vitest';
import town from '../data/puddlewick.json';
import english from '../texts/en.json';

function wordsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, member]) =>
    ['name', 'release_name', 'text'].includes(key) ? [member] : wordsIn(member),
  );
}

test('every name and card of the town is a term, so that it gets translated', () => {
  const terms = Object.entries(english).filter(([key]) => key.startsWith('term.'));
  expect(Object.fromEntries(terms)).toEqual(
    Object.fromEntries(wordsIn(town).map((words) => [`term.${words}`, words])),
  );
});
