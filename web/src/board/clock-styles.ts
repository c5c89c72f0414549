import { css } from 'lit';

export const clockStyles = css`
  ply-clock {
    position: relative;
    flex: none;
    padding: 0 8px;
    border-radius: calc(var(--_radius) - 4px);
    background: var(--_stopped-clock, var(--_paper));
    box-shadow: var(--_lift);
    font-size: clamp(17px, min(42cqh, 7.5cqw), 30px);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    line-height: max(100cqh - 12px, 38px);
    direction: ltr;
  }
  ply-clock:has(.running) {
    background: var(--_ink);
    color: var(--_paper);
  }
  /* Low time has a frame as well as a colour. */
  ply-clock:has(.low) {
    outline: 2px dashed #b3200e;
    outline-offset: 1px;
    background: #fde3dc;
    color: #8f1708;
  }
  ply-clock:has(.low.running) {
    outline-style: solid;
    background: #a81c0b;
    color: #fff;
  }
  ply-clock .delay {
    position: absolute;
    inset: -4px auto auto -4px;
    padding: 0 4px;
    border: 1px solid var(--_ink);
    border-radius: 8px;
    background: var(--_paper);
    color: var(--_ink);
    font-size: 12px;
    line-height: 14px;
  }
  .player.compact {
    ply-clock {
      align-self: start;
      padding: 0 3px;
      border-radius: 4px;
      --_stopped-clock: var(--_shade);
      box-shadow: none;
      font-size: 1.05em;
      line-height: 1.1;
    }
    ply-clock .delay {
      inset: -1px auto auto calc(100% + 2px);
    }
  }
`;
