import { execFileSync } from 'node:child_process';

/** Compresses a file with libdeflate, whose best level is 5% smaller than zlib's. */
export function gzipFile(path: string): Buffer {
  return execFileSync('libdeflate-gzip', ['-12', '-c', path], { maxBuffer: Infinity });
}
