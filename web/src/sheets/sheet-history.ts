// Lets Back close a sheet in a page whose history is ours.
//
// The first sheet on a page adds a second history entry with the same address. Back leaves that
// entry, and closes the sheet. A sheet that is closed in any other way leaves the entry for the next
// sheet, because `history.back()` takes a while and would undo a navigation made in the meantime.
// Back and Forward pass over an entry that has no sheet. A review and an analysis count as sheets.

/** The state of the two entries. */
interface PairedEntry {
  pair: number;
  isSheet: boolean;
}

/** The functions that close the open sheets, the top one last. */
const closers: (() => void)[] = [];
let ownsHistory = false;
/** The entry and the address that the page is showing. */
let entry: PairedEntry | undefined;
let address = '';

function readEntry(): PairedEntry | undefined {
  const state = history.state as Partial<PairedEntry> | null;
  return state?.pair === undefined ? undefined : (state as PairedEntry);
}

function addSheetEntry(): void {
  if (entry?.isSheet) return;
  const pair = Math.random();
  history.replaceState({ pair, isSheet: false }, '');
  history.pushState((entry = { pair, isSheet: true }), '');
}

function onPopState(): void {
  const left = entry;
  entry = readEntry();
  if (!entry || entry.pair !== left?.pair) return;
  // The other entry's address may be out of date, as after a new game from the setup sheet.
  replaceAddress(address);
  const close = closers.at(-1);
  if (entry.isSheet) history.forward();
  else if (!close) history.back();
  else {
    if (closers.length > 1) addSheetEntry();
    close();
  }
}

/** Declares that the page is ours alone. `onNavigate` is called when another address is opened. */
export function followHistory(onNavigate?: () => void): void {
  // A frame shares its history with the page around it.
  ownsHistory = window === top;
  entry = readEntry();
  address = location.href;
  addEventListener('popstate', onPopState);
  addEventListener('hashchange', () => {
    if (location.href === address) return;
    address = location.href;
    onNavigate?.();
  });
}

/** True if the page's history is ours. */
export function hasOwnHistory(): boolean {
  return ownsHistory;
}

/** True if Back would close a sheet, a review or an analysis, and not leave the page. */
export function hasOpenSheet(): boolean {
  return closers.length > 0;
}

/** Changes the address without navigating. */
export function replaceAddress(next: string): void {
  history.replaceState(history.state, '', next);
  address = location.href;
}

/** TypeScript's library does not have this class yet. */
declare const CloseWatcher: (new (options: { signal: AbortSignal }) => EventTarget) | undefined;

/**
 * Calls `close` when the person goes back, until `signal` is aborted. In somebody else's page, whose
 * history must stay as it is, that needs a CloseWatcher, which gets Android's Back.
 */
export function closeOnBack(close: () => void, signal: AbortSignal): void {
  if (ownsHistory) {
    closers.push(close);
    signal.addEventListener('abort', () => closers.splice(closers.indexOf(close), 1));
    addSheetEntry();
  } else if (typeof CloseWatcher !== 'undefined') {
    new CloseWatcher({ signal }).addEventListener('close', close);
  }
}
