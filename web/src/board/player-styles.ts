import { css } from 'lit';

export const playerStyles = css`
  .players {
    position: relative;
    flex: none;
  }
  .players ul {
    display: flex;
    gap: calc(var(--_space) * 0.75);
  }
  .player {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    min-width: 0;
    height: 42px;
    padding-inline: 10px;
    font-size: 0.875em;
    line-height: 1.15;
  }
  .player[aria-current='true'] {
    box-shadow:
      inset 0 0 0 2px var(--_accent),
      0 2px var(--_accent),
      var(--_lift);
  }
  .player.out .mark {
    opacity: 0.35;
  }
  .player .mark {
    width: 24px;
    height: 24px;
  }
  /* Presence is a full dot if connected, a ring if away, and a square if a bot covers the seat. */
  .presence {
    position: absolute;
    inset: -3px auto auto -3px;
    width: 13px;
    height: 13px;
    border: 2px solid var(--_paper);
    border-radius: 50%;
    background: light-dark(#2c7a3a, #6fcf7f);
  }
  .presence:dir(rtl) {
    inset: -3px -3px auto auto;
  }
  .presence.away {
    border: 3px solid var(--_accent);
    background: var(--_paper);
  }
  .presence.covered {
    border-radius: 3px;
    background: var(--_accent);
  }
  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex: 1;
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
  .name {
    font-weight: 700;
  }
  .role,
  .standing {
    color: var(--_soft-ink);
    font-size: 0.86em;
  }
  .score {
    font-variant-numeric: tabular-nums;
  }
  .standing,
  .score + .role {
    display: none;
  }
  .wins {
    font: bold 1.5em var(--_serif);
  }
  ply-clock {
    position: relative;
    flex: none;
    padding: 3px 5px;
    border-radius: 6px;
    background: var(--_shade);
    font-size: 1.15em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    direction: ltr;
  }
  ply-clock:has(.running) {
    background: var(--_ink);
    color: var(--_paper);
  }
  ply-clock:has(.low) {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  ply-clock .delay {
    position: absolute;
    inset: auto auto calc(100% - 3px) 0;
    padding: 0 4px;
    border: 1px solid var(--_ink);
    border-radius: 8px;
    background: var(--_paper);
    color: var(--_ink);
    font-size: 12px;
    line-height: 14px;
  }
  .player:has(ply-clock) {
    gap: 6px;
    padding-inline: 7px 5px;
  }
  .players:not([data-count='2']) .player:has(ply-clock) ply-clock {
    position: absolute;
    inset: auto 3px 3px auto;
    padding: 0 3px;
    font-size: 0.9em;
  }
  .players:not([data-count='2']) ply-clock .delay {
    inset: auto 100% 0 auto;
  }
  .draws {
    position: absolute;
    bottom: -8px;
    left: 50%;
    padding: 0 7px;
    border: 1px solid var(--_rule);
    border-radius: 9px;
    background: var(--_paper);
    font-size: 0.7em;
    white-space: nowrap;
    translate: -50%;
  }

  /* Three or more cards have no room for a column of wins, so it becomes a badge. */
  .players:not([data-count='2']) .player {
    gap: 2px;
    padding-inline: 4px 2px;
    font-size: 0.8125em;
  }
  .player:has(ply-clock) .wins,
  .players:not([data-count='2']) .wins {
    position: absolute;
    inset: -5px -3px auto auto;
    min-width: 17px;
    border-radius: 9px;
    background: var(--_ink);
    color: var(--_paper);
    font-size: 12px;
    line-height: 17px;
    text-align: center;
  }
  .player:has(.score, ply-clock) .wins.none,
  .players:not([data-count='2']) .wins.none {
    display: none;
  }

  /* Four cards in a row are narrow, so the name has a line of its own above the mark. */
  @container table (aspect-ratio < 11/10) and (max-width: 480px) {
    .players[data-count='4'] .mark {
      position: absolute;
      inset-block-end: 4px;
      width: 18px;
      height: 18px;
    }
    .players[data-count='4'] .player:has(ply-clock) .mark {
      inset-block-end: 17px;
    }
    .players[data-count='4'] .name {
      max-width: calc(100% - 2px);
      margin-block: -2px 2px;
      margin-inline-start: 2px;
    }
    .players[data-count='4'] .who > :not(.name) {
      max-width: calc(100% - 21px);
      margin-inline-start: 21px;
    }
  }

  /* Five or six cards have room only for a mark above a score. */
  .players[data-crowded] .player {
    flex-direction: column;
    justify-content: center;
    gap: 0;
    padding: 0 0 2px;
    font-size: 0.75em;
  }
  .players[data-crowded] .mark {
    width: 21px;
    height: 21px;
  }
  .players[data-crowded] .who {
    flex: none;
  }
  .players[data-crowded] .name {
    height: 0;
    width: 0;
  }

  /* With three or more cards, the clock has a line of its own. */
  .players:not([data-count='2']) .player:has(ply-clock) {
    height: auto;
    min-height: 52px;
    padding-block: 2px 17px;
  }
  .players[data-crowded] .player:has(ply-clock) ply-clock[role] {
    inset-inline: 1px;
    padding: 0;
    letter-spacing: -0.05em;
    text-align: center;
  }

  @container table (min-aspect-ratio: 11/10) {
    .players ul {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .player {
      gap: 6px;
      height: 38px;
      padding-inline: 8px;
      line-height: 1.1;
    }
    .players[data-crowded] ul {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    .players[data-crowded] .player {
      flex-direction: row;
      gap: 3px;
    }
    .players[data-count='2'] ul {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @container table (min-aspect-ratio: 11/10) and (min-height: 560px) {
    .players[data-count] ul {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: calc(var(--_space) * 1.25);
    }
    .players[data-count] .player {
      gap: 9px;
      height: auto;
      min-height: 70px;
      padding: 7px 11px;
      font-size: 0.9375em;
      line-height: 1.2;
    }
    .players:not([data-count='2']) .player:has(ply-clock) {
      min-height: 70px;
      padding-block: 7px 21px;
    }
    .players[data-count='2']:has(ply-clock) ul {
      grid-template-columns: minmax(0, 1fr);
    }
    .players[data-count='2'] .player:has(ply-clock) {
      min-height: 56px;
    }
    .players[data-count='2'] ply-clock {
      padding-inline: 9px;
      font-size: 1.6em;
    }
    .players[data-crowded] .who {
      flex: 1;
    }
    .players[data-crowded] .name {
      width: auto;
      height: auto;
    }
    .players[data-count] .mark {
      width: 32px;
      height: 32px;
    }
    .standing,
    .score + .role {
      display: block;
    }
  }
`;
