import type { Plugin } from 'vite';

/** Drops the indentation of Lit's templates, which a minifier must leave alone. */
export function templatesPlugin(): Plugin {
  return {
    name: 'plyboard-templates',
    apply: 'build',
    transform: (code, id) =>
      id.endsWith('.ts') ? { code: code.replace(/\n +/g, '\n'), map: null } : null,
  };
}
