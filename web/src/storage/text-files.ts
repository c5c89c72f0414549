// The page decodes every file here. The library chardet finds the encoding, and
// the browser decodes. The command line takes the same steps with ICU, in apps/cli/decoder.cpp.

import { codedError } from '../engine/errors';

const MAX_MEGABYTES = 16;
/** Only a sample is examined, because chardet takes seconds for a file at the size limit. */
const SAMPLE_BYTES = 2 ** 16;
/** A file is binary if it has a zero among this many first characters, as a picture's header does. */
const BINARY_SAMPLE = 32;
/** chardet gives this confidence to any encoding that it cannot rule out. */
const NO_EVIDENCE = 10;

export interface TextFile {
  text: string;
  /** The browser's name for the encoding. */
  encoding: string;
  /** True if the encoding is a detected legacy encoding, and the text is not all ASCII. */
  isGuess: boolean;
  /** True if some bytes are invalid in the encoding. They are read as U+FFFD. */
  hasBadBytes: boolean;
}

export interface EncodingHints {
  /** Replaces the usual limit on a file's size. */
  maxMegabytes?: number;
  /** The encoding that the person chose, which overrides everything else. */
  chosen?: string;
  /** Gives the encoding that a file names for itself in its first characters, if it names one. */
  namedIn?: (head: string) => Promise<string | null>;
}

/** Takes the start of a file and, if that is all ASCII, the part from its first non-ASCII byte on. */
function sampleOf(whole: Uint8Array): Uint8Array {
  // Zero bytes that pad the end would be mistaken for UTF-16 or UTF-32.
  const bytes = whole.subarray(0, whole.findLastIndex((byte) => byte !== 0) + 1);
  const first = bytes.findIndex((byte) => byte > 0x7f);
  if (first < SAMPLE_BYTES) return bytes.subarray(0, first + SAMPLE_BYTES);
  return Uint8Array.from([
    ...bytes.subarray(0, SAMPLE_BYTES),
    ...bytes.subarray(first, first + SAMPLE_BYTES),
  ]);
}

/** Returns chardet's best match, if it has one. */
async function detectedEncoding(bytes: Uint8Array): Promise<string | undefined> {
  const { analyse } = await import('./encoding-detector').catch(() => {
    throw codedError('detector_not_downloaded');
  });
  const names = analyse(sampleOf(bytes)).flatMap(({ name, confidence }) =>
    confidence > NO_EVIDENCE ? [name] : [],
  );
  // chardet may rank Latin-1 above well-formed UTF-8 if the words are English.
  return names.includes('UTF-8') || names[0] === 'ASCII' ? 'UTF-8' : names[0];
}

/** The browser's name for the encoding with this label, or undefined if it cannot decode it. */
function browserName(label: string): string | undefined {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}

const isAscii = (text: string) => !/\P{ASCII}/u.test(text);
const isUnicode = (name: string) => /^utf/i.test(name);

async function encodingOf(bytes: Uint8Array, { chosen, namedIn }: EncodingHints) {
  if (chosen) return { label: chosen, isGuess: false };
  const detected = await detectedEncoding(bytes);
  // An editor that converts a file to or from Unicode does not update the encoding named inside it.
  if (detected && isUnicode(detected)) return { label: detected, isGuess: false };
  const head = new TextDecoder().decode(bytes.subarray(0, SAMPLE_BYTES));
  const named = browserName((await namedIn?.(head)) ?? '');
  if (named && !isUnicode(named)) return { label: named, isGuess: false };
  return { label: detected ?? 'UTF-8', isGuess: detected !== undefined };
}

function hasBadBytes(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return false;
  } catch {
    return true;
  }
}

/**
 * Decodes as UTF-8 each line that is valid UTF-8, because collections are joined from many files.
 * `text` is `bytes` in a guessed encoding. It is returned unchanged unless each byte gave one character.
 */
function withUtf8Lines(text: string, bytes: Uint8Array): string {
  if (text.length !== bytes.length) return text;
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const encoder = new TextEncoder();
  return text.replace(/[^\r\n]+/g, (line, start: number) => {
    if (isAscii(line)) return line;
    const own = bytes.subarray(start, start + line.length);
    const decoded = decoder.decode(own);
    const isWellFormed = encoder.encode(decoded).every((byte, index) => byte === own[index]);
    return isWellFormed ? decoded : line;
  });
}

/** Old editors and transfers pad the end of a file with zero bytes or Ctrl-Z. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\r\n\0\x1a'.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end).replace(/^\uFEFF+/, '');
}

/** Throws a CodedError if the file is too large, is not text, or is in an encoding that browsers do not read. */
export async function readTextFile(file: Blob, hints: EncodingHints = {}): Promise<TextFile> {
  const megabytes = hints.maxMegabytes ?? MAX_MEGABYTES;
  if (file.size > megabytes * 2 ** 20) throw codedError('too_large', { megabytes });
  const buffer = await file.arrayBuffer().catch(() => {
    throw codedError('file_unreadable');
  });
  const bytes = new Uint8Array(buffer);
  const { label, isGuess } = await encodingOf(bytes, hints);
  const encoding = browserName(label);
  if (!encoding) throw codedError('unreadable_encoding', { encoding: label });
  // Decoding as a stream drops an incomplete character at the end, instead of showing U+FFFD.
  const decoded = new TextDecoder(encoding).decode(bytes, { stream: true });
  const text = withoutPadding(isGuess ? withUtf8Lines(decoded, bytes) : decoded);
  if (!hints.chosen && text.slice(0, BINARY_SAMPLE).includes('\0'))
    throw codedError('not_text_file');
  return {
    text,
    encoding,
    isGuess: isGuess && !isAscii(text),
    hasBadBytes: hasBadBytes(bytes, encoding),
  };
}
