import { IntlMessageFormat } from 'intl-messageformat';
import type { ErrorInfo } from '../engine/protocol';
import { formatters, listFormat } from './formatters';
import { directionOf } from './languages';
import { parseMessage } from './messages';

export type Catalog = Record<string, string>;
export type Values = Record<string, string | number>;

/** The translation layer: every string that users see comes from here, as an ICU message. */
export class Texts {
  private readonly formats = new Map<string, IntlMessageFormat>();

  constructor(
    readonly language: string,
    readonly catalog: Readonly<Catalog>,
  ) {}

  get direction(): 'ltr' | 'rtl' {
    return directionOf(this.language);
  }

  /** The locale for numbers and dates. It has Latin digits, as the boards and the notation do. */
  get locale(): string {
    return `${this.language}-u-nu-latn`;
  }

  has(key: string): boolean {
    return Object.hasOwn(this.catalog, key);
  }

  /** The text for a key. It is a property, so that it can be passed without its object. */
  readonly t = (key: string, values: Values = {}): string => {
    const message = this.catalog[key];
    if (message === undefined) {
      console.error(`No text for "${key}".`);
      return key;
    }
    const format =
      this.formats.get(key) ??
      new IntlMessageFormat(parseMessage(message, this.language), this.locale, {}, { formatters });
    this.formats.set(key, format);
    return String(format.format(values));
  };

  /** Keeps an expression such as "10+5" in order inside right-to-left text. */
  figure(text: string): string {
    return this.direction === 'rtl' ? `\u2066${text}\u2069` : text;
  }

  /** Items for a sentence: "a, b and c". */
  conjoin(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
    return listFormat(this.language, { type }).format(items);
  }

  /** Items with this language's commas between them. */
  list(items: readonly string[]): string {
    return items.join(this.t('ui.comma'));
  }

  /**
   * Translates a name or a sentence from a game's data, or a list of them. The built-in data has
   * texts under `term.`. Any other words, such as a user's own, stay as they are.
   */
  term(words: string): string {
    const isTerm = (name: string) => this.has(`term.${name}`);
    const items = isTerm(words) ? [words] : words.split(', ');
    if (!items.some(isTerm)) return words;
    return this.list(items.map((item) => (isTerm(item) ? this.t(`term.${item}`) : item)));
  }

  /** An error or a warning as a sentence that names the cause and, where it is known, the place. */
  explain(
    { code, values, place }: ErrorInfo,
    kind: 'error' | 'warning' | 'refusal' = 'error',
  ): string {
    const named = typeof values.name === 'string' && { name: this.term(values.name) };
    const cause = this.t(`${kind}.${code}`, { ...values, ...named });
    const sentence = place
      ? this.t('ui.fault_at', { cause, place: this.t(`place.${place.code}`, place.values) })
      : this.t('ui.fault', { cause });
    // Notation such as "b2" keeps its case.
    return sentence.replace(/^\p{Ll}(?!\d)/u, (first) => first.toLocaleUpperCase(this.language));
  }

  /**
   * Why a move at the board is refused, in a child's words. A game's text under `refusal.` is named
   * after the error's value `why`, or else its code. Without such a text this is `explain`.
   */
  refusal(error: ErrorInfo): string {
    const code = String(error.values.why ?? error.code);
    return this.has(`refusal.${code}`) && !error.place
      ? this.explain({ ...error, code }, 'refusal')
      : this.explain(error);
  }
}

/** Joins sentences with spaces, except after full-width punctuation, which includes its space. */
export function joinSentences(sentences: readonly string[]): string {
  return sentences
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]”?) /g, '$1');
}
