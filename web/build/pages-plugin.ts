import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { ARCHIVE_ID } from '../src/standalone/page-archive';
import { gamesPlugin, wasmFile } from './games-plugin';
import { licenceText } from './licences';
import { bundleScript, gameIds, webFile } from './project';
import { templatesPlugin } from './templates-plugin';
import { unusedTextGroups } from './unused-texts';

/** A page is given all its texts in one language when it is filled in, so its script needs none. */
function withoutEnglishPlugin(): Plugin {
  return {
    name: 'plyboard-without-english',
    enforce: 'pre',
    load: (id) => (id.endsWith('/texts/en.json') ? '{}' : null),
  };
}

/** A list of openings would be a fifth of a page, so a page names no opening. */
function withoutOpeningNamesPlugin(): Plugin {
  return {
    name: 'plyboard-without-opening-names',
    enforce: 'pre',
    load: (id) => (id.endsWith('/opening-names.tsv?raw') ? 'export default ""' : null),
  };
}

/** Only the app has the position editor. */
function withoutEditorPlugin(): Plugin {
  return {
    name: 'plyboard-without-editor',
    enforce: 'pre',
    load: (id) => (id.endsWith('/view/editor.ts') ? 'export {}' : null),
  };
}

function scriptOf(game: string): Promise<string> {
  const alias = [
    { find: './catalog-files', replacement: webFile('src/standalone/page-catalog.ts') },
    { find: 'virtual:modules', replacement: webFile('src/standalone/page-module.ts') },
    { find: /^[./]+\/kit\/one-file$/, replacement: webFile('src/standalone/page-one-file.ts') },
  ];
  return bundleScript('src/standalone/page.ts', {
    plugins: [
      gamesPlugin({ ids: [game] }),
      templatesPlugin(),
      withoutEnglishPlugin(),
      withoutOpeningNamesPlugin(),
      withoutEditorPlugin(),
    ],
    resolve: { alias },
  });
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
    .replace('<!--BOARD-->', `<!--BOARD ${unusedTextGroups(script).join(' ')}-->`)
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
