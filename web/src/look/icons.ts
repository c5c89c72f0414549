import { html, type TemplateResult } from 'lit';

const PATHS = {
  back: 'M14.5 5.5 8 12l6.5 6.5',
  forward: 'M9.5 5.5 16 12l-6.5 6.5',
  undo: 'M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10',
  redo: 'M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H14',
  restart: 'M19.5 13a7.6 7.6 0 1 1-2.2-6.3L20 9.3M20 4.3v5h-5',
  rules:
    'M12 6.5C10 5 7 4.5 3.5 5v13.5c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5V20',
  menu: 'M4.5 7h15M4.5 12h15M4.5 17h15',
  home: 'M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM13.5 13.5h6v6h-6z',
  close: 'M6 6l12 12M18 6 6 18',
  setup:
    'M4 7.5h8m5 0h3M4 16.5h3m5 0h8M12 7.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 16.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  settings:
    'M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0M10.3 3h3.4l.5 2.6 2.2 1.3 2.5-.9 1.7 3-2 1.7v2.6l2 1.7-1.7 3-2.5-.9-2.2 1.3-.5 2.6h-3.4l-.5-2.6-2.2-1.3-2.5.9-1.7-3 2-1.7v-2.6L3.4 9l1.7-3 2.5.9 2.2-1.3z',
  chart: 'M4 20h16M7 16v-5M12 16V5M17 16V8.5',
  trophy:
    'M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 4 5.5M16.5 6H20c0 3.5-1.5 5-4 5.5M12 14v6M8 20h8',
  flag: 'M6 21V4c4-2 8 2.5 13 .5V14c-5 2-9-2.5-13-.5',
  download: 'M12 4v11M7.5 10.5 12 15l4.5-4.5M4.5 19.5h15',
  upload: 'M12 15V4M7.5 8.5 12 4l4.5 4.5M4.5 19.5h15',
  copy: 'M9 9h11v11H9zM5.5 15H4V4h11v1.5',
  draw: 'M5 9.5h14M5 14.5h14',
  swap: 'M8 19V5M4.5 8.5 8 5l3.5 3.5M16 5v14M12.5 15.5 16 19l3.5-3.5',
  keys: 'M3 6.5h18v11H3zM7 10.3h.1M10.3 10.3h.1M13.7 10.3h.1M17 10.3h.1M8 14h8',
  bin: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
  leave: 'M13 4.5H5.5v15H13M10.5 12h10M16.5 8l4 4-4 4',
  online:
    'M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0h17M12 3.5c-5 4.5-5 12.5 0 17M12 3.5c5 4.5 5 12.5 0 17',
  embed: 'M8 7.5 3.5 12 8 16.5M16 7.5l4.5 4.5-4.5 4.5M13.5 5l-3 14',
  chat: 'M4 5h16v11.5H11L6.5 20.5v-4H4z',
  eye: 'M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM9.2 12a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0',
  send: 'M4.5 12h15M13.5 6l6 6-6 6',
  share: 'M12 14.5V3.5M8 7l4-3.5L16 7M8 10.5H5.5v10h13v-10H16',
  bot: 'M5 8.5h14v11H5zM12 8.5v-4M9.3 13v1.5M14.7 13v1.5M2.5 12.5v3M21.5 12.5v3',
  people:
    'M5.5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2.5 19.5a6 5.5 0 0 1 12 0M15 5.2a3 3 0 0 1 0 5.6M17 14.4a6 5.5 0 0 1 4.5 5.1',
  down: 'M6.5 9.5 12 15l5.5-5.5',
  speak: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 0 1 0 6M18 6.3a8 8 0 0 1 0 11.4',
  play: 'M8 5.5v13l10.5-6.5z',
  stop: 'M7 7h10v10H7zM8.6 8.6h6.8v6.8H8.6zM10.2 10.2h3.6v3.6h-3.6zM12 11v2',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
  hint: 'M9.5 17.5h5M10.3 20.5h3.4M9.5 14.8c0-2.3-3-3-3-6.1a5.5 5.5 0 0 1 11 0c0 3.1-3 3.8-3 6.1z',
  helper: 'M12 3.5 5 6v5.5c0 4.3 2.8 7.3 7 9 4.2-1.7 7-4.7 7-9V6zM12 8v4.5M12 15.7v.1',
  games: 'M4 9.5h10.5V20H4zM9.5 6V4H20v10.5h-2M7.3 12.8h.1M11.2 16.7h.1',
  analysis: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.2 15.2l5.3 5.3',
  tree: 'M9.5 3.5h5v5h-5zM3.5 15.5h5v5h-5zM15.5 15.5h5v5h-5zM12 8.5V12M6 15.5V12h12v3.5',
  first: 'M17 5.5 10.5 12l6.5 6.5M7 5.5v13',
  last: 'M7 5.5l6.5 6.5L7 18.5M17 5.5v13',
  over: 'M12 19V6M6.5 11 12 5.5l5.5 5.5',
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  moves: 'M9.5 6.5H20M9.5 12H20M9.5 17.5H20M4.5 6.5h.6M4.5 12h.6M4.5 17.5h.6',
  pen: 'M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5',
  facing: 'M4 12h16M7.5 21a4.5 4.5 0 0 1 9 0M7.5 3a4.5 4.5 0 0 0 9 0',
  minus: 'M6 12h12',
  plus: 'M6 12h12M12 6v12',
};

export type IconName = keyof typeof PATHS;

/** The icon of each kind of play. */
export const KIND_ICONS = { computer: 'bot', together: 'people', online: 'online' } as const;

/** These icons follow the reading direction, so they are mirrored in a right-to-left language. */
const DIRECTED: IconName[] = ['back', 'forward', 'first', 'last', 'undo', 'redo', 'send', 'leave'];

export function icon(name: IconName): TemplateResult {
  const kind = DIRECTED.includes(name) ? 'icon directed' : 'icon';
  return html`<svg class=${kind} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}
