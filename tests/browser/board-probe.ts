// Lets a test put a board in a known state quickly, and read everything that a tap could change.

import type { Point } from './taps';

export interface Control {
  /** The part of the screen, and the control's name there. */
  key: string;
  /** Controls with the same `kind` are rows of one list, or squares of one board. */
  kind: string;
  isInPlay: boolean;
  /** True for a square that can be played. */
  isTarget: boolean;
}

export interface Screen {
  log: string;
  text: string;
  controls: string[];
  downloads: number;
}

export type BoardProbe = ReturnType<typeof installProbe>;

/** Runs in the page. */
export function installProbe() {
  const CONTROLS = 'button, a[href], summary, [type=radio], [type=checkbox]';
  const storedSettings = localStorage['plyboard:settings'];
  let board: HTMLElement;
  let boards = 0;
  let downloads = 0;

  HTMLAnchorElement.prototype.click = () => void (downloads += 1);
  // Dice keys and seeds are always the same. Ids stay random, because each board is a new game.
  const { getRandomValues } = Crypto.prototype;
  crypto.getRandomValues = ((bytes: Uint8Array) =>
    [3, 32].includes(bytes.length) ? bytes.fill(7) : getRandomValues.call(crypto, bytes)) as never;
  // A notice stays, however long a busy machine takes to read it. A pause in an animation, which
  // listens for "abort", still ends.
  const schedule = setTimeout;
  window.setTimeout = ((run: () => void, delay = 0) =>
    delay >= 4000 && !String(run).includes('abort') ? 0 : schedule(run, delay)) as never;

  const all = (selector: string) => [...board.shadowRoot.querySelectorAll<HTMLElement>(selector)];
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- The view's private members are read.
  const view = (): any => board.shadowRoot?.querySelector('ply-table');
  const frame = () => new Promise(requestAnimationFrame);
  const words = (element: Element | null) => element?.textContent.replace(/\s+/g, ' ').trim() ?? '';

  function controls(): [HTMLElement, Control][] {
    const counts = new Map<string, number>();
    const usable = all(CONTROLS).filter(
      (one) => one.checkVisibility({ visibilityProperty: true }) && !one.closest('[inert]'),
    );
    return usable.flatMap((element) => {
      // An analysis reorders its moves as it deepens, so only its first is taken.
      const isAdvice = element.matches('.engine li *');
      if (isAdvice && !element.matches('li:first-child *')) return [];
      const sheet = words(element.closest('[role=dialog]')?.querySelector('h2'));
      const label = element.ariaLabel ?? words(element.closest('label') ?? element);
      const name = `${sheet || 'Table'} › ${isAdvice ? 'the best move' : label}`;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      const key = counts.get(name) === 1 ? name : `${name} (${counts.get(name)})`;
      const list = element.closest('[role=grid], [role=group]:has(> :nth-child(12)), ol, fieldset');
      const kind = list ? `${sheet} ${list.ariaLabel ?? words(list.firstElementChild)}` : key;
      const isInPlay = !element.closest('.toolbar, ply-moves');
      return [
        [element, { key, kind, isInPlay, isTarget: element.matches('[data-square].target') }],
      ];
    });
  }

  function isBusy(): boolean {
    const { playback, session } = view() ?? {};
    if (!playback) return true;
    const { result } = session.table.snapshot;
    const isMoving = (animation: Animation) =>
      animation.playState === 'running' && animation.effect.getComputedTiming().endTime < Infinity;
    // Nobody is to act in a review either.
    const isResting = result || view().isPaused || playback.earlier || all('.graph').length;
    return Boolean(
      playback.stepsWaiting > 0 ||
      (session.table.actors.length === 0 && !isResting) ||
      session.demonstrated ||
      all('.hint:not(:has(.reason)), .engine[aria-busy=true]:not(:has(li)), progress').length ||
      board.shadowRoot.getAnimations().some(isMoving),
    );
  }

  const probe = {
    async settle(): Promise<void> {
      do {
        // A local game waits for its saves before it brings a game back.
        await (board as { activeMode?: { queue?: Promise<void> } }).activeMode?.queue;
        await frame();
      } while (isBusy());
    },

    /** Replaces the board by a new one, with the same dice and settings as every time before. */
    async mount(attributes: Record<string, string>): Promise<void> {
      localStorage['plyboard:settings'] = storedSettings;
      dispatchEvent(new StorageEvent('storage'));
      board?.remove();
      downloads = 0;
      board = document.createElement('ply-board');
      board.id = `board-${(boards += 1)}`;
      for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
      document.querySelector('main').append(board);
      await probe.settle();
    },

    controls: () => controls().map(([, control]) => control),

    /** Scrolls to a control, waiting for it if need be, and returns its centre. */
    async reach(key: string): Promise<Point> {
      // A list that has just appeared scrolls to its own place at the end of its first frame.
      await frame();
      for (const deadline = Date.now() + 30_000; Date.now() < deadline;) {
        const [element] = controls().find(([, control]) => control.key === key) ?? [];
        element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
        await frame();
        const box = element?.isConnected && element.getBoundingClientRect();
        if (box) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      }
      throw new Error(`${key} never came. There are: ${probe.controls().map((one) => one.key)}`);
    },

    async screen(): Promise<Screen> {
      await probe.settle();
      const stateOf = (element: HTMLElement) =>
        (element as HTMLInputElement).checked || element.ariaExpanded === 'true' ? ' (on)' : '';
      const fields = all('input:not([type=radio], [type=checkbox])') as HTMLInputElement[];
      const { steps } = view().session.table;
      return {
        log: steps.map(({ move }) => move).join(' '),
        text: [
          ...all('.status, .players, .hint, .stage > :first-child, [role=dialog]').map(words),
          ...fields.map(({ value }) => value),
        ].join('\n'),
        controls: controls().map(([element, { key }]) => key + stateOf(element)),
        downloads,
      };
    },
  };
  Object.assign(window, { probe });
  return probe;
}
