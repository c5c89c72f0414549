import { expect, test, vi } from 'vitest';
import { readTextFile, type EncodingHints } from './text-files';

const TEXT = '{"name": "Zoë €"}';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const latin1 = (text: string) => Buffer.from(text, 'latin1');
const read = (bytes: Uint8Array, hints?: EncodingHints) => readTextFile(new Blob([bytes]), hints);
const naming = (name: string) => ({ namedIn: () => Promise.resolve(name) });
const gameOf = (name: string) =>
  `[Event "The spring open of the town"]\n[White "${name}"]\n[Result "*"]\n\n1. e4 e5 *`;
const certain = (text: string) => ({ text, isGuess: false, hasBadBytes: false });

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark and padding', Buffer.from(`\uFEFF${TEXT}\r\n\x1a\0\0`)],
  ['UTF-16 with a byte order mark', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16 without a byte order mark', utf16(TEXT)],
  ['big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
])('reads %s without a guess', async (_, bytes) => {
  expect(await read(bytes)).toMatchObject(certain(TEXT));
});

test.each(['\x1a', '\0', '\0'.repeat(4000)])('padded ASCII is no guess (%#)', async (padding) => {
  for (const text of ['h8 h9', 'e4 e5', gameOf('Ada')]) {
    expect(await read(Buffer.from(text + padding))).toMatchObject(certain(text));
  }
});

test('English with one accent stays UTF-8, wherever that is and whatever the file names', async () => {
  const prose = 'and then the other one of them said that it was in the interest of the rest ';
  for (const length of [10, 2 ** 16 - 1, 2 ** 16, 2 ** 17 - 1, 2 ** 20]) {
    const text = `${''.padEnd(length, prose)}é${prose.repeat(20)}.`;
    const decoded = await read(Buffer.from(text), naming('gb2312'));
    expect(decoded.text === text, `after ${length}`).toBe(true);
    expect(decoded).toMatchObject({ encoding: 'utf-8', isGuess: false, hasBadBytes: false });
  }
});

test('Windows-1252 is read as a guess, even if its first accent comes late', async () => {
  for (const text of [gameOf('Zoë'), gameOf('Ada').repeat(3000) + gameOf('Zoë')]) {
    const decoded = await read(latin1(text));
    expect(decoded.text === text).toBe(true);
    expect(decoded).toMatchObject({ encoding: 'windows-1252', isGuess: true });
  }
});

test('a collection that was joined from UTF-8 and Windows-1252 keeps the names of both', async () => {
  const [first, second] = [`${gameOf('Réti')}\r\n`, gameOf('Zoë')];
  const bytes = Buffer.concat([Buffer.from(`\uFEFF${first}`), latin1(second)]);
  expect(await read(bytes)).toMatchObject({ text: first + second, isGuess: true });
  expect((await read(bytes, { chosen: 'windows-1252' })).text).toContain('RÃ©ti');
});

test('the encoding that a file names overrides a guess, and a choice overrides both', async () => {
  const bytes = latin1(gameOf('\xce\xeb\xff'));
  expect(await read(bytes, naming('CP1251'))).toMatchObject(certain(gameOf('Оля')));
  const namedIn = vi.fn();
  expect(await read(bytes, { chosen: 'KOI8-R', namedIn })).toMatchObject(certain(gameOf('нКЪ')));
  expect(namedIn).not.toHaveBeenCalled();
});

test.each(['UTF-8', 'utf-16', 'no-such-encoding'])(
  'a file that wrongly names %s is read in the detected encoding',
  async (name) => {
    const text = gameOf('Zoë');
    expect(await read(latin1(text), naming(name))).toMatchObject({ text, isGuess: true });
  },
);

test('bytes that cannot be decoded are reported', async () => {
  const bad = { hasBadBytes: true };
  expect(await read(latin1('"Zoë"'))).toMatchObject({ text: '"Zo\uFFFD"', ...bad });
  const mostlyValid = Buffer.concat([Buffer.from(gameOf('Ж'.repeat(40))), latin1('\xff.')]);
  expect(await read(mostlyValid)).toMatchObject({ encoding: 'utf-8', ...bad });
  expect(await read(Buffer.from('Zoë €').subarray(0, -1))).toMatchObject({ text: 'Zoë', ...bad });
});

test('UTF-32 is refused by its name', async () => {
  const points = Uint32Array.from(`\uFEFF${TEXT}`, (letter) => letter.charCodeAt(0));
  await expect(read(new Uint8Array(points.buffer))).rejects.toThrow(/unreadable_encoding.*UTF-32/);
});

test('refuses a file past the limit without reading it', async () => {
  await expect(readTextFile({ size: 2 ** 30 } as Blob)).rejects.toThrow('too_large');
});
