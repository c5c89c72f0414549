import { css } from 'lit';

/** The review has a fixed height, so that the board stays still from move to move. */
const layout = css`
  ply-review {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: var(--_gap);
    min-height: 0;
    font-size: 0.8125em;
    line-height: 1.2;
  }
  ply-table:has(ply-review) {
    .status:not(:has(.offers, .notice)) {
      display: none;
    }
    .status {
      align-self: stretch;
      min-height: 44px;
    }
    .toolbar .button {
      min-width: 0;
    }
    .toolbar .label {
      max-width: calc(100% - 6px);
    }
  }
  @container table (aspect-ratio < 1) {
    ply-table:has(ply-review) {
      --_bars: calc(400px + 9 * var(--_gap));
      --_spare: 0px;
      .panel {
        contain: size;
        min-height: 226px;
      }
    }
  }
  @container table (height < 560px) or ((aspect-ratio < 1) and (height < 800px)) {
    ply-table:has(ply-review) {
      --_bars: calc(276px + 7 * var(--_gap));
      .players,
      .status:has(.offers, .notice) ~ ply-moves {
        display: none;
      }
    }
  }
  @container table (min-width: 600px) and (min-height: 560px) {
    ply-review {
      font-size: 0.9375em;
      line-height: 1.3;
    }
    ply-review .graph {
      height: clamp(44px, 10cqh, 96px);
    }
    ply-review .words {
      gap: 6px;
      padding: 10px 14px;
    }
  }
  @container table (aspect-ratio < 1) and (min-width: 600px) and (min-height: 900px) {
    ply-table:has(ply-review) {
      --_bars: calc(500px + 9 * var(--_gap));
    }
  }
  @container table (aspect-ratio >= 1) and (min-height: 560px) {
    ply-review {
      flex: 0 1 max(260px, 40cqh);
    }
  }
`;

const grades = css`
  .grade {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: 1.55em;
    height: 1.55em;
    border-radius: 50%;
    background: var(--_grade);
    color: #fff;
    font:
      800 12px/1 system-ui,
      sans-serif;
    letter-spacing: -0.06em;
    vertical-align: middle;
    direction: ltr;
  }
  .grade .icon {
    width: 1.1em;
    height: 1.1em;
    stroke-width: 3.2;
  }
  .grade.best {
    --_grade: #0d7a4e;
  }
  .grade.best .icon {
    fill: currentColor;
    stroke-width: 1;
  }
  .grade.good {
    --_grade: #5b7350;
  }
  .grade.inaccuracy {
    --_grade: #2f62a8;
  }
  :is(.grade, .plot i).mistake {
    --_grade: #a85a00;
  }
  :is(.grade, .plot i).blunder {
    --_grade: #b3200e;
  }
  /* In the list, the moves that went wrong stand out. */
  .move-list .grade:is(.best, .good) {
    background: none;
    color: color-mix(in srgb, var(--_grade) 60%, var(--_soft-ink));
  }
  ply-marks .grade {
    box-shadow: 0 0 0 1.5px #fff;
    font-size: inherit;
  }
`;

