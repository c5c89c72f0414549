import { readFileSync } from 'node:fs';

export const GAMES = readFileSync(new URL('../../games/list.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');
