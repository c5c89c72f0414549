import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Engine } from '../engine/engine';
import type { DiceKey, MatchRecord, Seat } from '../engine/protocol';
import { sleep } from '../kit/motion';
import { commitmentTo, draw } from '../engine/dice';

/** The check yields to the page's event loop this often. */
const SLICE_MS = 25;

/** What this browser knew before the game. */
export interface DiceEvidence {
  commitment: string;
  /** The entropy that this browser added for its seat. A spectator has none. */
  share?: { seat: Seat; entropy: string } | undefined;
}

/**
 * A person's entropy for one table. Every tab and device that has their secret works out the same,
 * so it does not matter which of them takes the seat. The server cannot foresee it.
 */
export function entropyFor(tableId: string, secret: string): string {
  return bytesToHex(hmac(sha256, secret, tableId)).slice(0, 32);
}

export type DiceCheck =
  | { kind: 'sound'; draws: number }
  /** Every draw follows from a seed, but the server changed its seed during the game. */
  | { kind: 'new_seed'; draws: number; before: number }
  | { kind: 'other_seed' | 'other_entropy' }
  | { kind: 'other_roll'; number: number };

/** Recomputes every roll and card of a game from the key that the server has revealed. */
export async function checkDice(
  engine: Engine,
  record: MatchRecord,
  key: DiceKey,
  { commitment, share }: DiceEvidence,
  signal: AbortSignal,
): Promise<DiceCheck> {
  const { earlier = [] } = key;
  const isCommitted = [...earlier, key].some(({ seed }) => commitmentTo(seed) === commitment);
  if (!isCommitted) return { kind: 'other_seed' };
  if (share && key.entropy.split(':')[share.seat] !== share.entropy) {
    return { kind: 'other_entropy' };
  }
  const opened = engine.ask('load', { record: { ...record, entries: [] } });
  const { match } = opened;
  let { snapshot } = opened;
  let draws = 0;
  let sliceEnds = 0;
  try {
    for (const entry of record.entries) {
      if (performance.now() > sliceEnds) {
        await sleep(0, signal);
        sliceEnds = performance.now() + SLICE_MS;
      }
      const isDrawn = entry.actor === 'chance';
      const played = isDrawn
        ? engine.ask('draw', { match, draw: draw(key, snapshot.next_draw) })
        : engine.ask('play', { ...entry, match });
      draws += Number(isDrawn);
      if (isDrawn && played.step.move !== entry.move) return { kind: 'other_roll', number: draws };
      ({ snapshot } = played);
    }
    const [first] = earlier;
    return first ? { kind: 'new_seed', draws, before: first.until } : { kind: 'sound', draws };
  } finally {
    engine.ask('close', { match });
  }
}
