import { css, unsafeCSS } from 'lit';

/** The fine, straight grain of a quarter-sawn board. */
const GRAIN = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600">
  <filter id="grain" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency=".16 .0028" numOctaves="3" seed="3"/>
    <feColorMatrix values="0 0 0 0 .45 0 0 0 0 .22 0 0 0 0 .02 .5 0 0 0 -.17"/>
  </filter>
  <rect width="600" height="600" filter="url(#grain)"/>
</svg>`;

export const boardStyles = css`
  .gomoku-board {
    --gomoku-ink: #4a2f10;
    --gomoku-red: #c22a12;
    position: relative;
    width: calc(100cqmin - 0.8cqmin);
    margin-bottom: 0.8cqmin;
    aspect-ratio: 1;
    border-radius: 1.4cqmin;
    background:
      linear-gradient(150deg, rgb(255 246 220 / 0.3), transparent 55%, rgb(110 55 0 / 0.1)),
      url('data:image/svg+xml,${unsafeCSS(encodeURIComponent(GRAIN))}') 0 0 / 100% 100%,
      light-dark(#f0c878, #cfa25a);
    box-shadow:
      inset 0 0 0 1px rgb(110 62 10 / 0.55),
      inset 0 2px 1px rgb(255 245 215 / 0.55),
      0 0.8cqmin light-dark(#a06c2b, #7d531f),
      0 1.2cqmin 1.6cqmin var(--_shadow-ink),
      var(--_lift);
  }
  .gomoku-board > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    text-anchor: middle;
  }
  .gomoku-board text {
    dominant-baseline: central;
  }
  .gomoku-board .square-grid {
    position: absolute;
    inset: var(--gomoku-inset);
  }
  /* The board is light in both themes. */
  .gomoku-board .square-grid button:focus-visible {
    outline: 3px solid #0f4a94;
    outline-offset: -1px;
    box-shadow: 0 0 0 3.5px #fff;
  }

  .gomoku-lines {
    fill: none;
    stroke: var(--gomoku-ink);
    stroke-width: 1.25;
    opacity: 0.8;
  }
  .gomoku-lines.outer {
    stroke-width: 2.4;
  }
  .gomoku-star,
  .gomoku-coordinates {
    fill: var(--gomoku-ink);
  }
  .gomoku-coordinates {
    font: 600 14px var(--_serif);
  }
  @container (max-width: 480px) or (max-height: 480px) {
    .gomoku-coordinates {
      font-size: 18px;
    }
  }
  .gomoku-coordinates .pointed {
    fill: #fff6e2;
  }

  .gomoku-stone.white {
    stroke: rgb(70 50 25 / 0.4);
    stroke-width: 0.7;
  }
  .gomoku-number {
    font:
      600 20px system-ui,
      sans-serif;
    letter-spacing: -0.04em;
  }
  .gomoku-number.long {
    font-size: 16px;
  }
  .gomoku-number.black {
    fill: #fff;
  }
  .gomoku-number.white {
    fill: #1d1a16;
  }
  .gomoku-last {
    fill: #e2432a;
    stroke: #fff;
    stroke-width: 1.4;
  }
  .gomoku-preview {
    opacity: 0.55;
  }
  .gomoku-preview:has(+ .gomoku-confirm) {
    opacity: 0.8;
  }
  .gomoku-last.ring,
  .gomoku-confirm,
  .gomoku-crosshair,
  .gomoku-forbidden,
  .gomoku-limit,
  .gomoku-ring,
  .gomoku-line {
    fill: none;
    stroke: var(--gomoku-red);
    stroke-width: 3.6;
    stroke-linecap: round;
  }
  .gomoku-forbidden {
    stroke-width: 4.6;
  }
  .gomoku-limit {
    stroke-width: 2.5;
    stroke-dasharray: 5 6;
  }
  .gomoku-limit.barred {
    fill: rgb(150 40 10 / 0.13);
  }
  .gomoku-line {
    stroke: #e2432a;
    stroke-width: 6;
  }

  .gomoku-new-lines .gomoku-line {
    stroke-dasharray: 1 2;
    animation: line-grows calc(500ms * var(--_movement)) ease-out backwards;
  }
  .gomoku-new-lines .gomoku-ring {
    animation: fade-in calc(200ms * var(--_movement)) ease-out backwards;
    animation-delay: calc(var(--gomoku-order) * 80ms * var(--_movement));
  }
`;
