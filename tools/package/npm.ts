import { join } from 'node:path';
import { build } from 'vite';
import ts from 'typescript';
import { gamesPlugin } from '../../web/build/games-plugin';
import { licenceText } from '../../web/build/licences';
import { ROOT, webFile, withCommonConfig } from '../../web/build/project';
import { templatesPlugin } from '../../web/build/templates-plugin';
import { OUT, readText, run, STAGE, version, write } from './files';

/** The files under web/src whose types are public. They import types only from each other. */
const TYPED = ['element/interface', 'npm/engine', 'engine/protocol'];

/** Node resolves an import only if it names a file, with its extension. */
function withFileExtensions(declarations: string): string {
  return declarations
    .replaceAll('@plyboard/types/engine', './generated')
    .replace(/(from '\.[^']+)'/g, "$1.js'");
}

function writeTypes(folder: string): void {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const sources = TYPED.map((name) => webFile(`src/${name}.ts`));
  const program = ts.createProgram([...sources, webFile('src/virtual.d.ts')], {
    ...options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
  });
  for (const name of TYPED) {
    program.emit(program.getSourceFile(webFile(`src/${name}.ts`)), (_, text) => {
      write(join(folder, `types/${name}.d.ts`), withFileExtensions(text));
    });
  }
  write(join(folder, 'types/engine/generated.d.ts'), readText('build/types/engine.ts'));
}

const ENGINE_IN_NODE = `// Dice need the global \`crypto\`, which Node 18 lacks.
import { webcrypto } from 'node:crypto';
globalThis.crypto ??= webcrypto;
export * from './engine.js';
`;

export async function writeNpmPackage(): Promise<void> {
  const folder = join(STAGE, 'npm');
  await build(
    withCommonConfig({
      // The wasm is inside scripts, so a user's bundler needs no setting for it.
      plugins: [gamesPlugin({ inlinesWasm: true }), templatesPlugin()],
      publicDir: false,
      build: {
        outDir: folder,
        lib: {
          entry: { element: webFile('src/embed.ts'), engine: webFile('src/npm/engine.ts') },
          formats: ['es'],
        },
        rollupOptions: {
          output: { entryFileNames: '[name].js', chunkFileNames: 'parts/[name]-[hash].js' },
        },
      },
    }),
  );
  writeTypes(folder);
  const manifest = JSON.parse(readText('packaging/npm/package.json')) as object;
  write(join(folder, 'package.json'), JSON.stringify({ ...manifest, version: version() }, null, 2));
  write(join(folder, 'server.js'), '// A server that renders a page has no element to define.\n');
  write(join(folder, 'engine-in-node.js'), ENGINE_IN_NODE);
  write(join(folder, 'README.md'), readText('packaging/npm/README.md'));
  write(join(folder, 'LICENSE'), licenceText());
  run('npm', ['pack', '--silent', '--pack-destination', OUT], folder);
}
