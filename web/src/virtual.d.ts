// The modules that web/build/games-plugin.ts makes.

declare module 'virtual:games' {
  const games: readonly import('./kit/games').ListedGame[];
  export default games;
}

declare module 'virtual:modules' {
  /** The keys are the games' ids. */
  const modules: Record<string, () => Promise<ArrayBuffer>>;
  export default modules;
}

declare module 'virtual:recogniser' {
  /** Rejects in a build with only one game, which needs no recogniser. */
  const recogniser: () => Promise<ArrayBuffer>;
  export default recogniser;
}

declare module 'virtual:gallery' {
  const cards: readonly import('./app/gallery-card').GalleryCard[];
  export default cards;
}
