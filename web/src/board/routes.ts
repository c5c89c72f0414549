// Routes live after the "#", so that the app works under any path and on any static host.

export type Route =
  | { page: 'gallery' | 'results' | 'online' }
  | { page: 'setup' | 'invite'; game: string }
  | { page: 'play'; game: string; saveId?: string; opens?: 'review' }
  | { page: 'table'; id: string; key?: string }
  | { page: 'think'; game: string; moves?: string | undefined; options?: string | undefined };

export function parseRoute(hash: string): Route {
  const [page, name, detail, options] = hash.replace(/^#\/?/, '').split('/');
  if (page === 'results' || page === 'online') return { page };
  if (!name) return { page: 'gallery' };
  if (page === 'setup' || page === 'invite') return { page, game: name };
  if (page === 'play' && options === 'review')
    return { page, game: name, saveId: detail, opens: options };
  if (page === 'play') return detail ? { page, game: name, saveId: detail } : { page, game: name };
  if (page === 'think') return { page, game: name, moves: detail, options };
  if (page === 'table' && detail) return { page, id: name, key: detail };
  // A link that was pasted into a sentence may include the sentence's full stop.
  return page === 'table' ? { page, id: name.replace(/\W.*/, '') } : { page: 'gallery' };
}

export function address(route: Route): string {
  return route.page === 'gallery' ? '#/' : `#/${Object.values(route).filter(Boolean).join('/')}`;
}

/** True if only this computer can reach the address. */
export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
