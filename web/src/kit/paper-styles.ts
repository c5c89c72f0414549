import { css } from 'lit';

export const paperStyles = css`
  .paper-sheet {
    --paper-colour: light-dark(#fffdf5, #2a2d31);
    --paper-ruling: light-dark(rgb(70 130 190 / 0.13), rgb(160 190 220 / 0.07));
    position: relative;
    width: min(100cqw, 100cqh * var(--paper-aspect));
    aspect-ratio: var(--paper-aspect);
  }
  /* Two sheets of squared paper, one slightly rotated under the other. */
  .paper-sheet::before,
  .paper-sheet::after {
    content: '';
    position: absolute;
    inset: 0.8%;
    z-index: -1;
    border-radius: 0.8cqmin;
    background: color-mix(in srgb, var(--paper-colour) 93%, #8a6a3a);
    box-shadow: var(--_lift);
    rotate: 1.3deg;
  }
  .paper-sheet::after {
    background:
      linear-gradient(var(--paper-ruling) 1px, transparent 0) center / 4.4cqmin 4.4cqmin,
      linear-gradient(90deg, var(--paper-ruling) 1px, transparent 0) center / 4.4cqmin 4.4cqmin,
      var(--paper-colour);
    rotate: -0.4deg;
  }
  .paper-sheet > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
  }
  .paper-sheet .square-grid {
    position: absolute;
    inset: var(--paper-inset);
  }
  .pen-grid {
    stroke: light-dark(#3a342e, #d9d4c8);
  }
  .paper-labels {
    fill: light-dark(#7b7266, #a29c90);
    font-family: var(--_serif);
    font-style: italic;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .pen-last {
    fill: light-dark(rgb(255 214 70 / 0.26), rgb(255 230 140 / 0.1));
  }
  .pen-preview {
    opacity: 0.22;
  }
  .pen-preview.confirming {
    opacity: 0.6;
  }
  .pen-preview rect {
    stroke: var(--_accent);
    stroke-width: 7;
    stroke-dasharray: 14 12;
  }
  .pen-highlight {
    stroke: light-dark(rgb(255 205 40 / 0.5), rgb(255 214 90 / 0.24));
    stroke-width: 46;
  }
  .pen-strike {
    stroke: light-dark(#3a342e, #f5efe0);
    stroke-width: 3.5;
  }

  /* The strokes inside this class are animated, after the time in --_pen-delay. */
  .pen-drawing path {
    stroke-dasharray: 1 2;
    animation: pen-draw calc(260ms * var(--_movement)) ease-out backwards;
    animation-delay: calc(var(--_pen-delay, 0ms) * var(--_movement));
  }
  .pen-drawing .pen-x path {
    animation-duration: calc(130ms * var(--_movement));
  }
  .pen-drawing .pen-x path + path {
    animation-delay: calc((var(--_pen-delay, 0ms) + 130ms) * var(--_movement));
  }
  .pen-drawing .pen-highlight,
  .pen-drawing .pen-strike {
    animation-duration: calc(420ms * var(--_movement));
    animation-delay: calc((var(--_pen-delay, 0ms) + 300ms) * var(--_movement));
  }
  @keyframes pen-draw {
    from {
      stroke-dashoffset: 1.02;
    }
  }
`;
