/**
 * Each language's name for itself. A new language needs a line here, and a file beside each
 * en.json.
 */
export const LANGUAGES: Record<string, string> = {
  en: 'English',
  es: 'Español',
  zh: '简体中文',
  hi: 'हिन्दी',
  ar: 'العربية',
};

/** English in accented letters, in which a text that was never translated stands out. */
export const PSEUDO_LANGUAGE = 'en-XA';

const RIGHT_TO_LEFT = ['ar'];

export function directionOf(language: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.includes(language) ? 'rtl' : 'ltr';
}

/** The language of the first tag, such as "es-MX", that has texts, or else English. */
export function bestLanguage(tags: readonly string[]): string {
  for (const tag of tags) {
    if (tag === PSEUDO_LANGUAGE) return tag;
    const [primary = ''] = tag.toLowerCase().split(/[-_]/);
    if (Object.hasOwn(LANGUAGES, primary)) return primary;
  }
  return 'en';
}
