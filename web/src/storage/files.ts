import { refusal } from '../engine/refusal';

const MAX_MEGABYTES = 16;

/** Browsers have no decoder for UTF-32. Null unless the bytes start with its mark. */
function fromUtf32(bytes: Uint8Array): string | null {
  const view = new DataView(bytes.buffer);
  const isLittle = [true, false].find(
    (little) => bytes.length >= 4 && view.getUint32(0, little) === 0xfeff,
  );
  if (isLittle === undefined) return null;
  const letters = Array.from({ length: Math.floor(bytes.length / 4) }, (_, index) => {
    const point = view.getUint32(4 * index, isLittle);
    return String.fromCodePoint(point > 0x10ffff ? 0xfffd : point);
  });
  return letters.join('');
}

function encodingOf([first, second]: Uint8Array): string {
  // Every format that we read begins with an ASCII character, so a zero byte betrays UTF-16.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** A text file however an editor saved it: UTF-8, UTF-16, UTF-32 or Windows-1252, marked or not. */
export async function readTextFile(file: Blob): Promise<string> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw refusal('too_large', { megabytes: MAX_MEGABYTES });
  const bytes = new Uint8Array(await file.arrayBuffer());
  let text: string;
  try {
    text =
      fromUtf32(bytes) ??
      new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true });
  } catch {
    text = new TextDecoder('windows-1252').decode(bytes);
  }
  // Old editors and transfers pad the end of a file with zero bytes or Ctrl-Z.
  let end = text.length;
  while (end > 0 && ' \t\r\n\0\x1a'.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end).replace(/^\uFEFF+/, '');
}

export function downloadAs(fileName: string, text: string, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** Offers `text` as "plyboard-NAME-2030-01-31.FORMAT". */
export function download(name: string, text: string, format = 'json'): void {
  // A browser adds ".txt" to a name that it takes for plain text.
  const type = format === 'json' ? 'application/json' : 'application/octet-stream';
  downloadAs(`plyboard-${name}-${new Date().toISOString().slice(0, 10)}.${format}`, text, type);
}
