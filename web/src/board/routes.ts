// Routes live after the "#", so that the app works under any path and on any static host.

export type Route =
  | { page: 'gallery' | 'results' | 'online' | 'studies' }
  | { page: 'open'; as?: 'study' }
  | { page: 'setup'; game: string; kind?: 'computer' | 'together' }
  // `together` and `host` repeat the last setup of their kind, and show its form if there is none.
  | { page: 'together' | 'invite' | 'host'; game: string }
  | { page: 'play'; game: string; saveId?: string }
  | { page: 'table'; id: string; key?: string }
  | StudyRoute
  | QueryRoute
  | ExplorerRoute;

export interface StudyRoute {
  page: 'study';
  game: string;
  id: string;
  chapter?: string | undefined;
}

/** A shared game, or the position editor. storage/links.ts reads and writes the query. */
export interface QueryRoute {
  page: 'link' | 'edit';
  game: string;
  check?: string | undefined;
  query: string;
}

/** Without `moves` the explorer opens on the game's example. */
export interface ExplorerRoute {
  page: 'think';
  game: string;
  moves?: string[] | undefined;
  options?: string | undefined;
  step?: ExplorerStep | undefined;
}

/** A point in the explorer's search. */
export interface ExplorerStep {
  prunes: boolean;
  /** The moves from the root of the search to the current call. */
  call: string[];
  hasReturned: boolean;
}

/**
 * A link that was pasted into a sentence may include the punctuation after it, which the browser
 * percent-encodes unless it is plain ASCII. No address of ours ends in such a character.
 */
const FINAL_PUNCTUATION = /(%[\da-f]{2}|[^\w-])+$/i;
const NO_MOVES = '-';

const splitMoves = (text: string) => text.split(',').filter((move) => move && move !== NO_MOVES);

function parseStep(query: string): ExplorerStep {
  const values = new URLSearchParams(query);
  return {
    prunes: values.get('search') === 'alpha-beta',
    call: splitMoves(values.get('return') ?? values.get('call') ?? ''),
    hasReturned: values.has('return'),
  };
}

function explorerAddress({ game, moves, options, step }: ExplorerRoute): string {
  const path = ['#/think', game, moves && (moves.join(',') || NO_MOVES), options].filter(Boolean);
  if (!step) return path.join('/');
  const { prunes, call, hasReturned } = step;
  const place = `${hasReturned ? 'return' : 'call'}=${call.map(encodeURIComponent).join(',')}&`;
  const isStart = call.length === 0 && !hasReturned;
  // The search comes last, so that the link ends in a letter, which a chat does not cut off.
  return `${path.join('/')}?${isStart ? '' : place}search=${prunes ? 'alpha-beta' : 'minimax'}`;
}

export function parseRoute(hash: string): Route {
  const [path = '', query] = hash.replace(FINAL_PUNCTUATION, '').split('?');
  const [page, name, detail, options] = path.replace(/^#\/?/, '').split('/');
  if (page === 'results' || page === 'online' || page === 'studies') return { page };
  if (page === 'open') return name === 'study' ? { page, as: name } : { page };
  if (!name) return { page: 'gallery' };
  if (page === 'together' || page === 'invite' || page === 'host') return { page, game: name };
  if (page === 'setup') {
    const hasKind = detail === 'computer' || detail === 'together';
    return hasKind ? { page, game: name, kind: detail } : { page, game: name };
  }
  if (page === 'play') return detail ? { page, game: name, saveId: detail } : { page, game: name };
  if (page === 'link' || page === 'edit')
    return { page, game: name, check: detail, query: query ?? '' };
  if (page === 'study' && detail) return { page, game: name, id: detail, chapter: options };
  if (page === 'think') {
    const moves = detail === undefined ? undefined : splitMoves(detail);
    return { page, game: name, moves, options, step: query ? parseStep(query) : undefined };
  }
  if (page === 'table' && detail) return { page, id: name, key: detail };
  // The next word may follow a link without a space.
  return page === 'table' ? { page, id: name.replace(/\W.*/, '') } : { page: 'gallery' };
}

export function address(route: Route): string {
  if (route.page === 'think') return explorerAddress(route);
  if ('query' in route) {
    const path = ['#', route.page, route.game, route.check].filter(Boolean).join('/');
    return route.query ? `${path}?${route.query}` : path;
  }
  return route.page === 'gallery' ? '#/' : `#/${Object.values(route).filter(Boolean).join('/')}`;
}

/** True if only this computer can reach the address. */
export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
