// Takes the place of texts/catalog-files.ts in a one-file page, which holds all its texts in one language.

import type { Catalog } from '../texts/texts';

export function loadTranslation(): Promise<Catalog> {
  const text = document.getElementById('translation')?.textContent ?? '{}';
  return Promise.resolve(JSON.parse(text) as Catalog);
}
