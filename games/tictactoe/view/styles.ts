import { css } from 'lit';

export const boardStyles = css`
  ply-tictactoe {
    display: grid;
    place-items: center;
    height: 100%;
    container-type: size;
    direction: ltr;
    user-select: none;
  }
  .ttt-sheet {
    --ttt-paper: light-dark(#fffdf5, #2a2d31);
    --ttt-ruling: light-dark(rgb(70 130 190 / 0.13), rgb(160 190 220 / 0.07));
    position: relative;
    width: min(100cqw, 100cqh * var(--ttt-aspect));
    aspect-ratio: var(--ttt-aspect);
  }
  /* Two leaves of a squared pad, one askew under the other. */
  .ttt-sheet::before,
  .ttt-sheet::after {
    content: '';
    position: absolute;
    inset: 0.8%;
    z-index: -1;
    border-radius: 0.8cqmin;
    background: color-mix(in srgb, var(--ttt-paper) 93%, #8a6a3a);
    box-shadow: var(--_lift);
    rotate: 1.3deg;
  }
  .ttt-sheet::after {
    background:
      linear-gradient(var(--ttt-ruling) 1px, transparent 0) center / 4.4cqmin 4.4cqmin,
      linear-gradient(90deg, var(--ttt-ruling) 1px, transparent 0) center / 4.4cqmin 4.4cqmin,
      var(--ttt-paper);
    rotate: -0.4deg;
  }
  .ttt-sheet > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
  }
  .ttt-sheet .square-grid {
    position: absolute;
    inset: var(--ttt-inset);
  }
  .ttt-grid {
    stroke: light-dark(#3a342e, #d9d4c8);
  }
  .ttt-labels {
    fill: light-dark(#7b7266, #a29c90);
    font-family: var(--_serif);
    font-style: italic;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .ttt-last {
    fill: light-dark(rgb(255 214 70 / 0.26), rgb(255 230 140 / 0.1));
  }
  .ttt-preview {
    opacity: 0.22;
  }
  .ttt-preview.confirming {
    opacity: 0.6;
  }
  .ttt-preview rect {
    stroke: var(--_accent);
    stroke-width: 7;
    stroke-dasharray: 14 12;
  }
  .ttt-win {
    stroke: light-dark(rgb(255 205 40 / 0.5), rgb(255 214 90 / 0.24));
    stroke-width: 46;
  }
  .ttt-strike {
    stroke: light-dark(#3a342e, #f5efe0);
    stroke-width: 3.5;
  }

  .ttt-fresh path {
    stroke-dasharray: 1 2;
    animation: ttt-draw calc(260ms * var(--_movement)) ease-out backwards;
  }
  .ttt-fresh .ttt-x path {
    animation-duration: calc(130ms * var(--_movement));
  }
  .ttt-fresh .ttt-x path + path {
    animation-delay: calc(130ms * var(--_movement));
  }
  .ttt-fresh .ttt-win,
  .ttt-fresh .ttt-strike {
    animation-duration: calc(420ms * var(--_movement));
    animation-delay: calc(300ms * var(--_movement));
  }
  @keyframes ttt-draw {
    from {
      stroke-dashoffset: 1.02;
    }
  }
`;
