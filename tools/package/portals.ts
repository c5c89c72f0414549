// Builds the app for portals and for Capacitor. It has no online play, embedding or service worker.

import { join } from 'node:path';
import { build } from 'vite';
import { gamesPlugin } from '../../web/build/games-plugin';
import { licencesPlugin } from '../../web/build/licences';
import { ROOT, webFile, withCommonConfig } from '../../web/build/project';
import { templatesPlugin } from '../../web/build/templates-plugin';
import { readFolder, STAGE, writeZip, type Files } from './files';

export async function writePortalApps(): Promise<void> {
  const outDir = join(STAGE, 'portals');
  await build(
    withCommonConfig({
      plugins: [gamesPlugin(), templatesPlugin(), licencesPlugin()],
      build: { outDir, rollupOptions: { input: webFile('portal.html') } },
    }),
  );
  const { 'portal.html': page, ...rest } = readFolder(outDir);
  delete rest['app.webmanifest'];
  const appFor = (portal: string): Files => {
    const html = new TextDecoder()
      .decode(page)
      .replace('data-portal=""', `data-portal="${portal}"`);
    return { ...rest, 'index.html': new TextEncoder().encode(html) };
  };

  for (const portal of ['poki', 'crazygames', 'itch']) {
    writeZip(`plyboard-${portal}.zip`, appFor(portal));
  }
  const app = Object.entries(appFor('')).map(([name, bytes]) => [`www/${name}`, bytes] as const);
  writeZip('plyboard-capacitor.zip', {
    ...readFolder(join(ROOT, 'packaging/capacitor')),
    ...Object.fromEntries(app),
  });
}
