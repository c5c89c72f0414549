// The one way in which the page turns a file into text. The library chardet finds the encoding, and
// the browser decodes. The command line takes the same steps with ICU, in apps/cli/decoder.cpp.

import { codedError } from '../engine/errors';

const MAX_MEGABYTES = 16;
/** The library takes seconds for a whole file at the limit. */
const SAMPLE_BYTES = 2 ** 16;
/** The library gives this confidence to any encoding that it cannot rule out. */
const NO_EVIDENCE = 10;

export interface TextFile {
  text: string;
  /** The browser's name for it. */
  encoding: string;
  /** True if the encoding is an older one that nobody named, and some letters depend on it. */
  isGuess: boolean;
  /** True if some bytes mean nothing in the encoding. They are read as U+FFFD. */
  hasBadBytes: boolean;
}

export interface EncodingHints {
  /** The person's choice, which comes before anything else. */
  chosen?: string;
  /** Gives the encoding that a file names for itself in its first characters, if it names one. */
  namedIn?: (head: string) => Promise<string | null>;
}

/** The start of a file and, where that is all ASCII, the part from the first byte that is not. */
function sampleOf(whole: Uint8Array): Uint8Array {
  // Zero bytes that pad the end would pass for signs of UTF-16 or UTF-32.
  const bytes = whole.subarray(0, whole.findLastIndex((byte) => byte !== 0) + 1);
  const first = bytes.findIndex((byte) => byte > 0x7f);
  if (first < SAMPLE_BYTES) return bytes.subarray(0, first + SAMPLE_BYTES);
  return Uint8Array.from([
    ...bytes.subarray(0, SAMPLE_BYTES),
    ...bytes.subarray(first, first + SAMPLE_BYTES),
  ]);
}

/** The library's best match, if it has one. */
async function detectedEncoding(bytes: Uint8Array): Promise<string | undefined> {
  const { analyse } = await import('./encoding-detector').catch(() => {
    throw codedError('detector_not_downloaded');
  });
  const names = analyse(sampleOf(bytes)).flatMap(({ name, confidence }) =>
    confidence > NO_EVIDENCE ? [name] : [],
  );
  // It may rank Latin-1 above well-formed UTF-8 if the words are English.
  return names.includes('UTF-8') || names[0] === 'ASCII' ? 'UTF-8' : names[0];
}

/** The browser's name for the encoding that has this one among its names, if it can decode that. */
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
  // An editor that saves a file in or out of Unicode leaves the name inside it as it was.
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
 * Collections are joined from many files, and the lines of those that were UTF-8 must not be
 * garbled. `text` is the bytes in a guessed encoding, and is left alone unless each gave one letter.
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

/** Throws a CodedError if the file is too large, or in an encoding that browsers do not read. */
export async function readTextFile(file: Blob, hints: EncodingHints = {}): Promise<TextFile> {
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw codedError('too_large', { megabytes: MAX_MEGABYTES });
  const buffer = await file.arrayBuffer().catch(() => {
    throw codedError('file_unreadable');
  });
  const bytes = new Uint8Array(buffer);
  const { label, isGuess } = await encodingOf(bytes, hints);
  const encoding = browserName(label);
  if (!encoding) throw codedError('unreadable_encoding', { encoding: label });
  // As a stream, so that half a character at the end does not stand in the way of the rest.
  const decoded = new TextDecoder(encoding).decode(bytes, { stream: true });
  const text = withoutPadding(isGuess ? withUtf8Lines(decoded, bytes) : decoded);
  return {
    text,
    encoding,
    isGuess: isGuess && !isAscii(text),
    hasBadBytes: hasBadBytes(bytes, encoding),
  };
}
