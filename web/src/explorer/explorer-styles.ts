import { css } from 'lit';
import { boardStyles } from '../board/board-styles';

const page = css`
  .explorer {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    padding: var(--_space);
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
    padding: 4px;
  }
  .head h2 {
    flex: 1;
    font-size: 1.25em;
    white-space: nowrap;
  }
  .starts {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    max-width: 100%;
  }
  .starts .button {
    flex: 1 0 auto;
    padding: 0 8px;
    outline-offset: -3px;
    font-size: 0.875em;
  }
  .toolbox {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 2px 24px;
    padding: 8px 12px;
  }
  .commentary {
    flex-basis: 100%;
    min-height: 5.2em;
    font-size: 0.875em;
    line-height: 1.3;
  }
  .steps {
    display: flex;
    flex: 1 1 300px;
    gap: 4px;
    max-width: 640px;
  }
  .steps .button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    padding: 2px;
    font-size: 0.75em;
  }
  .pruning {
    flex: 1 1 240px;
    max-width: 460px;
    font-variant-numeric: tabular-nums;
  }
  @container (min-width: 600px) {
    .commentary {
      min-height: 2.6em;
    }
  }
  @container (max-height: 479px) {
    .head {
      flex-wrap: nowrap;
      padding: 0 4px;
    }
    .head h2 {
      font-size: 1em;
    }
  }
  @container (min-width: 900px) and (min-height: 600px) {
    .head h2 {
      font-size: 1.6em;
    }
    .toolbox {
      padding: 12px 20px;
    }
    .commentary {
      font-size: 1.3em;
    }
    .steps .button {
      flex-direction: row;
      gap: 6px;
      font-size: 1em;
    }
  }
`;

const tree = css`
  .tree {
    --size: clamp(54px, min(12.5cqh, 14cqw), 150px);
    --drop: calc(var(--size) / 9);
    --twig: 2px solid var(--_ink);
    display: grid;
    margin-inline: calc(-1 * var(--_space));
    padding: 14px 8px;
    align-content: start;
    overflow: auto;
    direction: ltr;
  }
  .tree > ul {
    margin: 0 auto;
  }
  .tree ul {
    display: flex;
    align-items: start;
  }
  .tree li {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    padding-inline: calc(var(--size) / 18);
  }
  /* Each child draws its part of the bar above it, and the line from the bar down to itself. */
  .tree li ul {
    position: relative;
    padding-top: var(--drop);
  }
  .tree li li {
    padding-top: var(--drop);
  }
  .tree li ul::before,
  .tree li li::before {
    content: '';
    position: absolute;
    top: 0;
    left: calc(50% - 1px);
    height: var(--drop);
    border-left: var(--twig);
  }
  .tree li li::after {
    content: '';
    position: absolute;
    inset: 0 0 auto;
    border-top: var(--twig);
  }
  .tree li li:first-child::after {
    left: calc(50% - 1px);
  }
  .tree li li:last-child::after {
    right: calc(50% - 1px);
  }
  .row {
    --pitch: calc(var(--size) * 10 / 9);
    position: relative;
  }
  .row + .row {
    margin-top: var(--drop);
  }
  .row + .row li {
    padding-top: var(--drop);
  }
  .row + .row::before,
  .row + .row::after,
  .row + .row li::before {
    content: '';
    position: absolute;
    top: 0;
    left: calc(50% - 1px);
    height: var(--drop);
    border-left: var(--twig);
  }
  .row + .row::before {
    top: calc(-1 * var(--drop));
    left: calc(50% - 1px + var(--above) * var(--pitch));
  }
  .row + .row::after {
    left: calc(50% - 1px + var(--from) * var(--pitch));
    width: calc(2px + (var(--to) - var(--from)) * var(--pitch));
    border: 0;
    border-top: var(--twig);
  }
  .call {
    position: relative;
    width: var(--size);
    padding: 3px 3px 0;
    border: 0;
    color: inherit;
    font: inherit;
    font-size: calc(7px + var(--size) / 13);
    line-height: 1.25;
    cursor: pointer;
    scroll-margin: calc(var(--size) / 3) var(--size) calc(var(--size) * 1.6);
  }
  .call .move,
  .call .bounds {
    position: absolute;
    z-index: 1;
    padding: 0 4px;
    border-radius: 6px;
    background: var(--_ink);
    color: var(--_paper);
    font-size: 0.9em;
    white-space: nowrap;
  }
  .call .move {
    inset: -5px auto auto -4px;
  }
  .call .bounds {
    inset: auto -2px 100% auto;
    margin-bottom: 2px;
  }
  .call .score {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding-inline: 3px;
  }
  .call .score b {
    font-size: 1.2em;
  }
  .open > .call {
    box-shadow:
      0 0 0 2px var(--_accent),
      var(--_lift);
  }
  .call[aria-current] {
    background: var(--_accent);
    color: var(--_on-accent);
    box-shadow:
      0 0 0 4px var(--_accent),
      var(--_high-lift);
  }
  :is(.coming, .cut) > .call {
    background: var(--_shade);
    box-shadow: none;
  }
  :is(.coming, .cut) > .call ply-picture {
    opacity: 0.45;
  }
  .cut > .call {
    cursor: default;
  }
  .cut > .call::after {
    content: '';
    position: absolute;
    inset: 0 0 1.3em;
    background: linear-gradient(
      to top right,
      transparent 47%,
      var(--_accent) 47% 53%,
      transparent 53%
    );
  }
  .call[aria-expanded='false']::after {
    content: '···';
    position: absolute;
    inset: 100% 0 auto;
    color: var(--_ink);
    font-weight: 700;
    line-height: 0.8;
  }
`;

export const explorerStyles = [...boardStyles, page, tree];
