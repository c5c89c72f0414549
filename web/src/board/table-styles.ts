import { css } from 'lit';

/**
 * The shape of the element, not of the screen, picks one of three layouts: the panel below the board, a
 * compact panel beside it, and a roomy one beside it. Rows keep their heights, so nothing jumps.
 */
export const tableStyles = css`
  ply-table {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--_space);
    height: 100%;
    padding: var(--_space);
  }
  .stage {
    position: relative;
    min-width: 0;
    min-height: 0;
    isolation: isolate;
  }
  .panel {
    display: flex;
    flex-direction: column;
    gap: calc(var(--_space) * 0.75);
    justify-self: center;
    width: min(100%, 640px);
    min-height: 0;
  }

  .status {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 10px;
    min-height: 56px;
    padding-inline: 12px 6px;
  }
  .status p {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  .headline {
    overflow: hidden;
    font: bold 1.2em/1.2 var(--_serif);
    white-space: nowrap;
  }
  .headline[data-overflows],
  .toolbar .label[data-overflows] {
    line-height: 1.1;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .detail {
    min-height: 1.15em;
    color: var(--_soft-ink);
    font-size: 0.8125em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .detail.notice {
    color: var(--_accent);
    font-weight: 600;
  }
  .status.ended {
    box-shadow:
      0 0 0 2px var(--_accent),
      var(--_lift);
  }
  .offers {
    display: flex;
    gap: 4px;
    animation: offers-in calc(300ms * var(--_movement)) ease-out;
  }
  .status .button {
    padding: 0 11px;
    font-size: 0.9375em;
    white-space: nowrap;
  }
  .offers.actions {
    animation: none;
  }
  .status:has(.actions > :nth-child(2)) > .mark {
    display: none;
  }
  .actions ply-confirm {
    flex: 1 1 auto;
  }
  .status .confirm {
    position: absolute;
    inset: 0;
    padding-inline: 12px 6px;
    border-radius: var(--_radius);
  }
  .actions .button {
    flex: 1 1 auto;
    padding: 0 9px;
  }
  .offers .with-icon {
    padding: 0;
  }
  .offers .with-icon span {
    position: absolute;
    clip-path: inset(50%);
    width: 1px;
    overflow: hidden;
  }
  @keyframes offers-in {
    from {
      scale: 0.85;
    }
  }

  .toolbar {
    display: flex;
    flex: none;
  }
  .toolbar .button {
    position: relative;
    flex: 1;
    flex-direction: column;
    gap: 1px;
    min-height: 50px;
    outline-offset: -3px;
    font-size: 0.72em;
    font-weight: 500;
  }
  .toolbar .label {
    max-width: calc(100% - 1px);
    overflow-x: clip;
    white-space: nowrap;
  }
  /* Spanish has the longest labels for these buttons. */
  .toolbar .button:lang(es) .label {
    font-size: 0.9em;
    letter-spacing: -0.02em;
  }
  .badge {
    position: absolute;
    top: 3px;
    left: calc(50% + 6px);
    min-width: 17px;
    border-radius: 9px;
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
    line-height: 17px;
  }
  .footnote {
    padding: 2px 8px;
    border-radius: 6px;
    background: var(--_shade);
    color: var(--_soft-ink);
    font-size: 0.75em;
    text-align: center;
  }

  @container table (min-aspect-ratio: 11/10) {
    ply-table {
      grid-template: minmax(0, 1fr) / minmax(0, 128cqh) clamp(228px, 30cqw, 360px);
      justify-content: center;
    }
    .panel {
      justify-content: center;
    }
    .status {
      flex: 0 1 112px;
      flex-wrap: wrap;
      align-content: center;
      gap: 4px 10px;
      padding: 4px 10px;
    }
    .offers {
      width: 100%;
    }
    .offers .primary {
      flex: 1 1 auto;
    }
  }
  @container table (min-aspect-ratio: 11/10) and (max-width: 880px) {
    .toolbar:has(> :nth-child(6)) {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
    }
    .toolbar:has(> :nth-child(7)) {
      grid-template-columns: repeat(4, 1fr);
    }
    .toolbar .button {
      min-height: 44px;
      gap: 0;
    }
  }
  @container table (min-aspect-ratio: 11/10) and (min-height: 560px) {
    ply-table {
      grid-template-columns: minmax(0, 94cqh) clamp(280px, 30cqw, 360px);
      gap: calc(var(--_space) * 3.5);
      padding: 3cqh calc(var(--_space) * 3);
    }
    .panel {
      gap: calc(var(--_space) * 1.25);
    }
    .panel > ply-moves {
      flex: 1;
    }
    .status {
      flex: 0 0 136px;
      gap: 12px 14px;
      padding: 0 16px;
    }
    .status > .mark {
      width: 44px;
      height: 44px;
    }
    .headline {
      font-size: 1.65em;
    }
    .detail {
      font-size: 0.9375em;
    }
    .offers {
      gap: 8px;
    }
    .offers .with-icon {
      padding: 0 14px;
    }
    .offers .with-icon span {
      position: static;
      clip-path: none;
      width: auto;
    }
    .toolbar .button {
      min-height: 58px;
      font-size: 0.78em;
    }
  }
`;
