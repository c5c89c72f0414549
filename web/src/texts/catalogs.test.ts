import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { loadTexts } from './catalogs';

const catalogs = import.meta.glob<Record<string, string>>(
  ['../../../engine/texts/*.json', '../../../games/*/texts/*.json', '../../texts/*.json'],
  { eager: true, import: 'default' },
);
const sources = import.meta.glob<string>(
  ['../**/*.ts', '../../../games/*/view/*.ts', '!**/*.test.ts'],
  { eager: true, query: '?raw', import: 'default' },
);

test.each(Object.entries(catalogs))('every text of %s is a sound message', (_, catalog) => {
  for (const [key, message] of Object.entries(catalog)) {
    expect(() => new IntlMessageFormat(message, 'en', {}, { ignoreTag: true }), key).not.toThrow();
  }
});

test('every key that the code names has a text', async () => {
  const missing: string[] = [];
  let named = 0;
  for (const [path, source] of Object.entries(sources)) {
    const texts = await loadTexts('en', /games\/([^/]+)\//.exec(path)?.[1] ?? 'tictactoe');
    const keys = [
      ...Array.from(source.matchAll(/'((?:ui|rules)\.[\w.]+)'/g), (match) => match[1]),
      ...Array.from(source.matchAll(/refusal\('(\w+)'/g), (match) => `error.${match[1]}`),
    ];
    named += keys.length;
    missing.push(...keys.filter((key) => !texts.has(key)).map((key) => `${path}: ${key}`));
  }
  expect(named).toBeGreaterThan(100);
  expect(missing).toEqual([]);
});

test('a language without a translation falls back to English', async () => {
  const texts = await loadTexts('tlh-QO', 'ludo');
  expect([texts.language, texts.t('name')]).toEqual(['en', 'Ludo']);
});
