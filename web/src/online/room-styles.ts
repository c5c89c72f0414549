import { css } from 'lit';
import { boardStyles } from '../board/board-styles';
import { playerNameStyles } from './player-name';

const lobby = css`
  .lobby {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: var(--_space);
  }
  .lobby h2 {
    flex: 1;
    padding-block: 6px;
  }
  .lobby h2 .soft {
    display: block;
    font: 0.62em/1.4 var(--ply-font, system-ui, sans-serif);
  }
  .lobby .sheet-foot:not(:has(.button, .message:not(:empty))) {
    display: none;
  }
  .lobby .sheet-foot .button-row {
    flex-wrap: wrap;
  }
  .lobby ply-confirm {
    flex: 1 1 auto;
  }
  .lobby .starts > * {
    flex: 1 1 0;
    min-width: 0;
  }
  .lobby .starts .button {
    padding: 2px 4px;
    font-size: 0.875em;
    line-height: 1.1;
    white-space: normal;
  }
  .lobby .starts ply-confirm > .button {
    width: 100%;
    height: 100%;
  }
  .lobby .own-seat {
    margin-top: 5px;
  }
  .lobby .share .button-row {
    order: -1;
  }
  .lobby ply-confirm:has(.confirm) ~ .button {
    display: none;
  }
  .lobby-seats {
    display: grid;
    gap: 5px;
  }
  .lobby-seats li {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 46px;
    padding-inline-start: 10px;
    border: 1px solid var(--_rule);
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_shade);
  }
  .lobby-seats .occupant {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
    padding-block: 2px;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .lobby-seats .free {
    border: 1px dashed var(--_edge);
    background: none;
  }
  .lobby-seats .free .mark {
    opacity: 0.45;
  }
  .lobby-seats:has(> :nth-child(4)) {
    grid-template-columns: repeat(auto-fit, minmax(min(190px, 100%), 1fr));
    font-size: 0.9em;
  }
  .lobby-seats:has(> :nth-child(4)) li {
    gap: 6px;
    padding-inline-start: 6px;
  }

  @container (min-width: 560px) and (max-height: 479px) {
    .lobby .share {
      grid-template-columns: 108px minmax(0, 1fr);
      gap: 4px 10px;
      font-size: 0.875em;
    }
    .lobby .share .entry {
      display: none;
    }
  }
`;

const chat = css`
  ply-chat {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  .lines {
    position: relative;
    height: clamp(60px, 30cqh, 260px);
    overflow-y: auto;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }
  .lines p {
    padding-block: 2px;
  }
  .lines .own {
    color: var(--_accent);
  }
  .phrases {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
  }
  .phrases .button {
    flex: 1 0 auto;
    padding: 0 10px;
    font-size: 0.875em;
    font-weight: 500;
  }
  ply-chat form {
    display: flex;
    gap: 6px;
  }
  ply-chat .entry {
    flex: 1;
  }
  ply-chat form .button {
    padding: 0;
  }

  .side-chat {
    display: none;
    flex: none;
    padding: 10px 12px;
    font-size: 0.9375em;
  }
  .side-chat .lines {
    height: 13cqh;
  }
  .side-chat .phrases {
    flex-wrap: nowrap;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .side-chat .phrases:has(+ form) {
    display: none;
  }
  @container table (aspect-ratio >= 1) and (min-height: 740px) {
    .side-chat {
      display: block;
    }
  }
`;

const watchers = css`
  .watchers {
    display: flex;
    align-items: center;
    gap: 5px;
    margin-top: 6px;
    color: var(--_soft-ink);
    font-size: 0.8125em;
    white-space: nowrap;
  }
  .watchers svg {
    width: 1.25em;
    height: 1.25em;
  }
  /* This row has no height, so the board does not move when a spectator arrives. */
  .over-status {
    position: relative;
    z-index: 1;
    order: -1;
    margin-bottom: calc(var(--_gap) * -1);
  }
  .over-status .watchers {
    position: absolute;
    inset-inline-end: 10px;
    top: -9px;
    margin: 0;
    padding-inline: 7px;
    border-radius: 8px;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 0.72em;
    font-weight: 600;
    line-height: 14px;
    pointer-events: none;
  }
`;

const identity = css`
  .identity {
    flex: none;
  }
  .panel > .identity {
    margin-block: calc(var(--_gap) * -1);
  }
  .identity .playing-as {
    justify-content: center;
  }
  .lobby .identity .playing-as {
    justify-content: start;
  }
  .at-risk .button {
    width: 100%;
    padding: 2px 8px;
    font-size: 0.8125em;
    line-height: 1.15;
    white-space: normal;
  }
  .panel .at-risk {
    margin-bottom: var(--_gap);
  }
  @container table (aspect-ratio >= 1) and (max-height: 479px) {
    .panel .playing-as,
    .panel:has(.at-risk) ply-moves {
      display: none;
    }
  }
  /* A small table leaves the name to its seat, and the button to the menu. */
  @container table (aspect-ratio < 1) {
    .panel > .identity {
      display: contents;
    }
    .panel .at-risk {
      order: -2;
      margin: 0;
    }
    .panel .playing-as {
      display: none;
    }
  }
  @container table (aspect-ratio < 1) and (min-height: 900px) {
    ply-table:has(.identity) {
      --_above: 40px;
      padding-top: 40px;
    }
    .panel:has(.identity) {
      position: static;
    }
    .panel > .identity .playing-as {
      display: flex;
      position: absolute;
      inset: 0 var(--_space) auto;
    }
  }
`;

const rematch = css`
  /* An offer may arrive just as a finger lands on Rematch, so at first Decline takes no tap. */
  .declines-rematch {
    animation: takes-no-tap 700ms;
  }
  @keyframes takes-no-tap {
    from,
    to {
      pointer-events: none;
    }
  }
`;

export const roomStyles = [
  ...boardStyles,
  lobby,
  chat,
  watchers,
  playerNameStyles,
  identity,
  rematch,
];
