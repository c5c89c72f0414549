import { isDeepStrictEqual } from 'node:util';
import { Client, type Message } from '../support/client';
import { runOn } from '../support/files';
import type { Server } from '../support/server';
import type { Player } from './player';

export interface PlayedTable {
  id: string;
  players: Player[];
}

function problemsOf({ announced, unexpectedRefusals }: Player, stored: Message[]): string[] {
  const problems = unexpectedRefusals.map((code) => `refused: ${code}`);
  let latest = 0;
  for (const entry of announced) {
    if (entry.seq > latest + 1) problems.push(`out of order: ${entry.seq} after ${latest}`);
    latest = Math.max(latest, entry.seq);
    if (!isDeepStrictEqual(entry, stored[entry.seq - 1])) {
      problems.push(`announced but not stored: ${JSON.stringify(entry)}`);
    }
  }
  if (latest < stored.length) problems.push(`told of ${latest} of ${stored.length} entries`);
  return problems;
}

/** Lists the problems with a table. `reader` must be a node that knows it from the database alone. */
export async function check(reader: Server, { id, players }: PlayedTable): Promise<string[]> {
  const log = await Client.join(reader, id, { watch: true });
  await log.leave();
  const problems = players.flatMap((player) => problemsOf(player, log.entries));

  const ids = log.entries.flatMap((entry) => entry.id ?? []);
  if (new Set(ids).size < ids.length) problems.push('a move is stored twice');
  const { body: record } = await reader.ask(`api/matches/${id}`);
  const { status, stdout, stderr } = runOn(record, 'verify', 'FILE', '--json');
  if (status !== 0) problems.push(`does not replay: ${stderr}`);
  else if (JSON.parse(stdout).result === null) problems.push('unfinished');
  return problems.map((problem) => `${record.game} ${id}: ${problem}`);
}
