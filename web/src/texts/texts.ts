import { IntlMessageFormat } from 'intl-messageformat';
import type { ErrorInfo } from '../engine/protocol';
import { directionOf } from './languages';
import { parseMessage } from './messages';

export type Catalog = Record<string, string>;
export type Values = Record<string, string | number>;

/** The translation layer: every string that a person meets comes from here, as an ICU message. */
export class Texts {
  private readonly formats = new Map<string, IntlMessageFormat>();

  constructor(
    readonly language: string,
    readonly catalog: Readonly<Catalog>,
  ) {}

  get direction(): 'ltr' | 'rtl' {
    return directionOf(this.language);
  }

  /** For numbers and dates. Their digits are those of the boards and the notation. */
  get locale(): string {
    return `${this.language}-u-nu-latn`;
  }

  has(key: string): boolean {
    return Object.hasOwn(this.catalog, key);
  }

  /** The text for a key. It is a property, so that it can be handed on alone. */
  readonly t = (key: string, values: Values = {}): string => {
    const message = this.catalog[key];
    if (message === undefined) {
      console.error(`No text for "${key}".`);
      return key;
    }
    const format =
      this.formats.get(key) ??
      new IntlMessageFormat(parseMessage(message, this.language), this.locale);
    this.formats.set(key, format);
    return String(format.format(values));
  };

  /** Such as "10+5", for a place among words that may run from right to left. */
  figure(text: string): string {
    return this.direction === 'rtl' ? `\u2066${text}\u2069` : text;
  }

  /** Items with this language's commas between them. */
  list(items: readonly string[]): string {
    return items.join(this.t('ui.comma'));
  }

  /**
   * A name or a sentence from a game's data, or a list of them, as the engine gives it. Those of
   * the game's own data have texts under `term.`, and any other stays as it is.
   */
  term(words: string): string {
    const isTerm = (name: string) => this.has(`term.${name}`);
    const items = isTerm(words) ? [words] : words.split(', ');
    if (!items.some(isTerm)) return words;
    return this.list(items.map((item) => (isTerm(item) ? this.t(`term.${item}`) : item)));
  }

  /** A sentence that names the cause and, where it is known, the place. */
  explain({ code, values, place }: ErrorInfo, kind: 'error' | 'warning' = 'error'): string {
    const named = typeof values.name === 'string' && { name: this.term(values.name) };
    const cause = this.t(`${kind}.${code}`, { ...values, ...named });
    const sentence = place
      ? this.t('ui.fault_at', { cause, place: this.t(`place.${place.code}`, place.values) })
      : this.t('ui.fault', { cause });
    // Notation such as "b2" keeps its case.
    return sentence.replace(/^\p{Ll}(?!\d)/u, (first) => first.toLocaleUpperCase(this.language));
  }
}

/** Sentences as one text. Full-width punctuation has its space built in. */
export function joinSentences(sentences: readonly string[]): string {
  return sentences
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]”?) /g, '$1');
}
