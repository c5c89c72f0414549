// Measures each engine against other programs, its peers. docs/performance.md describes each section.

import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fallsShort, type Row } from './figures';
import { chessMatches, gomokuMatches, ludoMatch, ultimateMatch } from './matches';
import { perft } from './perft';
import { Resources, PEERS } from './programs';
import { chessRatings } from './ratings';
import { plot, table } from './report';
import { solving } from './solving';
import { firstMove, playouts, wasmSpeeds } from './speeds';

const SECTIONS: Record<string, (resources: Resources) => Promise<Row[]>> = {
  solving,
  perft,
  chess: chessMatches,
  gomoku: gomokuMatches,
  playouts,
  ultimate: ultimateMatch,
  ludo: ludoMatch,
  wasm: wasmSpeeds,
  minimax: firstMove,
  ratings: chessRatings,
};

function refuse(cause: string): never {
  console.error(`bench: ${cause}`);
  console.error(`Sections: ${Object.keys(SECTIONS).join(' ')}`);
  console.error(`Peers, each as --NAME PATH: ${Object.keys(PEERS).join(' ')}`);
  process.exit(2);
}

function readArguments() {
  const names = [...Object.keys(PEERS), 'out'];
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' } as const]));
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const { values, positionals } = readArguments();
const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) refuse(`there is no section “${unknown}”`);

const out = values.out ?? 'build/bench';
const rowsFile = (section: string) => join(out, `${section}.json`);
mkdirSync(out, { recursive: true });

const scratch = mkdtempSync(join(tmpdir(), 'plyboard-bench-'));
const resources = new Resources(values, process.env.PLYBOARD_REFERENCE_DATA ?? '', scratch);
const measured: Row[] = [];
try {
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    const rows = await section(resources);
    writeFileSync(rowsFile(name), JSON.stringify(rows));
    measured.push(...rows);
  }
} finally {
  rmSync(scratch, { recursive: true });
}

// The files hold the latest run of every section, so a long run can be made in parts.
const latest = Object.keys(SECTIONS)
  .map(rowsFile)
  .filter((file) => existsSync(file))
  .flatMap((file) => JSON.parse(readFileSync(file, 'utf8')) as Row[]);
writeFileSync(join(out, 'table.md'), table(latest));
writeFileSync(join(out, 'plot.svg'), plot(latest));
console.log(`${table(measured)}\nWritten: ${out}/table.md and plot.svg`);
if (measured.some(fallsShort)) process.exitCode = 1;
