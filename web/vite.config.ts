// The site: the app, embed.js, the frame, the one-file pages and the service worker.

import { join } from 'node:path';
import { sharedChunks } from './build/chunks';
import { gamesPlugin } from './build/games-plugin';
import { gzipPlugin } from './build/gzip-plugin';
import { licencesPlugin } from './build/licences';
import { offlinePlugin } from './build/offline-plugin';
import { pagesPlugin } from './build/pages-plugin';
import { preloadPlugin } from './build/preload-plugin';
import { ROOT, webFile, withCommonConfig } from './build/project';
import { templatesPlugin } from './build/templates-plugin';

export default withCommonConfig({
  plugins: [
    gamesPlugin(),
    templatesPlugin(),
    preloadPlugin(),
    licencesPlugin(),
    pagesPlugin(),
    offlinePlugin(),
    gzipPlugin(),
  ],
  build: {
    outDir: join(ROOT, 'build/web'),
    rollupOptions: {
      // Keeps shared code out of embed.js, which a page may load under any query string.
      preserveEntrySignatures: 'strict',
      input: {
        app: webFile('index.html'),
        frame: webFile('frame.html'),
        embed: webFile('src/embed.ts'),
      },
      output: {
        manualChunks: sharedChunks(),
        entryFileNames: ({ name }) => (name === 'embed' ? 'embed.js' : 'assets/[name]-[hash].js'),
      },
    },
  },
});
