// An object of `Intl` is slow to make, so each kind is made once for a locale and its options.

import type { Formatters } from 'intl-messageformat';

function shared<Options, Made>(Kind: new (locale?: string | string[], options?: Options) => Made) {
  const made = new Map<string, Made>();
  return (locale?: string | string[], options?: Options): Made => {
    const key = JSON.stringify([locale, options]);
    const formatter = made.get(key) ?? new Kind(locale, options);
    made.set(key, formatter);
    return formatter;
  };
}

export const listFormat = shared(Intl.ListFormat);

export const formatters: Formatters = {
  getNumberFormat: shared(Intl.NumberFormat),
  getDateTimeFormat: shared(Intl.DateTimeFormat),
  getPluralRules: shared(Intl.PluralRules),
};
