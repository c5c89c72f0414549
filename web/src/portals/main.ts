// The app inside a portal or a native wrapper. <html data-portal> names the portal, if it has an SDK.

import { PlyApp } from '../app/ply-app';
import { gameIds } from '../kit/games';
import { address } from '../board/routes';
import { muteAudio } from '../sound/audio';
import { listSaves } from '../storage/saves';
import { store } from '../storage/store';
import { AdBreaks } from './ad-breaks';
import { joinCrazyGames } from './crazygames';
import { joinPoki } from './poki';
import type { Portal } from './portal';

/** If the portal's SDK is blocked or slow, play starts without it after this long. */
const SDK_TIMEOUT_MS = 4000;

const PORTALS: Record<string, { join: () => Promise<Portal>; opensIntoPlay: boolean }> = {
  poki: { join: joinPoki, opensIntoPlay: false },
  crazygames: { join: joinCrazyGames, opensIntoPlay: true },
};

/** The address of the latest unfinished game, or else of a new match of the first game. */
function addressOfPlay(): string {
  const [saveId, save] = listSaves().saves.find(([, one]) => !one.picture.position.result) ?? [];
  return address({ page: 'play', game: save?.record.game ?? gameIds[0] ?? '', saveId });
}

async function start(): Promise<void> {
  const app = new PlyApp();
  let isMuted = false;
  const breaks = new AdBreaks(() => {
    muteAudio(isMuted || breaks.isPaused);
    app.requestUpdate();
  });
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => breaks.noteInput(), { capture: true, once: true });
  }

  const known = PORTALS[document.documentElement.dataset.portal ?? ''];
  const joining = known?.join().then((portal) => {
    breaks.join(portal);
    // Saves cannot move while the app uses them. If the SDK came late, they move on the next visit.
    if (portal.storage && !app.isConnected) store.moveTo(portal.storage);
    portal.watchMute?.((wantsMute) => muteAudio((isMuted = wantsMute) || breaks.isPaused));
  });
  const timeout = new Promise((resolve) => setTimeout(resolve, SDK_TIMEOUT_MS));
  await Promise.race([joining?.catch(console.warn), timeout]);

  if (known?.opensIntoPlay && !location.hash) history.replaceState(null, '', addressOfPlay());
  app.host = breaks;
  document.body.append(app);
}

void start();
