import { loadScript, type Portal } from './portal';

declare const PokiSDK: {
  init(): Promise<void>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(): Promise<void>;
  getLanguage?(): string;
};

export async function joinPoki(): Promise<Portal> {
  await loadScript('https://game-cdn.poki.com/scripts/v2/poki-sdk.js');
  // Poki's documentation asks games to keep calling the SDK even if `init` fails.
  await PokiSDK.init().catch(() => undefined);
  return {
    ready: () => PokiSDK.gameLoadingFinished(),
    start: () => PokiSDK.gameplayStart(),
    stop: () => PokiSDK.gameplayStop(),
    adBreak: () => PokiSDK.commercialBreak(),
    language: PokiSDK.getLanguage?.(),
  };
}
