// Measures playing strength by matches in `plyboard arena`.

import { readFileSync, writeFileSync } from 'node:fs';
import { scaled, type Goal, type Row } from './figures';
import {
  askPlyboard,
  measure,
  PEERS,
  VoidMeasurement,
  type Resources,
  type Peer,
} from './programs';

type Interval = [number, number];

/** The output of `arena --json`, which docs/cli.md describes. */
export interface ArenaReport {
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

/** Throws if a program crashed or hung, because a game lost that way says nothing about strength. */
export function arena(game: string, seats: string[], args: string[]): ArenaReport {
  const report = askPlyboard<ArenaReport>(
    'arena',
    game,
    ...seats.flatMap((seat) => ['--seat', seat]),
    ...args,
  );
  const faulty = report.seats.findIndex(({ faults }) => faults > 0);
  if (faulty >= 0)
    throw new VoidMeasurement(`${seats[faulty]} forfeited ${report.seats[faulty]?.faults} games`);
  return report;
}

function playMatch(game: string, seats: string[], args: string[]) {
  const { score, seats: tallies } = arena(game, seats, args);
  const [own] = tallies;
  const seconds = tallies.map((tally) => Math.round(tally.seconds ?? 0)).join(' and ');
  return {
    found: scaled({ value: score.share, low: score.interval[0], high: score.interval[1] }, 100),
    detail: `+${own?.wins} =${own?.draws} −${own?.losses}; ${seconds} s of thinking`,
  };
}

function against(title: string, peer: Peer, targets: Pick<Goal, 'must' | 'aim'>): Goal {
  return { what: `${title}: score against ${PEERS[peer].title}`, unit: 'percent', ...targets };
}

export const CHESS_OPENINGS = 'chess/openings-balanced.epd';
/** Seconds for the game, plus an increment for each move. */
export const CHESS_CLOCK = '1+0.01';

export async function chessMatches(resources: Resources): Promise<Row[]> {
  const play = (peer: Peer) => async () =>
    playMatch(
      'chess',
      [`uci:${resources.ownEngine('uci-')}`, `uci:${resources.peer(peer)}`],
      [
        ...['--games', '200', '--clock', CHESS_CLOCK, '--max-plies', '300'],
        ...['--openings', resources.data(CHESS_OPENINGS)],
      ],
    );
  return [
    await measure(against('Chess', 'glaurung', { must: 50 }), play('glaurung')),
    await measure(against('Chess', '4ku', { aim: 50 }), play('4ku')),
  ];
}

/** Writes the openings of two Gomocups and then Piskvork's to a file, and returns its path. */
function gomokuOpenings(resources: Resources): string {
  const lines = ['gomocup2025-freestyle15', 'gomocup2026-freestyle15', 'piskvork'].flatMap((name) =>
    readFileSync(resources.data(`gomoku/openings-${name}.txt`), 'utf8')
      .trim()
      .split('\n'),
  );
  const path = `${resources.scratch}/gomoku-openings.txt`;
  writeFileSync(path, lines.slice(0, 50).join('\n'));
  return path;
}

export async function gomokuMatches(resources: Resources): Promise<Row[]> {
  const play = (peer: Peer) => async () =>
    playMatch(
      'gomoku',
      [`gomocup:${resources.ownEngine('pbrain-')}`, `gomocup:${resources.peer(peer)}`],
      [...['--games', '100', '--ms', '200', '--openings', gomokuOpenings(resources)]],
    );
  return [
    await measure(against('Gomoku', 'pentazen', { must: 50 }), play('pentazen')),
    await measure(against('Gomoku', 'rapfi', { aim: 50 }), play('rapfi')),
  ];
}

/** Writes two-move openings, spread evenly over the possible ones, to a file, and returns its path. */
function ultimateOpenings(resources: Resources, count: number): string {
  const movesAfter = (moves: string) =>
    askPlyboard<{ moves: string[] }>('show', 'ultimate', '--moves', moves).moves;
  const firsts = movesAfter('');
  const lines = Array.from({ length: count }, (_, index) => {
    const first = firsts[Math.floor((index * firsts.length) / count)] ?? '';
    const replies = movesAfter(first);
    return `${first} ${replies[index % replies.length]}`;
  });
  const path = `${resources.scratch}/ultimate-openings.txt`;
  writeFileSync(path, lines.join('\n'));
  return path;
}

/** 100 ms a move is CodinGame's limit, which the peer keeps to without being told. */
export async function ultimateMatch(resources: Resources): Promise<Row[]> {
  const play = async () =>
    playMatch(
      'ultimate',
      ['bot:max', `codingame:${resources.peer('uttt')}`],
      [
        ...['--set', 'tiebreak=true', '--games', '100', '--ms', '100'],
        ...['--openings', ultimateOpenings(resources, 50)],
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
