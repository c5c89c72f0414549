// Strength, by matches in the arena.

import { readFileSync, writeFileSync } from 'node:fs';
import { scaled, type Goal, type Row } from './figures';
import { askPlyboard, measure, PEERS, Spoiled, type Kit, type Peer } from './programs';

type Interval = [number, number];

/** See docs/cli.md. */
export interface Report {
  games: number;
  seats: {
    wins: number;
    draws: number;
    losses: number;
    faults: number;
    win_rate: number;
    interval: Interval;
    seconds?: number;
  }[];
  score: { share: number; interval: Interval; elo: number; elo_interval: Interval };
}

/** A game that a program lost by a crash or a hang says nothing of strength. */
export function arena(game: string, seats: string[], words: string[]): Report {
  const report = askPlyboard<Report>(
    'arena',
    game,
    ...seats.flatMap((seat) => ['--seat', seat]),
    ...words,
  );
  const faulty = report.seats.findIndex(({ faults }) => faults > 0);
  if (faulty >= 0)
    throw new Spoiled(`${seats[faulty]} forfeited ${report.seats[faulty]?.faults} games`);
  return report;
}

function duel(game: string, seats: string[], words: string[]) {
  const { score, seats: tallies } = arena(game, seats, words);
  const [own] = tallies;
  const seconds = tallies.map((tally) => Math.round(tally.seconds ?? 0)).join(' and ');
  return {
    found: scaled({ value: score.share, low: score.interval[0], high: score.interval[1] }, 100),
    detail: `+${own?.wins} =${own?.draws} −${own?.losses}; ${seconds} s of thought`,
  };
}

function against(title: string, peer: Peer, bar: Pick<Goal, 'must' | 'aim'>): Goal {
  return { what: `${title}: score against ${PEERS[peer].title}`, unit: 'percent', ...bar };
}

export const CHESS_OPENINGS = 'chess/openings-balanced.epd';
/** In seconds, for the game and for each move. */
export const CHESS_CLOCK = '1+0.01';

export async function chessMatches(kit: Kit): Promise<Row[]> {
  const play = (peer: Peer) => async () =>
    duel(
      'chess',
      [`uci:${kit.ownEngine('uci-')}`, `uci:${kit.peer(peer)}`],
      [
        ...['--games', '200', '--clock', CHESS_CLOCK, '--max-plies', '300'],
        ...['--openings', kit.data(CHESS_OPENINGS)],
      ],
    );
  return [
    await measure(against('Chess', 'glaurung', { must: 50 }), play('glaurung')),
    await measure(against('Chess', '4ku', { aim: 50 }), play('4ku')),
  ];
}

/** Those of two Gomocups, and then Piskvork's. */
function gomokuOpenings(kit: Kit): string {
  const lines = ['gomocup2025-freestyle15', 'gomocup2026-freestyle15', 'piskvork'].flatMap((name) =>
    readFileSync(kit.data(`gomoku/openings-${name}.txt`), 'utf8')
      .trim()
      .split('\n'),
  );
  const path = `${kit.scratch}/gomoku-openings.txt`;
  writeFileSync(path, lines.slice(0, 50).join('\n'));
  return path;
}

export async function gomokuMatches(kit: Kit): Promise<Row[]> {
  const play = (peer: Peer) => async () =>
    duel(
      'gomoku',
      [`gomocup:${kit.ownEngine('pbrain-')}`, `gomocup:${kit.peer(peer)}`],
      [...['--games', '100', '--ms', '200', '--openings', gomokuOpenings(kit)]],
    );
  return [
    await measure(against('Gomoku', 'pentazen', { must: 50 }), play('pentazen')),
    await measure(against('Gomoku', 'rapfi', { aim: 50 }), play('rapfi')),
  ];
}

/** Two moves each, spread evenly over all that there are. */
function ultimateOpenings(kit: Kit, count: number): string {
  const movesAfter = (moves: string) =>
    askPlyboard<{ moves: string[] }>('show', 'ultimate', '--moves', moves).moves;
  const firsts = movesAfter('');
  const lines = Array.from({ length: count }, (_, index) => {
    const first = firsts[Math.floor((index * firsts.length) / count)] ?? '';
    const replies = movesAfter(first);
    return `${first} ${replies[index % replies.length]}`;
  });
  const path = `${kit.scratch}/ultimate-openings.txt`;
  writeFileSync(path, lines.join('\n'));
  return path;
}

/** The contest's time. The peer keeps to it by itself. */
export async function ultimateMatch(kit: Kit): Promise<Row[]> {
  const play = async () =>
    duel(
      'ultimate',
      ['bot:max', `codingame:${kit.peer('uttt')}`],
      [
        ...['--set', 'tiebreak=true', '--games', '100', '--ms', '100'],
        ...['--openings', ultimateOpenings(kit, 50)],
      ],
    );
  return [await measure(against('Ultimate', 'uttt', { must: 0, aim: 50 }), play)];
}

export async function ludoMatch(): Promise<Row[]> {
  const goal = {
    what: 'Ludo: wins against three one-ply bots',
    unit: 'percent',
    must: 27,
    aim: 30,
  } as const;
  const row = await measure(goal, async () => {
    const { games, seats } = arena(
      'ludo',
      ['bot:max', 'bot:2', 'bot:2', 'bot:2'],
      ['--games', '20000'],
    );
    const { wins = 0, win_rate: value = 0, interval: [low, high] = [0, 0] } = seats[0] ?? {};
    return { found: scaled({ value, low, high }, 100), detail: `${wins} of ${games}` };
  });
  return [row];
}
