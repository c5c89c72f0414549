// Routes live after the "#", so that the app works under any path and on any static host.

export type Route =
  | { page: 'gallery' }
  | { page: 'results' }
  | { page: 'setup'; game: string }
  | { page: 'play'; game: string; saveId?: string };

export function parseRoute(hash: string): Route {
  const [page, game, saveId] = hash.replace(/^#\/?/, '').split('/');
  if (page === 'results') return { page };
  if (page === 'setup' && game) return { page, game };
  if (page === 'play' && game) return saveId ? { page, game, saveId } : { page, game };
  return { page: 'gallery' };
}

export function address(route: Route): string {
  return route.page === 'gallery' ? '#/' : `#/${Object.values(route).join('/')}`;
}
