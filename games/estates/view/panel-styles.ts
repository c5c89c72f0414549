import { css } from 'lit';

export const panelStyles = css`
  .est-panel {
    position: relative;
    z-index: 2;
    display: flex;
    flex-direction: column;
    gap: 0.35em;
    width: min(100%, 29em);
    min-height: 0;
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
  .est-main,
  .est-tools {
    display: flex;
    flex: none;
    gap: 0.35em;
  }
  .est-panel .est-answers {
    min-height: 44px;
  }
  .est-answers > *,
  .est-main > *,
  .est-tools > * {
    flex: 1 1 0;
  }
  .est-main > .est-answers {
    flex-grow: 2.1;
    min-width: 0;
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
    position: relative;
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
  /* The lines use the row of the answers while it is empty. With :has(), WebKit keeps the old style. */
  .est-recent.fills .est-log {
    margin-bottom: -46px;
  }
  .est-recent.with-card {
    flex-basis: auto;
  }
  .est-recent.with-card .est-log {
    justify-content: center;
    mask: none;
  }
  .est-log .est-card {
    flex: 1;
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

  @container estates (max-width: 520px) or (max-height: 520px) {
    .est-panel {
      gap: 4px;
      padding: 4px;
    }
    .est-recent {
      flex-basis: 5.6em;
      gap: 0.4em;
    }
    .est-dice {
      width: 2.6em;
    }
    .est-recent .est-card {
      grid-template-columns: 1.7em minmax(0, 1fr);
      padding: 0.1em 0.3em;
    }
    .est-panel .est-deed dl {
      line-height: 1.16;
    }
  }
  @container estates (max-height: 380px) {
    .est-recent {
      flex-basis: 3.6em;
    }
    .est-dice {
      grid-auto-flow: column;
      width: 5.2em;
      gap: 0.25em;
    }
    .est-recent .est-card b {
      display: none;
    }
    .est-recent .est-card .est-art {
      grid-row: auto;
    }
  }
`;
