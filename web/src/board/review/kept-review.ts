// A finished review in storage. docs/formats.md describes it.

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Finding, MatchRecord } from '../../engine/protocol';
import { gamesOf } from '../../storage/game-stores';
import { hasProfile } from '../../storage/profiles';
import type { Narrator } from '../../texts/narrator';
import type { ReviewOwner } from '../coach/coach-host';
import { reasonOf } from '../coach/words';
import type { Review } from './review';

/** Raise this when the coach's verdicts change, so that games are reviewed again. */
const REVIEW_VERSION = 1;

/** A hash of all that the findings depend on. */
function logHash({ game, revision, options, position, seats, entries }: MatchRecord): string {
  const moves = entries.map(({ actor, move }) => [actor, move]);
  const log = [game, revision, options, position, seats.length, moves];
  return bytesToHex(sha256(JSON.stringify(log))).slice(0, 16);
}

/** Throws unless every sentence of the findings can be written. */
function checkSentences(narrator: Narrator, findings: Finding[]): void {
  const { texts } = narrator;
  for (const { played, better, reply, remark } of findings) {
    for (const advice of [played, better, reply, remark]) {
      if (!advice) continue;
      if (!texts.has(`reason.${advice.reason.code}`) || !Array.isArray(advice.line))
        throw new Error('A kept review has an unknown reason.');
      reasonOf(narrator, advice);
    }
  }
}

/** Fills in a review from storage. One that is stale, damaged or unreadable is left out. */
export async function restoreReview(
  review: Review,
  { profile, id }: ReviewOwner,
  narrator: Narrator,
): Promise<void> {
  try {
    const row = await gamesOf(profile).readReview({ profile: profile.id, id });
    if (row?.version !== REVIEW_VERSION || row.log !== logHash(review.record)) return;
    const findings = row.findings as Finding[];
    checkSentences(narrator, findings);
    review.restore(findings);
  } catch {
    // The game is reviewed again, and that review replaces this one.
  }
}

/** A review that cannot be stored is made again the next time, so a failure is not reported. */
export async function keepReview(
  { record, findings }: Review,
  { profile, id }: ReviewOwner,
): Promise<void> {
  if (!hasProfile(profile.id)) return;
  const row = { profile: profile.id, id, version: REVIEW_VERSION, log: logHash(record), findings };
  await gamesOf(profile)
    .keepReview(row)
    .catch(() => undefined);
}
