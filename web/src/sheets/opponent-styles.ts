import { css } from 'lit';

export const opponentStyles = css`
  ply-opponents {
    display: block;
  }
  .ladder {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(58px, 1fr));
    gap: 8px 3px;
    padding-top: 4px;
  }
  .rung {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    min-width: 0;
    padding: 5px 1px 4px;
    border-radius: calc(var(--_radius) - 2px);
    font-size: 0.8125em;
    line-height: 1.25;
    text-align: center;
  }
  .rung:has(:checked) {
    background: var(--_tint);
    box-shadow: inset 0 0 0 2px var(--_accent);
  }
  @media (hover: hover) {
    .rung:hover:not(:has(:checked)) {
      background: var(--_shade);
    }
  }
  .rung input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .rung-face {
    position: relative;
    width: min(100% - 10px, 64px);
    margin-bottom: 2px;
  }
  .rung-face .portrait {
    display: block;
    width: 100%;
    height: auto;
  }
  .style-sign {
    width: 20px;
    height: 20px;
    padding: 2px;
    box-sizing: border-box;
    border-radius: 50%;
    background: var(--_ink);
    fill: none;
    stroke: var(--_paper);
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .rung-face .style-sign {
    position: absolute;
    inset-block-end: -2px;
    inset-inline-end: -5px;
  }
  .rung-flag {
    position: absolute;
    inset-block-start: -7px;
    padding: 0 6px;
    border-radius: 8px;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 0.875em;
    font-weight: 700;
    white-space: nowrap;
  }
  .rung-strength {
    display: flex;
    align-items: end;
    gap: 2px;
    height: 1.25em;
    color: var(--_soft-ink);
    font-size: 0.92em;
  }
  .rung-strength i {
    width: 4px;
    margin-bottom: 2px;
    border-radius: 1px;
    background: var(--_rule);
  }
  .rung-strength .reached {
    background: var(--_soft-ink);
  }
  .opponent-card {
    display: grid;
    align-content: center;
    gap: 2px;
    min-height: 4.4em;
    margin-top: 8px;
    padding: 4px 12px;
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_shade);
  }
  .opponent-card p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    margin: 0;
    font-size: 0.875em;
  }
  .opponent-card b {
    font: 700 1.25em var(--_serif);
  }
  .opponent-card span {
    display: flex;
    align-items: center;
    gap: 4px;
  }
`;
