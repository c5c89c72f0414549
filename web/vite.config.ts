import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { gamesPlugin } from './build/games-plugin';
import { gzipPlugin } from './build/gzip-plugin';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  root: path('.'),
  // Relative addresses let the app live under any path, and let other origins load embed.js.
  base: './',
  resolve: { alias: { '@plyboard/kit': path('src/kit/index.ts') } },
  plugins: [gamesPlugin(path('..')), gzipPlugin()],
  build: {
    outDir: path('../build/web'),
    emptyOutDir: true,
    target: 'es2022',
    // Preloading would write into the head of the page that embeds a board.
    modulePreload: false,
    reportCompressedSize: false,
    rollupOptions: {
      // Keeps shared code out of embed.js, which a page may load under any query string.
      preserveEntrySignatures: 'strict',
      input: { app: path('index.html'), embed: path('src/embed.ts') },
      output: {
        entryFileNames: ({ name }) => (name === 'embed' ? 'embed.js' : 'assets/[name]-[hash].js'),
      },
    },
  },
});
