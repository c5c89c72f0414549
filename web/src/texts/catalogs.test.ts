import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { loadTexts } from './catalogs';
import { bestLanguage, LANGUAGES, PSEUDO_LANGUAGE } from './languages';
import { joinSentences, Texts, type Catalog } from './texts';

const catalogs = import.meta.glob<Catalog>(
  ['../../../engine/texts/*.json', '../../../games/*/texts/*.json', '../../texts/*.json'],
  { eager: true, import: 'default' },
);
const sources = import.meta.glob<string>(
  ['../**/*.ts', '../../../games/*/view/*.ts', '!**/*.test.ts'],
  { eager: true, query: '?raw', import: 'default' },
);

const textsOf = (language: string, id: string) =>
  loadTexts(language, {
    id,
    english: Promise.resolve(catalogs[`../../../games/${id}/texts/en.json`]),
  });

function elementsOf(message: string | MessageFormatElement[]): MessageFormatElement[] {
  const elements = typeof message === 'string' ? parse(message, { ignoreTag: true }) : message;
  return elements.flatMap((element) => [
    element,
    ...Object.values('options' in element ? element.options : {}).flatMap(({ value }) =>
      elementsOf(value),
    ),
  ]);
}

function valuesIn(message: string): string[] {
  const names = elementsOf(message).flatMap((element) =>
    element.type === TYPE.literal || element.type === TYPE.pound ? [] : element.value,
  );
  return [...new Set(names)].sort();
}

describe.each(Object.entries(catalogs))('%s', (path, catalog) => {
  const language = /(\w+)\.json$/.exec(path)?.[1] ?? '';
  const english = catalogs[path.replace(/\w+\.json$/, 'en.json')];

  test('is in a listed language, with the keys of the English and their values', () => {
    expect(LANGUAGES).toHaveProperty(language);
    expect(Object.keys(catalog).sort()).toEqual(
      Object.keys(english)
        // Only the command line uses these, and it is in English.
        .filter((key) => language === 'en' || !key.startsWith('help.'))
        .sort(),
    );
    for (const [key, message] of Object.entries(catalog)) {
      expect(valuesIn(message), key).toEqual(valuesIn(english[key]));
    }
  });

  test('has every plural form that a count up to 200 needs', () => {
    const lacking = Object.entries(catalog).flatMap(([key, message]) =>
      elementsOf(message).flatMap((element) => {
        if (element.type !== TYPE.plural) return [];
        // This message only distinguishes zero from more.
        if (Object.keys(element.options).join() === '=0,other' && !message.includes('#')) return [];
        const rules = new Intl.PluralRules(language, { type: element.pluralType });
        const counts = Array.from({ length: 200 }, (_, index) => index + 1);
        const { options } = element;
        const count = counts.find((one) => !options[`=${one}`] && !options[rules.select(one)]);
        return count === undefined ? [] : `${key}: ${rules.select(count)}`;
      }),
    );
    expect(lacking).toEqual([]);
  });
});

test('whatever is translated at all is translated into every language', () => {
  const translated = Object.keys(catalogs).filter((path) => !path.endsWith('/en.json'));
  const folders = new Set(translated.map((path) => path.replace(/\w+\.json$/, '')));
  const wanted = [...folders].flatMap((folder) =>
    Object.keys(LANGUAGES).map((language) => `${folder}${language}.json`),
  );
  expect(folders.size).toBeGreaterThan(1);
  expect(wanted.filter((path) => !catalogs[path])).toEqual([]);
});

test('every key that the code names has a text', async () => {
  const missing: string[] = [];
  let named = 0;
  for (const [path, source] of Object.entries(sources)) {
    const texts = await textsOf('en', /games\/([^/]+)\//.exec(path)?.[1] ?? 'tictactoe');
    const keys = [
      ...Array.from(source.matchAll(/'((?:ui|rules)\.[\w.]+)'/g), (match) => match[1]),
      ...Array.from(source.matchAll(/codedError\('(\w+)'/g), (match) => `error.${match[1]}`),
    ];
    named += keys.length;
    missing.push(...keys.filter((key) => !texts.has(key)).map((key) => `${path}: ${key}`));
  }
  expect(named).toBeGreaterThan(100);
  expect(missing).toEqual([]);
});

test.each([
  [['es-MX', 'en'], 'es'],
  [['de', 'ZH_cn', 'en'], 'zh'],
  [['tlh-QO', 'constructor'], 'en'],
  [[], 'en'],
])('the best of %j is %s', (tags, language) => expect(bestLanguage(tags)).toBe(language));

test('a game without a translation stays in English while the shared texts are translated', async () => {
  const { t } = await loadTexts('es', { id: 'new', english: Promise.resolve({ name: 'New' }) });
  expect([t('name'), t('ui.settings.language')]).toEqual(['New', 'Idioma']);
});

test('Arabic has its six plurals, the digits of the board, and values that keep their order', () => {
  const forms = 'zero {صفر} one {واحد} two {اثنان} few {# قليل} many {# كثير} other {# آخر}';
  const { t } = new Texts('ar', {
    count: `{count, plural, ${forms}}`,
    pay: 'ادفع {sign}{amount, number} الآن',
    outlay: '−{money}',
  });
  expect([0, 1, 2, 3, 11, 100].map((count) => t('count', { count }))).toEqual([
    ...['صفر', 'واحد', 'اثنان'],
    ...['\u20683\u2069 قليل', '\u206811\u2069 كثير', '\u2068100\u2069 آخر'],
  ]);
  expect(t('pay', { sign: 'ƒ', amount: 50 })).toBe('ادفع \u2068ƒ50\u2069 الآن');
  expect(t('outlay', { money: 'ƒ50' })).toBe('\u2066−ƒ50\u2069');
});

test('the pseudo-language accents the words of a text, and not its values', () => {
  const { t } = new Texts(PSEUDO_LANGUAGE, { take: '{name} takes {n, plural, other {# men}}' });
  expect(t('take', { name: 'Ada', n: 2 })).toBe('Ada ţáķéš 2 ɱéñ');
});

test('the terms of a game’s data are translated, alone or in a list, and others are kept', () => {
  const texts = new Texts('zh', { 'ui.comma': '、', 'term.Quay': '码头', 'term.Go, now': '走' });
  expect(['Quay', 'Go, now', 'Quay, ƒ50', 'Mine, yours'].map((text) => texts.term(text))).toEqual([
    '码头',
    '走',
    '码头、ƒ50',
    'Mine, yours',
  ]);
});

test('sentences are joined as their script does it', () => {
  expect(joinSentences(['One.', '', 'Two.'])).toBe('One. Two.');
  expect(joinSentences(['一。', '二！', '三。'])).toBe('一。二！三。');
});
