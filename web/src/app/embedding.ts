// Writes the HTML that embeds a game: as a tag, as an iframe, or as a page of its own.

import type { BoardAttributes } from '../element/attributes';
import {
  changedOptions,
  clockName,
  clocksOf,
  optionsText,
  type GameInfo,
  type MatchSetup,
  type Step,
} from '../engine/protocol';
import type { ClientTable } from '../table/table';
import type { Texts } from '../texts/texts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;' };
const quoted = (text: string) => `"${text.replace(/[&"<]/g, (sign) => ENTITIES[sign] ?? sign)}"`;

function optionsAttribute(info: GameInfo, { options }: MatchSetup): string {
  return (
    optionsText(info, options) ?? JSON.stringify(Object.fromEntries(changedOptions(info, options)))
  );
}

/** Returns the attributes of a board with the first `plies` steps played. Names are left out. */
export function attributesOf(info: GameInfo, table: ClientTable, plies: number): BoardAttributes {
  const { seats } = table.setup;
  // In a game with dice a seat may act out of turn, so each move names its seat.
  const moveText = ({ actor, move }: Step) =>
    info.chance && actor !== 'chance' ? `${actor}@${move}` : move;
  const attributes = {
    game: info.id,
    seats: seats
      .map(({ player, character }) => (character ? `bot:${character}` : player))
      .join(','),
    options: optionsAttribute(info, table.setup),
    clock: clocksOf(table.setup).map(clockName).join(','),
    position: table.record().position ?? '',
    moves: table.steps.slice(0, plies).map(moveText).join(' '),
  };
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value !== ''));
}

function boardTag(attributes: BoardAttributes): string {
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}=${quoted(value)}`);
  return `<ply-board ${pairs.join(' ')}></ply-board>`;
}

export function tagCode(site: URL, attributes: BoardAttributes): string {
  const script = quoted(new URL('embed.js', site).href);
  return `<script type="module" src=${script}></script>\n${boardTag(attributes)}`;
}

export function frameCode(site: URL, attributes: BoardAttributes, title: string): string {
  const query = new URLSearchParams(attributes)
    .toString()
    .replace(/%2C|%3A|%3D/g, decodeURIComponent);
  const source = quoted(new URL(`frame.html?${query}`, site).href);
  const style = 'width: 100%; height: 560px; border: 0';
  return `<iframe src=${source} title=${quoted(title)} style="${style}"></iframe>`;
}

/** Fills in a template of web/build/pages-plugin.ts, as apps/cli/page.cpp does. */
export function pageText(template: string, attributes: BoardAttributes, texts: Texts): string {
  const { language, catalog } = texts;
  const [slot = '', words = ''] = /<!--BOARD (.*?)-->/.exec(template) ?? [];
  const unused = words.split(' ');
  const used = Object.entries(catalog).filter(
    ([key]) => !unused.some((start) => key.startsWith(start)),
  );
  const translation = JSON.stringify(Object.fromEntries(used)).replaceAll('<', '\\u003c');
  const board = `${boardTag({ ...attributes, lang: language })}
    <script type="application/json" id="translation">${translation}</script>`;
  return template.replace(slot, () => board);
}
