// The paths and the Vite settings that every build of the web code shares.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, mergeConfig, type InlineConfig, type Rollup } from 'vite';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const webFile = (path: string) => join(ROOT, 'web', path);

export function gameIds(): string[] {
  return readFileSync(join(ROOT, 'games/list.txt'), 'utf8').split(/\s+/).filter(Boolean);
}

export function withCommonConfig(config: InlineConfig): InlineConfig {
  const common: InlineConfig = {
    configFile: false,
    root: webFile('.'),
    logLevel: 'warn',
    // Relative addresses let the app live under any path, and let other origins load embed.js.
    base: './',
    resolve: { alias: { '@plyboard/kit': webFile('src/kit/index.ts') } },
    json: { stringify: true },
    esbuild: { charset: 'utf8', legalComments: 'none' },
    build: {
      emptyOutDir: true,
      target: 'es2022',
      // Preloading would write into the head of the page that embeds a board.
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
    },
  };
  return mergeConfig(common, config);
}

/** Bundles a file under web/ with all its imports, and returns the code. */
export async function bundleScript(entry: string, config: InlineConfig): Promise<string> {
  const rollupOptions = { input: webFile(entry), output: { inlineDynamicImports: true } };
  const built = await build(
    withCommonConfig({ ...config, publicDir: false, build: { write: false, rollupOptions } }),
  );
  return (built as Rollup.RollupOutput).output[0].code;
}
