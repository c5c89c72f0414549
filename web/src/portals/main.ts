// The app inside a portal or a native wrapper. <html data-portal> names the portal, if it has an SDK.

import { PlyApp } from '../app/ply-app';
import { gameIds } from '../kit/games';
import { address } from '../board/routes';
import { muteAudio } from '../sound/audio';
import { gamesOf } from '../storage/game-stores';
import { currentProfile } from '../storage/profiles';
import { AdBreaks } from './ad-breaks';
import { handleAndroidBack } from './android-back';
import { joinCrazyGames } from './crazygames';
import { joinPoki } from './poki';
import type { Portal } from './portal';
import { usePortalStorage } from './save-copy';

/** If the portal's SDK is blocked or slow, play starts without it after this long. */
const SDK_TIMEOUT_MS = 4000;

const PORTALS: Record<string, { join: () => Promise<Portal>; opensIntoPlay: boolean }> = {
  poki: { join: joinPoki, opensIntoPlay: false },
  crazygames: { join: joinCrazyGames, opensIntoPlay: true },
};

/** The address of the latest unfinished game, if there is one. */
async function addressOfLatest(): Promise<string | undefined> {
  const [save] = await gamesOf()
    .list(currentProfile().id, 'playing', 1)
    .catch(() => []);
  return save && address({ page: 'play', game: save.record.game, saveId: save.id });
}

async function start(): Promise<void> {
  const app = new PlyApp();
  let isMuted = false;
  const breaks = new AdBreaks(() => {
    muteAudio(isMuted || breaks.isPaused);
    app.requestUpdate();
  });
  let hasInput = false;
  const onInput = () => {
    hasInput = true;
    breaks.noteInput();
  };
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, onInput, { capture: true, once: true });
  }

  const known = PORTALS[document.documentElement.dataset.portal ?? ''];
  const opensIntoPlay = known?.opensIntoPlay === true && !location.hash;
  const joining = known?.join().then(async (portal) => {
    breaks.join(portal);
    portal.watchMute?.((wantsMute) => muteAudio((isMuted = wantsMute) || breaks.isPaused));
    if (!portal.storage) return;
    await usePortalStorage(portal.storage);
    // If the SDK came late, a returning player who has not begun to play gets their game now.
    const latest = opensIntoPlay && app.isConnected && (await addressOfLatest());
    if (latest && !hasInput) location.replace(latest);
  });
  const timeout = new Promise((resolve) => setTimeout(resolve, SDK_TIMEOUT_MS));
  await Promise.race([joining?.catch(console.warn), timeout]);

  if (opensIntoPlay) {
    const first = address({ page: 'play', game: gameIds[0] ?? '' });
    const latest = await addressOfLatest();
    if (!location.hash) history.replaceState(null, '', latest ?? first);
  }
  app.host = breaks;
  document.body.append(app);
}

handleAndroidBack();
void start();
