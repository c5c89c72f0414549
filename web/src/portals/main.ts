// The app inside a portal or a native wrapper. <html data-portal> names the portal, if it has an SDK.

import { PlyApp } from '../app/ply-app';
import { gameIds } from '../kit/games';
import { address } from '../board/routes';
import { muteAudio } from '../sound/audio';
import { listSaves } from '../storage/saves';
import { store } from '../storage/store';
import { Breaks } from './ad-breaks';
import { joinCrazyGames } from './crazygames';
import { joinPoki } from './poki';
import type { Portal } from './portal';

/** After so long, play starts without an SDK that is blocked or slow. */
const PATIENCE_MS = 4000;

const PORTALS: Record<string, { join: () => Promise<Portal>; opensIntoPlay: boolean }> = {
  poki: { join: joinPoki, opensIntoPlay: false },
  crazygames: { join: joinCrazyGames, opensIntoPlay: true },
};

/** The latest game in progress, or else a new one of the first game. */
function addressOfPlay(): string {
  const [saveId, save] = listSaves().saves.find(([, one]) => !one.picture.position.result) ?? [];
  return address({ page: 'play', game: save?.record.game ?? gameIds[0] ?? '', saveId });
}

async function start(): Promise<void> {
  const app = new PlyApp();
  let isMuted = false;
  const breaks = new Breaks(() => {
    muteAudio(isMuted || breaks.isPaused);
    app.requestUpdate();
  });
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => breaks.noteInput(), { capture: true, once: true });
  }

  const known = PORTALS[document.documentElement.dataset.portal ?? ''];
  const joining = known?.join().then((portal) => {
    breaks.join(portal);
    // Saves cannot move while they are in use, so after a late start they follow next time.
    if (portal.storage && !app.isConnected) store.moveTo(portal.storage);
    portal.watchMute?.((wantsSilence) => muteAudio((isMuted = wantsSilence) || breaks.isPaused));
  });
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([joining?.catch(console.warn), patience]);

  if (known?.opensIntoPlay && !location.hash) history.replaceState(null, '', addressOfPlay());
  app.host = breaks;
  document.body.append(app);
}

void start();
