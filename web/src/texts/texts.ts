import { IntlMessageFormat } from 'intl-messageformat';
import type { Fault } from '../engine/protocol';

export type Catalog = Record<string, string>;
export type Values = Record<string, string | number>;

const RIGHT_TO_LEFT = ['ar', 'fa', 'he', 'ur'];

/** The translation layer: every string that a person meets comes from here, as an ICU message. */
export class Texts {
  private readonly formats = new Map<string, IntlMessageFormat>();

  constructor(
    readonly language: string,
    private readonly catalog: Catalog,
  ) {}

  get direction(): 'ltr' | 'rtl' {
    return RIGHT_TO_LEFT.includes(this.language) ? 'rtl' : 'ltr';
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
      new IntlMessageFormat(message, this.language, undefined, { ignoreTag: true });
    this.formats.set(key, format);
    return String(format.format(values));
  };

  /** A sentence that names the cause and, where it is known, the place. */
  explain({ code, values, place }: Fault): string {
    const cause = this.t(`error.${code}`, values);
    const sentence = place
      ? this.t('ui.fault_at', { cause, place: this.t(`place.${place.code}`, place.values) })
      : this.t('ui.fault', { cause });
    // Notation such as "b2" keeps its case.
    return sentence.replace(/^\p{Ll}(?!\d)/u, (first) => first.toLocaleUpperCase(this.language));
  }
}
