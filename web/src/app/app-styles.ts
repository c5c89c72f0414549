import { css } from 'lit';
import { controls } from '../look/controls';
import { theme } from '../look/theme';
import { fieldStyles } from '../kit/fields';
import { gameSheetStyles } from '../sheets/game-sheets';
import { sheetStyles } from '../sheets/sheet';

const frame = css`
  .app {
    position: fixed;
    inset: 0;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    background-color: var(--_table);
  }
  .playing,
  .playing > :not(h1) {
    height: 100%;
    border-radius: 0;
  }
  .page {
    height: 100%;
    padding: 14px max(14px, 50% - 560px) 40px;
    overflow-y: auto;
  }
  header {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  header img {
    border-radius: 11px;
    box-shadow: var(--_lift);
  }
  .brand {
    flex: 1;
  }
  .brand h1 {
    font-size: 1.9em;
    letter-spacing: -0.01em;
  }
  nav {
    display: flex;
    gap: 8px;
  }
  nav .button,
  .raised,
  .more {
    border: 0;
    background: var(--_paper);
    box-shadow: var(--_lift);
  }
  nav,
  nav .profile {
    min-width: 44px;
  }
  nav .button:not(.profile) {
    flex: none;
  }
  nav .button.profile {
    padding-inline: 6px 12px;
  }
  nav .profile bdi {
    max-width: 12em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .profile .portrait,
  .rivals .portrait {
    flex: none;
    width: 32px;
    height: 32px;
  }
  .list-footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 16px;
    width: fit-content;
    margin-top: 12px;
    padding: 8px 14px;
  }
  .page h2 {
    margin: 22px 0 12px;
    font-size: 1.3em;
  }
  .heading {
    display: flex;
    align-items: end;
    justify-content: space-between;
    gap: 12px;
  }
  .heading .button {
    margin-block: 10px;
  }
  .more {
    margin-top: 12px;
  }
  .banner {
    position: sticky;
    top: 0;
    z-index: 5;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    margin-top: 16px;
    padding-block: 8px;
    padding-inline: 16px 8px;
    min-height: 52px;
  }
  .banner .button {
    flex: none;
    max-width: 60%;
  }
  @media (max-width: 599px), (max-height: 479px) {
    .brand p,
    nav .button span,
    .setup span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
    nav .button,
    nav .button.profile:not(.named),
    .game .setup {
      padding: 0;
    }
  }
  /* A phone has room for the person's name or for the whole brand. */
  @media (max-width: 479px) {
    header:not(:has(.named)) img {
      display: none;
    }
    nav {
      gap: 6px;
    }
    header:has(.named) {
      gap: 4px;
    }
    nav .button.profile.named {
      gap: 6px;
      padding-inline-end: 8px;
      font-size: 0.9em;
    }
    header:has(.named) h1 {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .page {
      padding-top: 36px;
    }
    .brand h1 {
      font-size: 2.4em;
    }
    header img {
      width: 64px;
      height: 64px;
      border-radius: 15px;
    }
    .page h2 {
      margin-top: 30px;
      font-size: 1.5em;
    }
  }
`;

const cards = css`
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(clamp(140px, 24vw, 260px), 1fr));
    gap: 24px clamp(12px, 3vw, 36px);
  }
  .game {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 12px;
    justify-self: center;
    width: min(100%, max(280px, 48vh));
  }
  .game ply-picture {
    transition: translate calc(160ms * var(--_movement));
  }
  @media (hover: hover) {
    .game:has(.play:hover) ply-picture {
      translate: 0 -4px;
    }
  }
  .label {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 3px;
    padding: clamp(10px, 1.5vw, 18px);
  }
  .label h3 {
    font-size: clamp(1.2em, 2vw, 1.5em);
  }
  .count {
    margin-bottom: auto;
    font-weight: 600;
  }
  .choices {
    display: flex;
    gap: 6px;
    margin-top: 8px;
  }
  .choices .play {
    flex: 1;
  }
  .choices .play:active {
    translate: none !important;
  }
  /* The Play link covers the whole card, including its board. */
  .play::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .choices .setup {
    position: relative;
  }

  @media (max-height: 479px) and (min-width: 560px) {
    .games {
      grid-template-columns: repeat(auto-fill, minmax(290px, 1fr));
    }
    .game {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 8px;
      align-items: center;
      width: 100%;
    }
    .label {
      font-size: 0.9em;
    }
  }

  .saves,
  .records {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(290px, 1fr));
    gap: 12px;
    align-items: start;
  }
  .saved {
    display: flex;
    align-items: center;
    padding-inline-end: 4px;
  }
  .saved.urgent {
    box-shadow:
      0 0 0 2px var(--_accent),
      var(--_lift);
  }
  .saved a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 14px;
    min-width: 0;
    padding: 10px;
    border-radius: inherit;
    color: inherit;
    text-decoration: none;
  }
  .saved ply-picture {
    flex: none;
    width: 76px;
  }
  .words {
    display: grid;
    overflow-wrap: anywhere;
  }
  .words b {
    font: bold 1.15em var(--_serif);
  }
  .explorer-link {
    display: flex;
    align-items: center;
    gap: 16px;
    width: fit-content;
    margin-top: 28px;
    padding: 14px 20px;
    color: inherit;
    text-decoration: none;
  }
  .explorer-link .icon {
    width: 40px;
    height: 40px;
    color: var(--_accent);
  }
  .record {
    padding: 14px 16px;
  }
  .rivals {
    display: grid;
    gap: 6px;
    margin-bottom: 4px;
  }
  .rivals span {
    display: flex;
    align-items: center;
    gap: 10px;
    overflow-wrap: anywhere;
  }
  .rivals b {
    margin-inline-start: auto;
    font-size: 1.3em;
  }
  .record tbody tr {
    border-top: 1px solid var(--_rule);
  }
`;

export const appStyles = [theme, controls, sheetStyles, fieldStyles, gameSheetStyles, frame, cards];
