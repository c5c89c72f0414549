import { css } from 'lit';

export const setupStyles = css`
  .setup-form .scrolls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0 24px;
    align-items: start;
  }
  .setup-picture {
    display: none;
  }
  @container (min-width: 760px) and (min-height: 480px) {
    .setup-form .scrolls {
      grid-template-columns: 5fr 6fr;
    }
    .setup-picture,
    .setup-table {
      position: sticky;
      top: 0;
      display: block;
      padding: 20px;
      border-radius: var(--_radius);
    }
  }
  .kinds {
    display: flex;
    grid-column: 1 / -1;
    margin-bottom: 10px;
    padding: 3px;
    border-radius: calc(var(--_radius) + 1px);
    background: var(--_track);
  }
  [data-board='contrast'] .kinds {
    gap: 6px;
  }
  .kinds .button {
    flex: 1 1 0;
    gap: 0 6px;
    padding: 3px 4px;
    border: 0;
    background: none;
    font-size: 0.9375em;
  }
  .kinds .button[aria-pressed='true'] {
    background: var(--_paper);
    box-shadow: var(--_lift);
    color: var(--_accent);
  }
  .setup-table {
    margin-bottom: 14px;
    padding: 10px;
    border-radius: var(--_radius);
  }
  .setup-table ply-picture {
    display: none;
  }
  .setup-seats {
    position: relative;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  .seat-row {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    padding: 8px 6px 6px;
    text-align: center;
  }
  .seat-partners {
    overflow-wrap: anywhere;
  }
  .seat-face {
    position: relative;
    width: 56px;
    height: 56px;
  }
  .setup-table:not([data-count='2']) .seat-face {
    width: 44px;
    height: 44px;
  }
  .seat-face > svg {
    width: 100%;
    height: 100%;
  }
  .seat-face > .icon {
    padding: 16%;
    border-radius: 50%;
    background: var(--_tint);
    stroke-width: 1.5;
  }
  .seat-face .mark {
    position: absolute;
    inset-block-end: -2px;
    inset-inline-start: -20px;
  }
  .seat-row:nth-child(even) .mark {
    inset-inline: auto -20px;
  }
  .seat-name {
    width: 100%;
    height: 44px;
    padding: 0;
    border: 0;
    border-radius: 6px;
    background: none;
    color: inherit;
    font: bold 1.125em/44px var(--_serif);
    text-align: center;
  }
  input.seat-name {
    z-index: 1;
    background: linear-gradient(var(--_edge) 0 0) 50% 36px / 84% 1px no-repeat;
    outline-offset: -3px;
  }
  .seat-name::placeholder {
    color: inherit;
    opacity: 1;
  }
  .seat-name.asks::placeholder {
    color: var(--_soft-ink);
    font: italic 0.875em var(--_serif);
  }
  .seat-choice {
    display: flex;
    align-items: center;
    gap: 2px;
    margin-top: -2px;
  }
  .seat-choice .icon {
    width: 16px;
    height: 16px;
  }
  .seat-row select {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    background: var(--_paper);
    color: var(--_ink);
    font: inherit;
    opacity: 0;
    appearance: none;
    cursor: pointer;
  }
  .seat-row:has(select:focus-visible) {
    outline: 3px solid var(--_focus);
  }
  .setup-seats .swap {
    position: absolute;
    top: 10px;
    left: calc(50% - 22px);
    padding: 0;
    border-radius: 50%;
    background: var(--_paper);
    box-shadow: var(--_lift);
  }
  .swap .icon {
    rotate: 90deg;
  }
  .person-chip {
    min-height: 52px;
    padding-inline: 5px 10px;
    border-radius: 26px;
    font-size: 1.0625em;
    overflow-wrap: anywhere;
  }
  .person-chip .portrait {
    flex: none;
    width: 40px;
  }
  .person-chip .icon {
    width: 18px;
    visibility: hidden;
  }
  .person-chip[aria-pressed='true'] {
    border-color: var(--_accent);
    background: var(--_tint);
    box-shadow: inset 0 0 0 1.5px var(--_accent);
  }
  .person-chip[aria-pressed='true'] .icon {
    visibility: inherit;
  }
  @container (max-width: 419px) {
    .kinds .button {
      flex-direction: column;
      font-size: 0.875em;
    }
  }
  /* The sheet keeps its height, so that the kinds of play do not move when one is chosen. */
  .sheet:has(.with-seats) {
    height: min(100%, max(860px, 92cqh));
  }
  .sheet :has(.with-seats),
  .with-seats,
  .with-seats .scrolls {
    flex: 1;
    align-content: start;
  }
  @container (min-width: 560px) and (max-height: 479px) {
    .with-seats .scrolls {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 14px;
      padding-top: 8px;
    }
    .setup-form:not(.with-seats) .scrolls > .stack {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 10px 18px;
    }
  }
  @container (min-width: 760px) and (min-height: 480px) {
    .setup-table {
      margin: 0;
      padding: 14px;
    }
    .setup-table ply-picture {
      display: block;
      width: clamp(120px, min(100cqh, 876px) - 400px, 100%);
      margin: 0 auto 14px;
    }
    .setup-table:not([data-count='2']) ply-picture {
      width: clamp(120px, min(100cqh, 876px) - 540px, 100%);
    }
    .setup-table:is([data-count='5'], [data-count='6']) ply-picture {
      display: none;
    }
  }
  .presets .chip {
    flex-basis: 0;
    min-width: 84px;
  }
  .presets .chips:has(> :nth-child(4):last-child) .chip {
    flex-basis: 40%;
  }
  .presets .soft {
    font-size: 0.8125em;
  }
  .setup-form .random-number {
    flex: none;
    width: 7.5em;
  }
  .setup-form summary {
    padding: 11px 0;
    font-weight: 600;
    cursor: pointer;
  }
`;
