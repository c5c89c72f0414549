import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { minify } from 'terser';
import type { Plugin } from 'vite';
import { ARCHIVE_ID } from '../src/standalone/page-archive';
import { gamesPlugin, infoOf, wasmFile } from './games-plugin';
import { licenceText } from './licences';
import { bundleScript, gameIds, webFile } from './project';
import { templatesPlugin } from './templates-plugin';
import { engineSource, unusedTexts } from './unused-texts';

/** The code that replaces each module whose path ends so. */
const REPLACED_MODULES = {
  // A page is given all its texts in one language when it is filled in.
  '/texts/en.json': '{}',
  // A list of openings would be a fifth of a page, so a page names no opening.
  '/opening-names.tsv?raw': 'export default ""',
  // Only the app has the position editor.
  '/view/editor.ts': 'export {}',
  // Nothing is loaded later.
  '\0vite/preload-helper.js': 'export const __vitePreload = (load) => load()',
  // No text formats a date.
  '/icu-skeleton-parser/lib/date-time.js': 'export const parseDateTimeSkeleton = null',
  '/lib/date-time-pattern-generator.js': 'export const getBestPattern = null',
};

function replacementsPlugin(): Plugin {
  return {
    name: 'plyboard-page-replacements',
    enforce: 'pre',
    load: (id) => Object.entries(REPLACED_MODULES).find(([end]) => id.endsWith(end))?.[1],
  };
}

/**
 * Leaves out chardet's tables of the encodings before Unicode, which are 4% of a page. Each of their
 * detectors becomes one that finds nothing.
 */
function withoutLegacyEncodingsPlugin(): Plugin {
  return {
    name: 'plyboard-without-legacy-encodings',
    enforce: 'pre',
    load(id) {
      if (!/^[^\0].*\/chardet\/lib\/encoding\/(sbcs|mbcs|iso2022)\.js$/.test(id)) return null;
      const detectors = Object.keys(createRequire(import.meta.url)(id) as object);
      return detectors.map((name) => `export class ${name} { match() { return null; } }`).join('');
    },
  };
}

async function scriptOf(game: string): Promise<string> {
  const { formats, options } = await infoOf(game);
  // Any other game reads only moves and records, which Plyboard writes in UTF-8.
  const readsOthersFiles = formats.length > 0 || options.some(({ type }) => type === 'document');
  const alias = [
    { find: './catalog-files', replacement: webFile('src/standalone/page-catalog.ts') },
    { find: 'virtual:modules', replacement: webFile('src/standalone/page-module.ts') },
    { find: /^[./]+\/kit\/one-file$/, replacement: webFile('src/standalone/page-one-file.ts') },
  ];
  const script = await bundleScript('src/standalone/page.ts', {
    plugins: [
      gamesPlugin({ ids: [game] }),
      templatesPlugin(),
      replacementsPlugin(),
      ...(readsOthersFiles ? [] : [withoutLegacyEncodingsPlugin()]),
    ],
    resolve: { alias },
  });
  // Terser's names for variables compress better than those of Vite's own minifier.
  return (await minify(script, { module: true, compress: false })).code ?? script;
}

/** xz is a sixth smaller than gzip, which more than pays for its decoder. */
function archiveTag(module: Buffer, script: string): string {
  // The decoder knows only this checksum, and takes as much memory as the dictionary has.
  const flags = ['--check=crc32', '--lzma2=preset=9e,dict=2MiB,pb=0'];
  const input = Buffer.concat([module, Buffer.from(script)]);
  const archive = execFileSync('xz', flags, { input, maxBuffer: Infinity }).toString('base64');
  const attributes = `id="${ARCHIVE_ID}" data-module-bytes="${module.length}"`;
  return `<script type="application/x-xz" ${attributes}>${archive}</script>`;
}

async function loaderTag(): Promise<string> {
  const loader = await bundleScript('src/standalone/page-loader.ts', {});
  // Either of these would change where the HTML parser thinks that the script ends.
  return `<script type="module">${loader.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;
}

async function pageOf(game: string, loader: string): Promise<string> {
  const script = await scriptOf(game);
  const archive = archiveTag(readFileSync(wasmFile(game)), script);
  const licences = `<!--\n${licenceText().replaceAll('--', '–')}-->`;
  return readFileSync(webFile('page.html'), 'utf8')
    .replace('<!--BOARD-->', `<!--BOARD ${unusedTexts(script, engineSource(game)).join(' ')}-->`)
    .replace('<!--SCRIPT-->', () => [archive, loader, licences].join('\n'));
}

/**
 * Writes pages/<game>.template: a one-file page with the placeholder <!--BOARD …-->, which
 * `plyboard page` and the app's download button replace by a board and its texts. They leave out
 * each text whose key starts with one of the placeholder's other words.
 */
export function pagesPlugin(): Plugin {
  return {
    name: 'plyboard-pages',
    async generateBundle() {
      const loader = await loaderTag();
      for (const game of gameIds()) {
        const source = await pageOf(game, loader);
        this.emitFile({ type: 'asset', fileName: `pages/${game}.template`, source });
      }
    },
  };
}
