import { expect, test } from 'vitest';
import { readTextFile } from './files';

const TEXT = '{"name": "Zoë €"}';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark and padding', Buffer.from(`\uFEFF${TEXT}\r\n\x1a\0\0`)],
  ['UTF-16 with a mark', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16 without one', utf16(TEXT)],
  ['big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
])('reads %s', async (_, bytes) => {
  expect(await readTextFile(new Blob([bytes]))).toBe(TEXT);
});

test('reads Windows-1252', async () => {
  expect(await readTextFile(new Blob([Buffer.from('"Zoë"', 'latin1')]))).toBe('"Zoë"');
});

test('refuses a file past the limit without reading it', async () => {
  await expect(readTextFile({ size: 2 ** 30 } as Blob)).rejects.toThrow('too_large');
});
