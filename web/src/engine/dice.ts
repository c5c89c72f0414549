import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils';
import type { DiceKey } from './protocol';

// crypto.subtle is missing from pages that are served over plain HTTP; getRandomValues is not.

export function randomHex(bytes: number): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));
}

/** Returns a seed for the engine's own random choices, such as a bot's. */
export function newSeed(): number {
  return parseInt(randomHex(3), 16);
}

export function newDiceKey(): DiceKey {
  return { seed: randomHex(32), entropy: '' };
}

export function commitmentTo(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** The random bits of draw `n`, by HMAC-SHA-256, as docs/formats.md defines them. */
export function draw(key: DiceKey, n: number): string {
  const { seed } = key.earlier?.find(({ until }) => n < until) ?? key;
  const counter = new Uint8Array(8);
  new DataView(counter.buffer).setBigUint64(0, BigInt(n));
  return bytesToHex(hmac(sha256, hexToBytes(seed), concatBytes(counter, utf8ToBytes(key.entropy))));
}
