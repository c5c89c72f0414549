import { css } from 'lit';

/** The height of the tray, with the gap between it and the board. */
export const TRAY_PIXELS = 62;

export const boardStyles = css`
  ply-ludo {
    display: block;
    place-items: normal;
    container-name: ludo;
  }
  .ludo-table {
    --ludo-gap: 6px;
    --ludo-tray: calc(${TRAY_PIXELS}px - var(--ludo-gap));
    --ludo-side: min(100cqw, 100cqh - var(--ludo-tray) - var(--ludo-gap));
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--ludo-gap);
    height: 100%;
  }
  .ludo-table.still {
    --ludo-side: 100cqmin;
  }
  .ludo-frame {
    flex: none;
    width: var(--ludo-side);
    height: var(--ludo-side);
    padding: calc(var(--ludo-side) * 0.016);
    border-radius: calc(var(--ludo-side) * 0.028);
    background: linear-gradient(150deg, #ffffff1a, #0003), var(--_board-frame);
    box-shadow:
      inset 0 1px 1px rgb(255 255 255 / 0.3),
      var(--_lift);
  }
  .ludo-board {
    --ludo-turn: 0deg;
    position: relative;
    height: 100%;
    touch-action: manipulation;
  }
  .ludo-board.turned {
    --ludo-turn: 180deg;
    rotate: 180deg;
  }
  .turned .ludo-marks text {
    rotate: 180deg;
  }
  .ludo-board.pressable {
    cursor: pointer;
  }
  .ludo-board > * {
    position: absolute;
    top: 0;
    left: 0;
    width: calc(100% / 15);
    height: calc(100% / 15);
    pointer-events: none;
  }
  /* In a study, arrows are drawn from pawn to pawn. */
  .studying .ludo-pawn {
    pointer-events: auto;
  }
  .ludo-board > svg {
    width: 100%;
    height: 100%;
  }
  .ludo-cross {
    border-radius: 1.4%;
  }
  .ludo-lines {
    stroke: color-mix(in srgb, var(--_board-line) 78%, var(--_board-card));
    stroke-width: 0.028;
  }
  /* The dark theme dims the bright board. */
  .ludo-board::after {
    content: '';
    position: absolute;
    inset: 0;
    background: light-dark(transparent, rgb(30 15 0 / 0.09));
  }
  .ludo-marks {
    z-index: 1;
    fill: none;
    font-size: 0.62px;
    font-weight: 700;
    text-anchor: middle;
  }

  .ludo-pawn {
    z-index: calc(2 + var(--ludo-row));
    transition: transform calc(150ms * var(--_movement)) ease-in-out;
  }
  .ludo-pawn svg {
    position: absolute;
    bottom: 3%;
    left: -1%;
    width: 102%;
    overflow: visible;
    transform-origin: 50% 85%;
  }
  .ludo-pawn.walking,
  .ludo-pawn.flying {
    z-index: 200;
  }
  .ludo-pawn.flying {
    transition-duration: calc(380ms * var(--_movement));
  }
  .ludo-pawn.ready {
    z-index: calc(100 + var(--ludo-row));
  }
  .ludo-pawn.ready svg {
    animation: ludo-bounce calc(520ms * var(--_movement)) ease-in-out 3;
  }
  .ludo-pawn.pointed svg {
    scale: 1.2;
  }
  @keyframes ludo-bounce {
    50% {
      transform: translateY(-14%);
    }
  }

  .ludo-die,
  .ludo-rank {
    z-index: 2;
  }
  .ludo-die .die,
  .ludo-rank b {
    position: absolute;
    top: -55%;
    left: -55%;
    width: 210%;
    height: 210%;
  }
  .ludo-die:not(.on-turn) .die {
    scale: 0.62;
    transition: scale calc(200ms * var(--_movement));
  }
  .ludo-die.on-turn .die {
    filter: drop-shadow(0 2px 2px rgb(0 0 0 / 0.35));
  }
  .ludo-die.awaits-roll .die {
    rotate: -12deg;
    animation: ludo-bounce calc(520ms * var(--_movement)) ease-in-out 2;
  }
  .ludo-rank b {
    display: grid;
    place-items: center;
    border: calc(var(--ludo-side) / 130) solid;
    border-radius: 50%;
    background: #fffaf0;
    font: bold calc(var(--ludo-side) / 13) / 1 var(--_serif);
  }

  .ludo-tray {
    display: flex;
    flex: none;
    justify-content: center;
    gap: 5px;
    width: min(100cqw, max(var(--ludo-side), 300px), 480px);
    height: var(--ludo-tray);
  }
  .ludo-tray button {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    max-width: 110px;
    min-height: 44px;
    padding: 0;
    border: 0;
    border-radius: calc(var(--_radius) - 2px);
    outline-offset: 1px;
    background: light-dark(rgb(90 50 10 / 0.16), rgb(0 0 0 / 0.25));
    color: var(--_ink);
    font: inherit;
    font-size: calc(var(--ludo-tray) * 0.19);
    font-weight: 700;
    line-height: 1.2;
    touch-action: manipulation;
  }
  .ludo-tray button svg {
    height: calc(var(--ludo-tray) * 0.56);
    overflow: visible;
    opacity: 0.6;
  }
  .ludo-tray button.ready {
    background: var(--_paper);
    box-shadow:
      inset 0 0 0 2px var(--_accent),
      var(--_lift);
    cursor: pointer;
  }
  .ludo-tray button.ready svg {
    opacity: 1;
  }

  .ludo-rolls {
    margin-top: 6px;
    font-size: 0.875em;
    table-layout: fixed;
  }
  .ludo-rolls th:last-child {
    width: 5.6em;
  }
  .ludo-rolls td {
    padding: 4px 0;
    line-height: 1;
  }
  .ludo-rolls .die {
    width: 24px;
    margin: auto;
  }

  [data-board='contrast'] ply-ludo {
    .ludo-board::after {
      display: none;
    }
    .ludo-lines {
      stroke: #000;
      stroke-width: 0.06;
    }
    .ludo-star {
      fill: #000;
      stroke: none;
    }
    .ludo-target {
      stroke: #000;
      stroke-width: 0.22;
      stroke-dasharray: none;
    }
    .ludo-last {
      stroke-opacity: 1;
      stroke-width: 0.13;
    }
    .ludo-pawn svg > path[stroke] {
      stroke: #000;
      stroke-width: 2.6;
    }
    .ludo-pawn text,
    .ludo-marks text {
      fill: #000;
      stroke: #fff;
      stroke-width: 0.24em;
      paint-order: stroke;
    }
    .ludo-tray button:not(.ready) {
      border: 1px dashed;
      background: none;
    }
  }

  @container ludo (aspect-ratio > 1) {
    .ludo-table:not(.still) {
      --ludo-side: min(100cqh, 100cqw - var(--ludo-tray) - var(--ludo-gap));
      flex-direction: row;
    }
    .ludo-tray {
      flex-direction: column;
      width: var(--ludo-tray);
      height: min(100cqh, max(var(--ludo-side), 300px), 440px);
    }
    .ludo-tray button {
      max-height: 90px;
    }
  }
`;
