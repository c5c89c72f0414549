import type { Plugin } from 'vite';
import { VIEW_MODULE } from './games-plugin';

/** Names the gallery's scripts in index.html, so that all are fetched at once. */
export function preloadPlugin(): Plugin {
  return {
    name: 'plyboard-preload',
    transformIndexHtml(_html, { path, bundle = {} }) {
      if (path !== '/index.html') return [];
      const names = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' && file.facadeModuleId?.includes(VIEW_MODULE)
          ? [...file.imports, file.fileName]
          : [],
      );
      return [...new Set(names)].map((name) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, href: `./${name}` },
        injectTo: 'head',
      }));
    },
  };
}
