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
    .setup-picture {
      position: sticky;
      top: 0;
      display: block;
      padding: 20px;
      border-radius: var(--_radius);
    }
  }
  @container (min-width: 560px) and (max-height: 479px) {
    .setup-form .scrolls > .stack {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 10px 18px;
    }
    .setup-form details {
      grid-column: 1 / -1;
    }
  }
  .seats {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px 0;
    align-items: center;
  }
  .seat-row {
    display: flex;
    grid-column: 1;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
  }
  .seat-row > :nth-child(2) {
    flex: 2 0 86px;
    width: 0;
  }
  /* The list is as wide as its longest choice, and takes a line of its own if it must. */
  .seat-row select {
    flex: 3 0 auto;
    max-width: 100%;
    padding-inline: 6px 2px;
  }
  .seats > .button {
    grid-area: 1 / 2 / 3;
  }
  /* On a phone the seats need the whole width, so their button moves up beside the legend. */
  @container (max-width: 759px) {
    .seats {
      position: relative;
    }
    .seats > .button {
      position: absolute;
      grid-area: auto;
      inset-block-end: 100%;
      inset-inline-end: 0;
    }
    fieldset:has(> .seats > .button) {
      margin-top: 8px;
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
