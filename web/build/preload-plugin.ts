import type { Plugin } from 'vite';
import { PRELOADED_CARDS } from '../src/app/gallery-card';
import { VIEW_MODULE } from './games-plugin';
import { gameIds } from './project';

/** Adds preload links to index.html for the scripts of the gallery's first boards. */
export function preloadPlugin(): Plugin {
  return {
    name: 'plyboard-preload',
    transformIndexHtml(_html, { path, bundle = {} }) {
      if (path !== '/index.html') return [];
      const first = gameIds()
        .slice(0, PRELOADED_CARDS)
        .map((id) => `\0${VIEW_MODULE}${id}`);
      const names = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' && first.includes(file.facadeModuleId ?? '')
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
