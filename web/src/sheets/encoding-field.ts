import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { TextFile } from '../storage/text-files';
import type { Texts } from '../texts/texts';

/** The encodings to choose from, each with some languages whose files are often in it. */
const ENCODINGS: Record<string, string[]> = {
  'UTF-8': [],
  'UTF-16LE': [],
  'UTF-16BE': [],
  'windows-1252': ['en', 'es', 'fr', 'de'],
  macintosh: ['en', 'es', 'fr', 'de'],
  'windows-1250': ['pl', 'cs', 'hu'],
  'ISO-8859-2': ['pl', 'cs', 'hu'],
  'windows-1251': ['ru', 'uk', 'bg'],
  'KOI8-R': ['ru'],
  IBM866: ['ru'],
  'windows-1253': ['el'],
  'windows-1254': ['tr'],
  'windows-1255': ['he'],
  'windows-1256': ['ar', 'fa'],
  'windows-1257': ['et', 'lv', 'lt'],
  'windows-1258': ['vi'],
  'windows-874': ['th'],
  GB18030: ['zh-Hans'],
  Big5: ['zh-Hant'],
  Shift_JIS: ['ja'],
  'EUC-JP': ['ja'],
  'EUC-KR': ['ko'],
};

/** Warns if the letters of a file may be wrong. */
export function encodingWarnings({ t }: Texts, decoded: TextFile | undefined): string[] {
  if (!decoded) return [];
  const { encoding, isGuess, hasBadBytes } = decoded;
  if (hasBadBytes) return [t('ui.encoding.bad_bytes', { encoding })];
  return isGuess ? [t('ui.encoding.guessed', { encoding })] : [];
}

/** A list of encodings. The empty value means that the encoding is detected. */
export function encodingField(
  texts: Texts,
  chosen: string,
  choose: (encoding: string) => void,
): TemplateResult {
  const names = new Intl.DisplayNames(texts.language, { type: 'language' });
  // The browser names the languages, and an encoding's name is the same in all.
  const option = (value: string, label: string) =>
    html`<option
      value=${value}
      translate=${value ? 'no' : 'yes'}
      .selected=${live(value === chosen)}
    >
      ${label}
    </option>`;
  const options = Object.entries(ENCODINGS).map(([encoding, codes]) => {
    const languages = texts.list(codes.map((code) => names.of(code) ?? code));
    return option(encoding, languages ? `${encoding} · ${languages}` : encoding);
  });
  const label = texts.t('ui.encoding');
  return html`<label class="text-field">
    <span class="field-label">${label}</span>
    <select
      class="entry"
      aria-label=${label}
      @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}
    >
      ${option('', texts.t('ui.encoding.auto'))} ${options}
    </select>
  </label>`;
}
