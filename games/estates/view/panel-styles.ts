import { css } from 'lit';

export const panelStyles = css`
  .est-middle {
    position: absolute;
    inset: var(--est-depth);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: flex-end;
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
    position: absolute;
    top: 2cqmin;
    z-index: 1;
    display: grid;
    justify-items: center;
    max-width: 94%;
    color: var(--est-ink);
    text-align: center;
  }
  .est-banner b {
    font: italic bold 7cqmin/1.1 var(--_serif);
  }
  .est-banner > span {
    display: flex;
    gap: 1em;
    font-size: 0.9em;
  }
  .still .est-banner b {
    font-size: 9cqmin;
  }
  .still .est-banner > span {
    display: none;
  }

  .est-panel {
    position: relative;
    z-index: 2;
    display: flex;
    flex-direction: column;
    gap: 0.35em;
    width: min(100%, 27em);
    max-height: 100%;
    padding: 0.45em;
    user-select: text;
  }
  .est-form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.3em;
    min-height: 0;
    overflow-y: auto;
    outline-offset: 0;
    /* A shadow at the bottom shows that there is more to scroll to. */
    background:
      linear-gradient(transparent, var(--_paper) 40%) bottom / 100% 30px no-repeat local,
      radial-gradient(farthest-side at bottom, var(--_edge), transparent) bottom / 100% 12px
        no-repeat;
  }
  .est-answers,
  .est-tools {
    display: flex;
    flex: none;
    gap: 0.35em;
  }
  .est-panel .est-answers {
    min-height: 44px;
  }
  .est-answers > *,
  .est-tools > * {
    flex: 1 1 0;
  }
  .est-button {
    flex-direction: column;
    gap: 0;
    padding: 0 4px;
    line-height: 1.15;
  }
  .est-button small {
    font-size: 0.85em;
    font-weight: 400;
  }
  .est-tools .est-button {
    font-weight: 400;
  }
  .est-answers:has(.est-face-button) {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
  }
  .est-face-button .die {
    width: 34px;
  }
  .est-title {
    padding: 0.1em 0.2em;
    font: bold 1.25em/1.15 var(--_serif);
  }
  .est-note {
    padding: 0 0.3em;
    color: var(--_soft-ink);
    font-size: 0.92em;
  }

  .est-recent {
    display: flex;
    flex: 0 1 8.2em;
    gap: 0.6em;
    min-height: 0;
  }
  .est-dice {
    display: grid;
    flex: none;
    gap: 0.4em;
    align-content: center;
    width: 2.9em;
    padding-inline-start: 0.2em;
  }
  .est-log li {
    display: flex;
    gap: 0.4em;
    padding: 0.12em 0;
    line-height: 1.2;
  }
  .est-log .est-token {
    flex: none;
    width: 1.25em;
    height: 1.25em;
  }
  .est-recent .est-log {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: flex-end;
    overflow: hidden;
    font-size: 0.92em;
    mask: linear-gradient(transparent, #000 1.4em);
  }
  .est-recent li:not(:last-child) {
    color: var(--_soft-ink);
  }
  .est-card {
    display: grid;
    flex: 1;
    grid-template: auto 1fr / 1.9em 1fr;
    gap: 0.1em 0.4em;
    align-items: center;
    padding: 0.3em 0.6em;
    overflow: hidden;
    border: 3px double #a9794e;
    border-radius: 8px;
    background: #fff3cf;
    color: var(--est-ink);
    font-family: var(--_serif);
    animation: est-reveal calc(300ms * var(--_movement)) ease-out;
  }
  .est-card p {
    grid-column: span 2;
    font-size: 1.05em;
    font-style: italic;
    line-height: 1.1;
  }
  @keyframes est-reveal {
    from {
      transform: perspective(400px) rotateX(85deg);
    }
  }

  .est-auction {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em;
    padding: 0 0.2em;
  }
  .est-auction p {
    display: grid;
    line-height: 1.2;
  }
  .est-auction p span {
    color: var(--_soft-ink);
    font-size: 0.9em;
  }
  .est-auction div {
    display: grid;
    flex: none;
    grid-template-columns: repeat(3, auto);
    gap: 2px;
  }
  .est-auction .est-token {
    display: block;
    width: 1.5em;
    border-radius: 50%;
  }
  .est-auction .out {
    opacity: 0.25;
  }
  .est-auction .asked .est-token {
    box-shadow: 0 0 0 2px var(--_accent);
  }
  .est-hidden {
    visibility: hidden;
  }
  .est-form .row-field {
    gap: 4px;
    padding-inline-start: 0.2em;
  }
  .est-form :focus-visible {
    outline-offset: -3px;
  }

  @container estates (max-height: 380px) {
    .est-board:not(.still) .est-middle {
      padding: 3px;
    }
    .est-board:not(.still) .est-banner {
      top: 4px;
      display: flex;
      align-items: baseline;
      gap: 0.7em;
      white-space: nowrap;
    }
    .est-middle:has([data-question='buy']) .est-banner {
      visibility: hidden;
    }
    .est-board:not(.still) .est-banner b {
      overflow: hidden;
      font-size: 1.3em;
      text-overflow: ellipsis;
    }
    .est-panel .est-deed dl {
      line-height: 1.16;
    }
  }
`;
