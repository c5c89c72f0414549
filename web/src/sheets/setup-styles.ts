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
    display: grid;
    grid-column: 1;
    grid-template-columns: auto minmax(0, 2fr) minmax(0, 3fr);
    gap: 6px;
    align-items: center;
  }
  .seats > .button {
    grid-area: 1 / 2 / 3;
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
