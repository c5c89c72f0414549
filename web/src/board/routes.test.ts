import { expect, test } from 'vitest';
import { address, parseRoute, type Route } from './routes';

const step = { prunes: true, call: ['b1', 'a2'], hasReturned: true };
const ROUTES: Route[] = [
  { page: 'gallery' },
  { page: 'results' },
  { page: 'online' },
  { page: 'studies' },
  { page: 'open' },
  { page: 'open', as: 'study' },
  { page: 'study', game: 'chess', id: '0123abcd' },
  { page: 'study', game: 'chess', id: '0123abcd', chapter: '4567ef_89ab' },
  { page: 'link', game: 'chess', check: '3f9a', query: 'position=8/8+w&moves=e4' },
  { page: 'edit', game: 'chess', query: '' },
  { page: 'setup', game: 'four-in-a-row' },
  { page: 'setup', game: 'ludo', kind: 'together' },
  { page: 'together', game: 'chess' },
  { page: 'host', game: 'chess' },
  { page: 'invite', game: 'chess' },
  { page: 'play', game: 'chess' },
  { page: 'play', game: 'chess', saveId: '0123abcd' },
  { page: 'table', id: '0123abcd' },
  { page: 'table', id: '0123abcd', key: '4567ef' },
  { page: 'think', game: 'tictactoe' },
  { page: 'think', game: 'tictactoe', moves: [] },
  { page: 'think', game: 'tictactoe', moves: ['b2', 'a1'], options: 'width=4,line=4' },
  { page: 'think', game: 'tictactoe', moves: ['b2'], step },
  { page: 'think', game: 'tictactoe', moves: [], step: { ...step, call: [] } },
  { page: 'think', game: 'tictactoe', moves: [], step: { ...step, hasReturned: false } },
];
const ENDINGS = [
  '',
  '.',
  ',',
  '!',
  '?',
  ';',
  ':',
  ').',
  '...',
  '…',
  '”',
  '".',
  '>',
  '。',
  '।',
  '؟',
];

test.each(ROUTES)('%j survives any punctuation after its link', (route) => {
  for (const ending of ENDINGS) {
    const { hash } = new URL(`https://games.example/${address(route)}${ending}`);
    expect(parseRoute(hash), hash).toEqual(route);
  }
});

test.each([
  ['#/think/tictactoe/-', { moves: [] }],
  ['#/think/tictactoe/b2,a1', { moves: ['b2', 'a1'] }],
  ['#/think/tictactoe/-/width=4,height=2', { moves: [], options: 'width=4,height=2' }],
])('the link %s of release 0.1.0 opens its position', (hash, position) => {
  expect(parseRoute(hash)).toEqual({ page: 'think', game: 'tictactoe', ...position });
});
