// The app inside a portal or a native wrapper. <html data-portal> names the portal, if it has an SDK.

import { PlyApp } from '../app/ply-app';
import { gameIds } from '../games';
import { address } from '../routes';
import { muteAudio } from '../sound/audio';
import { listSaves } from '../storage/saves';
import { store } from '../storage/store';
import { Breaks } from './breaks';
import { joinCrazyGames } from './crazygames';
import { joinPoki } from './poki';
import { NO_PORTAL, type Portal } from './portal';

/** After so long, play starts without an SDK that is blocked or slow. */
const PATIENCE_MS = 5000;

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
  const known = PORTALS[document.documentElement.dataset.portal ?? ''];
  const late = new Promise<Portal>((resolve) => setTimeout(resolve, PATIENCE_MS, NO_PORTAL));
  const portal = await Promise.race([known?.join() ?? NO_PORTAL, late]).catch(() => NO_PORTAL);

  if (portal.storage) store.moveTo(portal.storage);
  if (known?.opensIntoPlay && !location.hash) history.replaceState(null, '', addressOfPlay());

  const app = new PlyApp();
  let isMuted = false;
  const breaks = new Breaks(portal, () => {
    muteAudio(isMuted || breaks.isPaused);
    app.requestUpdate();
  });
  portal.watchMute?.((wantsSilence) => muteAudio((isMuted = wantsSilence) || breaks.isPaused));
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => breaks.noteInput(), { capture: true, once: true });
  }
  app.host = breaks;
  document.body.append(app);
}

void start();
