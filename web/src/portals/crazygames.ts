import type { StorageBackend } from '../storage/store';
import { loadScript, type Portal } from './portal';
import { withinLimit } from './save-copy';

type Data = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
interface GameSettings {
  muteAudio: boolean;
}

declare const CrazyGames: {
  SDK: {
    init(): Promise<void>;
    game: {
      loadingStart?(): void;
      loadingStop?(): void;
      gameplayStart(): void;
      gameplayStop(): void;
      settings: GameSettings;
      addSettingsChangeListener?(listener: (settings: GameSettings) => void): void;
    };
    ad: {
      requestAd(
        kind: 'midgame',
        callbacks: Record<'adStarted' | 'adFinished' | 'adError', () => void>,
      ): void;
    };
    data: Data;
    user?: { systemInfo?: { locale?: string } };
  };
};

const INDEX = 'plyboard-keys';
/** The portal keeps 1 MB for each player. Some of that is left for its own wrapping. */
const MAX_BYTES = 1_000_000;

/** The portal's storage cannot list its keys, so they are kept in an extra entry. */
function listedStorage(data: typeof CrazyGames.SDK.data): StorageBackend | undefined {
  let keys: Set<string>;
  try {
    keys = new Set(JSON.parse(data.getItem(INDEX) ?? '[]') as string[]);
  } catch {
    // The data module was not enabled when the game was submitted to the portal.
    return undefined;
  }
  const writeIndex = () => data.setItem(INDEX, JSON.stringify([...keys]));
  const storage: StorageBackend = {
    keys: () => [...keys],
    getItem: (key) => (keys.has(key) ? data.getItem(key) : null),
    setItem(key, value) {
      data.setItem(key, value);
      if (keys.has(key)) return;
      keys.add(key);
      writeIndex();
    },
    removeItem(key) {
      data.removeItem(key);
      keys.delete(key);
      writeIndex();
    },
  };
  return withinLimit(storage, MAX_BYTES);
}

export async function joinCrazyGames(): Promise<Portal> {
  await loadScript('https://sdk.crazygames.com/crazygames-sdk-v3.js');
  await CrazyGames.SDK.init();
  const { game, ad, data, user } = CrazyGames.SDK;
  game.loadingStart?.();
  return {
    ready: () => game.loadingStop?.(),
    start: () => game.gameplayStart(),
    stop: () => game.gameplayStop(),
    // CrazyGames allows ads only between games. It calls `adError` if it has none to show.
    adBreak: (breakKind) =>
      new Promise((done) => {
        if (breakKind === 'resume') done();
        else
          ad.requestAd('midgame', { adStarted: () => undefined, adFinished: done, adError: done });
      }),
    watchMute(listener) {
      listener(game.settings.muteAudio);
      game.addSettingsChangeListener?.(({ muteAudio }) => listener(muteAudio));
    },
    storage: listedStorage(data),
    language: user?.systemInfo?.locale,
  };
}
