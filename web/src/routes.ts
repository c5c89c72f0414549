// Routes live after the "#", so that the app works under any path and on any static host.

export type Route =
  | { page: 'gallery' | 'results' | 'online' }
  | { page: 'setup' | 'invite'; game: string }
  | { page: 'play'; game: string; saveId?: string }
  | { page: 'table'; id: string };

export function parseRoute(hash: string): Route {
  const [page, name, saveId] = hash.replace(/^#\/?/, '').split('/');
  if (page === 'results' || page === 'online') return { page };
  if (!name) return { page: 'gallery' };
  if (page === 'setup' || page === 'invite') return { page, game: name };
  if (page === 'play') return saveId ? { page, game: name, saveId } : { page, game: name };
  // A link that was pasted into a sentence may bring its full stop along.
  return page === 'table' ? { page, id: name.replace(/\W.*/, '') } : { page: 'gallery' };
}

export function address(route: Route): string {
  return route.page === 'gallery' ? '#/' : `#/${Object.values(route).join('/')}`;
}
