import { css } from 'lit';
import { avatarStyles } from './avatar-styles';
import { clockStyles } from './clock-styles';
import { seatBadgeStyles } from './seat-badges';

/** The seats of one side share a cell of the table's grid, in which margins set them side by side. */
const places = css`
  .players {
    display: contents;
  }
  .player {
    position: relative;
    z-index: 1;
    display: flex;
    grid-area: near;
    align-items: center;
    justify-self: left;
    width: calc((100% + var(--_gap)) / var(--_count) - var(--_gap));
    height: var(--_seat);
    margin-left: calc((100% + var(--_gap)) * var(--_index) / var(--_count));
    container: seat / size;
    line-height: 1.15;
  }
  .player.far {
    grid-area: far;
  }
  .face-to-face .player.far {
    rotate: 180deg;
  }
  @container table (aspect-ratio >= 1) {
    .player {
      width: calc((100% + var(--_gap)) / var(--_columns) - var(--_gap));
      margin-top: calc((var(--_seat) + var(--_gap)) * var(--_row));
      margin-left: calc((100% + var(--_gap)) * var(--_column) / 2);
    }
  }
`;

/** A seat has a card for the name, and a clock at its far end. A compact one has one card for both. */
const plate = css`
  .plate {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    min-width: 0;
    margin-inline-start: -18px;
  }
  .name-card {
    display: flex;
    align-items: center;
    gap: 10px;
    min-width: 0;
  }
  .who {
    display: grid;
    grid-template-columns: minmax(0, auto);
    column-gap: 8px;
    min-width: 0;
  }
  .who > * {
    justify-self: start;
    min-width: 0;
    max-width: 100%;
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name,
  .score {
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  .role,
  .standing {
    color: var(--_soft-ink);
    font-size: 0.84em;
  }
  .captures {
    display: flex;
    flex: 0 1000 auto;
    align-items: center;
    min-width: 46px;
    padding-inline-start: 2px;
  }
  .captures .mark {
    display: grid;
    flex: 0 1 auto;
    place-content: center;
    width: 14px;
    min-width: 0;
  }
  .captures .mark > svg {
    width: 22px;
    height: 22px;
  }
  .captures b {
    margin-inline: 6px 0;
    font-size: 0.85em;
  }
  .wins {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    font: bold 1.15em var(--_serif);
  }
  .wins .icon {
    width: 1em;
    height: 1em;
  }
  .player .wins.none {
    display: none;
  }

  .player:not(.compact) {
    .name-card {
      height: max(100cqh - 12px, 38px);
      padding-inline: 28px 12px;
      border-radius: var(--_radius);
      background: var(--_paper);
      box-shadow: var(--_lift);
      font-size: clamp(14px, 27cqh, 18px);
    }
    &[aria-current='true'] .name-card {
      box-shadow:
        inset 0 -3px var(--_accent),
        var(--_lift);
    }
    .who:has(.score, .standing) {
      grid-template-columns: repeat(2, minmax(0, auto));
      align-items: baseline;
    }
    .who:has(.score, .standing):not(:has(.score ~ .standing)) .name {
      grid-column: span 2;
    }
    .who:has(.score ~ .standing) .role {
      grid-area: 1 / 2;
    }
  }
  @container seat (width < 340px) {
    .player:not(.compact) .plate:has(ply-clock) .who:has(.standing) {
      grid-template-columns: minmax(0, auto);
      > :is(.name, .role) {
        grid-area: auto;
      }
      .role,
      .score ~ .standing {
        display: none;
      }
    }
  }
  .player.compact {
    .avatar {
      width: min(100cqh - 4px, 28cqw);
      height: min(100cqh - 4px, 28cqw);
    }
    .plate {
      flex-direction: column;
      align-items: stretch;
      justify-content: center;
      gap: 0;
      height: max(100cqh - 10px, 44px);
      padding-inline: 26px 3px;
      border-radius: calc(var(--_radius) - 2px);
      background: var(--_paper);
      box-shadow: var(--_lift);
      font-size: clamp(12px, min(8.2cqw, 24cqh), 16px);
      line-height: 1.1;
    }
    &[aria-current='true'] .plate {
      box-shadow:
        inset 0 -2px var(--_accent),
        var(--_lift);
    }
    .who {
      flex: 1;
    }
    .score + .role,
    .plate:has(ply-clock) :is(.score ~ .standing, .role:has(+ .standing)),
    .captures,
    .wins .icon {
      display: none;
    }
    .wins {
      position: absolute;
      inset-block-start: -3px;
      inset-inline-end: -2px;
      justify-content: center;
      min-width: 17px;
      border-radius: 9px;
      background: var(--_ink);
      color: var(--_paper);
      font-size: 12px;
      line-height: 17px;
    }
  }
`;

/**
 * A reaction stands beside the name. Where a clock has that room it lies over the name, and at a
 * compact seat it hangs over the board's edge. So it never hides a clock or a score.
 */
const reaction = css`
  .reaction {
    position: relative;
    z-index: 3;
    display: grid;
    flex: 0 1000 auto;
    align-items: center;
    min-width: 96px;
    min-height: 32px;
    margin-inline: 4px auto;
    padding: 2px 8px;
    border: 2px solid var(--_ink);
    border-radius: 14px;
    background: var(--_paper);
    font: italic 600 clamp(12px, 25cqh, 17px) / 1.1 var(--_serif);
    quotes: none;
    pointer-events: none;
    animation: ending-in calc(250ms * var(--_movement)) ease-out;
  }
  .reaction::before {
    content: '';
    position: absolute;
    inset-inline-start: -9px;
    border: solid transparent;
    border-block-width: 6px;
    border-inline-width: 0 8px;
    border-inline-end-color: var(--_ink);
  }
  .reaction::after {
    content: none;
  }
  @container seat (width < 560px) {
    .player:not(.compact) .plate:has(ply-clock) .reaction {
      position: absolute;
      inset-inline: calc(100cqh + 6px) 27cqw;
      min-height: max(100cqh - 10px, 40px);
      margin-inline: 4px 0;
    }
  }
  .player.compact .reaction {
    position: absolute;
    inset-block-end: calc(100% + 5px);
    inset-inline-start: 0;
    max-width: 100cqw;
    margin: 0;
    font-size: 13px;
    &::before {
      inset-block-start: calc(100% + 1px);
      inset-inline-start: 14px;
      border: solid transparent;
      border-width: 7px 6px 0;
      border-top-color: var(--_ink);
    }
  }
  .player.compact.far .reaction {
    inset-block: calc(100% + 5px) auto;
    &::before {
      inset-block-start: -8px;
      rotate: 180deg;
    }
  }
  /* Beside the board it would hang over another seat, or over the result. */
  @container table (aspect-ratio >= 1) {
    .player[data-behind] .reaction,
    ply-table:has(.ended) .compact .reaction {
      display: none;
    }
  }
  .player:has(.reaction) {
    z-index: 3;
  }
`;

export const playerStyles = [places, avatarStyles, seatBadgeStyles, plate, clockStyles, reaction];
