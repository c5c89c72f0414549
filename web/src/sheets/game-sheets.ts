import { css, html, nothing, type TemplateResult } from 'lit';
import { seatsToAct, type Seat } from '../engine/protocol';
import { confirmButton } from '../kit/confirm';
import type { Game } from '../kit/games';
import { seatIcon, type Translate } from '../kit/game-ui';
import { icon, type IconName } from '../look/icons';
import type { ClientTable } from '../table/table';
import { Narrator } from '../texts/narrator';
import { warningLines } from '../texts/warnings';

export const gameSheetStyles = css`
  .menu {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
    gap: 6px;
  }
  .menu .button {
    justify-content: flex-start;
    gap: 12px;
    min-height: 50px;
    text-align: start;
  }
  .menu > p {
    grid-column: 1 / -1;
  }
  /* A table's menu is long, so a phone has it in two columns. */
  @container table (width < 440px) {
    .menu {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      margin-inline: -8px;
      font-size: 0.875em;
      line-height: 1.15;
    }
    .menu .button {
      gap: 8px;
      padding: 3px 8px;
    }
    .menu > :has(.confirm) {
      grid-column: 1 / -1;
    }
  }
  .places li {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 4px 0;
  }
  .places .rank {
    flex: none;
    width: 1em;
    font: bold 1.2em var(--_serif);
  }
  .places b {
    overflow-wrap: anywhere;
  }
  .places .soft {
    flex: none;
    margin-inline-start: auto;
  }
`;

export interface MenuItem {
  icon: IconName;
  label: string;
  use: () => void;
}

export function otherGameItem(t: Translate, use: () => void): MenuItem {
  return { icon: 'games', label: t('ui.other_game'), use };
}

/** Ends a game that is not yet under way, with no result. */
export interface AbortAction {
  use: () => void;
  /** True while resigning would only abort the game too. */
  replacesResign: boolean;
}

export interface MenuActions {
  /** The items between the ways to end the game and the downloads. */
  first: MenuItem[];
  download(format: string): void;
  copy(format: string): void;
  /** Present if somebody can answer the offer of a draw. The rules say when one may be made. */
  offerDraw: ((seat: Seat) => void) | undefined;
  resign(seat: Seat): void;
  abort?: AbortAction | undefined;
}

/** The person whose turn it is, or else the only one who is still playing. */
function resigningSeat({ snapshot, own }: ClientTable): Seat | undefined {
  const people = snapshot.playing.filter((seat) => own.includes(seat));
  return people.length === 1
    ? people[0]
    : seatsToAct(snapshot).find((seat) => people.includes(seat));
}

function item(name: IconName, label: string, use: () => void): TemplateResult {
  return html`<button class="button" @click=${use}>${icon(name)}${label}</button>`;
}

const menuButton = ({ icon: name, label, use }: MenuItem) => item(name, label, use);

export function menuOf(items: MenuItem[]): TemplateResult {
  return html`<div class="menu">${items.map(menuButton)}</div>`;
}

export function menu(
  { texts, info }: Game,
  table: ClientTable,
  actions: MenuActions,
): TemplateResult {
  const { t } = texts;
  const narrator = new Narrator(texts, table.setup, table.own);
  const resign = (seat: Seat) => {
    const name = narrator.name(seat);
    const label = seat === narrator.you ? t('ui.resign') : t('ui.resign_as', { name });
    const isDrawn = table.departureDraws(seat, 'resign');
    return confirmButton(t, {
      question: t(table.setup.teams ? 'ui.resign.question.team' : 'ui.resign.question'),
      button: (ask) => item('flag', isDrawn ? t('ui.resign.drawn', { label }) : label, ask),
      act: () => actions.resign(seat),
    });
  };
  const inFormat = (format: string) => {
    const values = { format: format.toUpperCase() };
    return info.one_line_formats?.includes(format)
      ? item('copy', t('ui.copy_as', values), () => actions.copy(format))
      : item('download', t('ui.download_as', values), () => actions.download(format));
  };
  const leftOut = (format: string) =>
    info.one_line_formats?.includes(format)
      ? []
      : warningLines(texts, table.leftOut(format)).map((line) => html`<p class="soft">${line}</p>`);
  const abort = ({ use }: AbortAction) =>
    confirmButton(t, {
      question: t('ui.abort.question'),
      button: (ask) => item('close', t('ui.abort'), ask),
      act: use,
    });
  const offerDraw = table.snapshot.can_agree_draw ? actions.offerDraw : undefined;
  const seat = resigningSeat(table);
  // The ways to end a game come first, because a clock may be running.
  const endings = [
    seat === undefined || !offerDraw
      ? nothing
      : item('draw', t('ui.offer_draw'), () => offerDraw(seat)),
    actions.abort ? abort(actions.abort) : nothing,
    seat === undefined || actions.abort?.replacesResign ? nothing : resign(seat),
  ];
  return html`<div class="menu">
    ${endings} ${actions.first.map(menuButton)}
    ${item('download', t('ui.download'), () => actions.download('json'))}
    ${info.formats.map(inFormat)} ${info.formats.flatMap(leftOut)}
  </div>`;
}

/** Shows the final places, and the game's own summary if it has one. */
export function summary({ ui, texts }: Game, table: ClientTable): TemplateResult {
  const { setup, steps, snapshot, own } = table;
  const narrator = new Narrator(texts, setup, own);
  const places = (snapshot.result?.ranks ?? [])
    .map((rank, seat) => ({ rank, seat }))
    .sort((one, other) => one.rank - other.rank);
  const place = ({ rank, seat }: (typeof places)[number]) =>
    html`<li>
      <span class="rank">${rank || '–'}</span>
      <span class="mark">${seatIcon(ui, narrator, snapshot.view, seat)}</span>
      <b><bdi>${narrator.fullName(seat)}</bdi></b>
      <span class="soft">${ui.seatStatus?.(snapshot.view, seat, narrator).standing}</span>
    </li>`;
  return html`<div class="stack">
    <ol class="places">
      ${places.map(place)}
    </ol>
    ${snapshot.assisted ? html`<p class="message">${texts.t('ui.assisted')}</p>` : nothing}
    ${ui.summary?.(steps, narrator, snapshot.view)}
  </div>`;
}
