import { css } from 'lit';

/** A card takes the place of the status line or of the seats, if there is no room for both. */
const cards = css`
  .coach {
    flex: none;
    font-size: 0.875em;
    line-height: 1.25;
  }
  .coach p {
    overflow-wrap: anywhere;
  }
  .move-value {
    padding: 0 6px;
    border-radius: 8px;
    background: var(--_shade);
    color: var(--_soft-ink);
    font-size: 0.86em;
    font-weight: 600;
    white-space: nowrap;
  }
  .move-value:is(.win, .draw, .loss) {
    background: #35568c;
    color: #fff;
  }
  .move-value.win {
    background: #09623e;
  }
  .move-value.loss {
    background: #9e2c18;
  }
  .hint {
    display: flex;
    align-items: center;
    padding-block: 2px;
    padding-inline-start: 12px;
  }
  .hint p {
    flex: 1;
    padding-inline-end: 6px;
  }
  .hint .button:not(.plain) {
    width: min-content;
    padding: 0 9px;
    line-height: 1.1;
  }
  /* The status line stays if it has a notice, or buttons, which the hint may recommend. */
  @container table (aspect-ratio < 1) {
    .panel:has(.hint):not(:has(.offers, .notice)) {
      .status,
      ply-moves {
        visibility: hidden;
      }
      .hint {
        position: absolute;
        inset: auto 0 0;
        min-height: min(100%, 120px);
      }
    }
    .hint {
      font-size: 0.8125em;
      line-height: 1.2;
    }
  }
  @container table (aspect-ratio < 1) and (min-width: 600px) {
    .hint {
      font-size: 1em;
    }
  }
  @container table (aspect-ratio >= 1) {
    .hint {
      flex-wrap: wrap;
      padding-block: 8px 6px;
      padding-inline: 10px 4px;
    }
    .hint p {
      flex-basis: 100%;
      padding-bottom: 4px;
    }
    .hint .button:not(.plain) {
      flex: 1;
    }
  }
  /* There is room for the hint and the status line's buttons, but not for its words. */
  @container table (aspect-ratio >= 1) and (height < 560px) {
    .panel:has(.hint):not(:has(.notice)) {
      ply-moves,
      .status:not(:has(.offers)),
      .status > p {
        display: none;
      }
      .status {
        min-height: 0;
        padding: 2px;
      }
    }
  }
  @container table (aspect-ratio >= 1) and (min-height: 560px) {
    .coach {
      font-size: 1em;
    }
    .hint {
      gap: 6px;
      padding-block: 14px 10px;
      padding-inline: 16px 10px;
    }
  }
`;

export const coachStyles = [cards];
