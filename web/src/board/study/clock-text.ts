/** The engine keeps a time in 32 bits. */
const MAX_MS = 2 ** 31 - 1;

/** Reads "1:02:03", "2:03.5" or "90" as milliseconds. Returns undefined for anything else. */
export function parseClock(text: string): number | undefined {
  const trimmed = text.trim();
  if (!/^\d+(:[0-5]?\d){0,2}([.,]\d{1,3})?$/.test(trimmed)) return undefined;
  const parts = trimmed.replace(',', '.').split(':');
  const ms = Math.round(1000 * parts.reduce((seconds, part) => 60 * seconds + Number(part), 0));
  return ms <= MAX_MS ? ms : undefined;
}