const words = css`
  ply-review .words {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 3px;
    padding: 5px 6px 5px;
    padding-inline-start: 10px;
    overflow: hidden auto;
    overflow-wrap: anywhere;
    outline-offset: -3px;
    /* A shadow at the lower edge shows that there is more to scroll to. */
    background:
      linear-gradient(transparent, var(--_paper) 60%) bottom / 100% 28px no-repeat local,
      linear-gradient(transparent, var(--_edge)) bottom / 100% 7px no-repeat scroll,
      var(--_paper);
    scrollbar-width: thin;
  }
  ply-review .words > * {
    flex: none;
  }
  ply-review .soft {
    font-size: 0.94em;
  }
  .verdict {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
  }
  .verdict b {
    font: bold 1.25em/1.3 var(--_serif);
  }
  .verdict .soft {
    margin-inline: auto 4px;
  }
  .sentence {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 44px;
  }
  .sentence p {
    flex: 1;
  }
  .sentence .button {
    padding: 0;
    color: var(--_accent);
  }
  ply-review .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  ply-review :is(.choices, .moments):not(:has(button)) {
    display: none;
  }
  ply-review .choices .button {
    flex: 1 1 auto;
    padding: 2px 10px;
  }
  ply-review .line {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding-block: 4px;
    font-size: 1.1em;
    direction: ltr;
  }
  ply-review .line li {
    padding: 2px 5px;
    border-radius: 6px;
  }
  ply-review .line [aria-current] {
    background: var(--_tint);
    box-shadow: inset 0 -2px var(--_accent);
  }
  .moments .button {
    justify-content: space-between;
    width: 100%;
    border-radius: 0;
    font-weight: 400;
    text-align: start;
  }
  .moments li {
    border-top: 1px solid var(--_rule);
  }
  ply-review .totals {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 3px 6px;
  }
  ply-review .totals table {
    flex: 99 1 232px;
    width: auto;
  }
  ply-review .totals .button {
    flex: 1 1 88px;
    padding: 6px;
  }
  ply-review table {
    width: 100%;
    border-collapse: collapse;
    font-size: inherit;
    font-variant-numeric: tabular-nums;
  }
  ply-review table :is(th, td) {
    padding: 1px 4px;
    border: 0;
    text-align: center;
    overflow-wrap: normal;
  }
  ply-review th[scope='col'] {
    color: var(--_soft-ink);
    font-size: 0.94em;
    font-weight: 400;
  }
  ply-review th[scope='row'] {
    width: 40%;
    padding-inline-start: 0;
    text-align: start;
  }
  ply-review th[scope='row'] > span {
    display: flex;
    align-items: center;
    gap: 6px;
    contain: inline-size;
  }
  ply-review th bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  ply-review td b {
    font: bold 1.25em/1.2 var(--_serif);
  }
  ply-review .mark {
    flex: none;
    width: 1.45em;
    height: 1.45em;
  }
`;

const graph = css`
  .graph {
    position: relative;
    display: flex;
    flex: none;
    height: 44px;
    overflow: clip;
    direction: ltr;
  }
  .graph .chance {
    display: grid;
    place-content: center;
    justify-items: center;
    width: 3.3em;
    font-variant-numeric: tabular-nums;
  }
  .graph .chance b {
    min-height: 1.3em;
    font-size: 0.9em;
  }
  .plot {
    position: relative;
    flex: 1;
    margin-right: 10px;
    outline-offset: -3px;
    cursor: ew-resize;
    touch-action: pan-y pinch-zoom;
    user-select: none;
  }
  .curves {
    position: absolute;
    inset: 5px 0;
    background: var(--_shade);
    pointer-events: none;
  }
  .plot svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .plot path {
    fill: none;
    stroke: var(--_ink);
    stroke-width: 1.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .plot .area {
    fill: color-mix(in srgb, var(--_accent) 26%, transparent);
    stroke: none;
  }
  .plot :is(.even, .rival) {
    stroke: var(--_edge);
    stroke-width: 0.75;
  }
  .plot .even {
    stroke-dasharray: 3 3;
  }
  .plot i {
    position: absolute;
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--_grade);
    box-shadow: 0 0 0 1px #fff;
    translate: -50% -50%;
  }
  .plot i.blunder {
    border-radius: 0;
    rotate: 45deg;
  }
  .plot .now {
    position: absolute;
    inset: -5px auto;
    border-left: 2px solid var(--_accent);
    translate: -1px;
  }
  .graph progress {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
    height: 4px;
    border: 0;
    background: var(--_track);
    appearance: none;
  }
  .graph progress::-webkit-progress-bar {
    background: none;
  }
  .graph progress::-webkit-progress-value {
    background: var(--_accent);
  }
  .graph progress::-moz-progress-bar {
    background: var(--_accent);
  }
`;

export const reviewStyles = [grades, words, graph, layout];
