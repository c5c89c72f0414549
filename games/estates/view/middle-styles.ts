import { css } from 'lit';

/**
 * The middle of the board is a column: the town's name, the ledger, the street and the panel. The
 * street takes the height that the others leave, and hides if that is too little to read it.
 */
export const middleStyles = css`
  .est-middle {
    position: absolute;
    inset: var(--est-depth);
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 1.5cqmin;
    overflow: clip;
    font-size: clamp(13px, 1.9cqmin, 17px);
  }
  .est-scenery {
    position: absolute;
    inset: 0.5px;
    width: calc(100% - 1px);
    height: calc(100% - 1px);
  }
  .est-middle::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
    background: light-dark(transparent, rgb(60 30 10 / 0.1));
  }
  .est-banner {
    z-index: 1;
    color: var(--est-ink);
    font: italic bold min(6cqmin, 130cqmin / var(--est-letters)) / 1.25 var(--_serif);
    text-align: center;
  }
  .still .est-banner {
    font-size: 9cqmin;
  }

  .est-ledger {
    z-index: 1;
    width: min(100%, 31em);
    padding: 0.1em 0.4em 0.2em;
    border-radius: 0.5em;
    background: var(--est-card);
    box-shadow: 0 0 0 1px rgb(90 60 30 / 0.35);
    color: var(--est-ink);
    font-size: 0.93em;
    line-height: 1.25;
  }
  .est-ledger p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.7em;
  }
  .est-ledger b {
    margin-inline-end: auto;
  }
  .est-ledger:not(:has(ul)) {
    width: auto;
  }
  .est-town {
    display: none;
  }
  .est-bank {
    width: 1.5em;
  }
  .est-worths {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.25em;
  }
  .est-worths li {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    gap: 0.15em;
    padding-bottom: 4px;
    background:
      linear-gradient(var(--est-owner) 0 0) left bottom / var(--est-share) 3px no-repeat,
      linear-gradient(rgb(90 60 30 / 0.18) 0 0) left bottom / 100% 3px no-repeat;
    white-space: nowrap;
    direction: ltr;
  }
  .est-worths.many li {
    flex: 0 1 32%;
  }
  .est-worths .leads {
    font-weight: 700;
  }
  .est-worths .est-token {
    flex: none;
    width: 1.35em;
  }

  .est-street {
    z-index: 1;
    display: flex;
    flex: 1 1 0;
    align-items: flex-end;
    align-self: stretch;
    margin: 0 -1.5cqmin;
    container: street / size;
  }
  ply-estates-street {
    position: relative;
    display: flex;
    gap: 0.4em;
    width: 100%;
    height: min(100%, 9.5em);
    padding: 5px 0 6px;
    overflow: auto hidden;
    direction: ltr;
    --est-fade: clamp(0px, 50cqw - 10.4em, 2em);
    mask: linear-gradient(
      90deg,
      transparent,
      #000 var(--est-fade) calc(100% - var(--est-fade)),
      transparent
    );
    scrollbar-width: none;
    overscroll-behavior-x: contain;
  }
  @media (prefers-reduced-motion: no-preference) {
    ply-estates-street {
      scroll-behavior: smooth;
    }
  }
  @container street (max-height: 5.4em) {
    ply-estates-street {
      visibility: hidden;
    }
  }
  .est-stop {
    position: relative;
    display: grid;
    flex: none;
    grid-template: 100% / 100%;
    width: clamp(6.5em, var(--est-name), 20em);
    cursor: pointer;
  }
  .est-stop.current .est-tile {
    box-shadow:
      0 0 0 2px #ffb300,
      0 0 0 3px var(--est-ink);
  }
  .est-visitors {
    position: absolute;
    top: -4px;
    left: -2px;
    display: flex;
  }
  .est-visitors .est-token {
    width: 1.65em;
    margin-right: -0.65em;
  }

  @container estates (min-width: 760px) and (min-height: 760px) {
    ply-estates-street {
      display: none;
    }
  }
  @container estates (max-width: 520px) or (max-height: 520px) {
    .est-board:not(.still) .est-middle {
      padding: 3px;
    }
    .est-board:not(.still) .est-banner {
      display: none;
    }
    .est-town {
      display: block;
      font: italic bold 1.15em var(--_serif);
    }
    .est-street {
      margin: 0 -3px;
    }
  }
  /* On a short board the net worths take one row, and a decision has the rest of the height. */
  @container estates (max-height: 380px) {
    .est-worths.many {
      font-size: 0.92em;
    }
    /* In a wide font six bold sums do not fit. The leader still has the longest bar. */
    .est-worths.many li {
      flex: 1 1 0;
      font-weight: 400;
    }
    .est-worths.many .est-token {
      width: 1.15em;
    }
    .est-worths.many .est-sign,
    .est-middle:has(.est-form) :is(.est-ledger p, .est-ledger:not(:has(ul))) {
      display: none;
    }
  }
`;
