import { css } from 'lit';

/** The moves take all the room that the other parts leave. Where that is short, the seats go. */
const layout = css`
  ply-study {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--_gap);
  }
  /* What does not fit scrolls, and so never covers the toolbar. The padding holds the shadows. */
  .studying .panel {
    justify-content: flex-start;
    margin: -3px;
    padding: 3px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .studying .status,
  .studying .status:has(.offers) {
    align-self: stretch;
    min-height: 48px;
    padding-block: 2px;
    padding-inline: 12px 3px;
    text-align: start;
  }
  .studying .status > p {
    flex-basis: 90px;
  }
  .studying .headline {
    font-size: 1.05em;
  }
  .studying .detail {
    font-size: 0.8125em;
  }
  .studying .offers {
    width: auto;
  }
  .studying .status .button {
    font-size: 0.8125em;
  }
  /* A button that has an icon shows only that, so that the status keeps to one row. */
  .studying .offers .with-icon {
    flex: none;
    padding: 0;
    span {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }
  .studying .opening {
    flex: none;
    align-self: stretch;
    padding-inline: 4px;
    background: var(--_paper);
  }
  .studying .far-status {
    display: none;
  }
  .studying .toolbar :is([data-tool='back'], [data-tool='forward']) {
    .icon {
      width: 30px;
      height: 30px;
    }
    .label {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }
  /* The moves run from left to right in every language, and so do the buttons that step through them. */
  .studying .toolbar [data-tool='forward']:dir(rtl) {
    order: -1;
  }
  .studying .toolbar :is([data-tool='back'], [data-tool='forward']) .icon {
    scale: none;
  }

  @container table (aspect-ratio < 1) {
    ply-table.studying {
      --_seat: 44px;
      /* The least height holds the status line, the engine, the opening and one row of moves. */
      --_panel: clamp(216px, 30cqh, 340px);
      --_bars: calc(var(--_panel) + 150px + 7 * var(--_gap));
      grid-template:
        'far' auto
        'stage' minmax(0, var(--_board-height))
        'near' auto
        'panel' minmax(var(--_panel), 1fr)
        'tools' auto
        / var(--_width);
    }
    ply-table.studying:has(.chapter-head, ply-chapter-bar) {
      --_panel: clamp(250px, 40cqh, 388px);
    }
  }
  @container table (height < 560px) or (aspect-ratio < 1) {
    .studying .opening {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  @container table (aspect-ratio < 1) and (height < 820px) {
    ply-table.studying {
      --_bars: calc(var(--_panel) + 56px + 4 * var(--_gap));
      grid-template:
        'stage' minmax(0, var(--_board-height))
        'panel' minmax(var(--_panel), 1fr)
        'tools' auto
        / var(--_width);
    }
    .studying .players {
      display: none;
    }
  }
  @container table (aspect-ratio >= 1) {
    ply-table.studying {
      --_gap: calc(var(--_space) * 0.75);
      --_seat: 44px;
      --_least-side: clamp(280px, 38cqw, 400px);
      --_height: var(--_room);
    }
    ply-table.studying:has(> .far-status) {
      grid-template-areas: 'stage far' 'stage panel' 'stage tools' 'stage near';
      grid-template-rows: auto minmax(0, 1fr) auto auto;
    }
  }
  @container table (aspect-ratio >= 1) and (height < 760px) {
    ply-table.studying,
    ply-table.studying:has(> .far-status) {
      --_gap: calc(var(--_space) / 2);
      grid-template-areas: 'stage panel' 'stage tools';
      grid-template-rows: minmax(0, 1fr) auto;
    }
    .studying .players {
      display: none;
    }
  }

  /* Where room is short the editor takes the place of the engine's card, and then of the rest. */
  @container table (height < 860px) or (aspect-ratio < 1) {
    .engine:has(+ .editing) {
      display: none;
    }
  }
  @container table (height < 480px) or ((aspect-ratio < 1) and (height < 900px)) {
    .editing > :not(ply-note-editor, ply-move-tree, [role='alert']) {
      display: none;
    }
  }
  @container table (aspect-ratio < 1) and (height < 720px) {
    .editing > :not(ply-note-editor) {
      display: none;
    }
    .editing > ply-note-editor {
      display: grid;
      flex: 1;
    }
  }
`;

/** On a small table the three lines are three buttons in a row, and the reason is only spoken. */
const engine = css`
  .engine {
    position: relative;
    display: grid;
    flex: none;
    grid-template: 22px 44px / minmax(0, 1fr);
    gap: 2px;
    padding: 3px 6px 5px;
  }
  .engine > ol,
  .engine > p {
    grid-area: 2 / 1;
  }
  .engine > p {
    align-content: center;
    overflow: hidden;
    font-size: 0.9em;
    line-height: 1.15;
  }
  .engine:not(.no-lines) > p {
    display: none;
  }
  .evaluation {
    display: flex;
    align-items: center;
    gap: 6px;
    direction: ltr;
  }
  .evaluation b {
    min-width: 2.9em;
    font-size: 1.1em;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .evaluation .stale {
    color: var(--_soft-ink);
  }
  .evaluation .mark {
    width: 20px;
    height: 20px;
  }
  .evaluation .bar {
    position: relative;
    flex: 1;
    height: 12px;
    overflow: hidden;
    border: 1px solid var(--_edge);
    border-radius: 6px;
    background: var(--_track);
  }
  .evaluation .bar span {
    display: block;
    height: 100%;
    background: var(--_accent);
    transition: width calc(400ms * var(--_movement, 1));
  }
  .evaluation .bar::after {
    content: '';
    position: absolute;
    inset: 0 calc(50% - 1px);
    background: var(--_ink);
  }
  .engine ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(min-content, 1fr));
    gap: 4px;
    overflow: auto hidden;
    scrollbar-width: none;
  }
  .engine li .button {
    position: relative;
    gap: 5px;
    width: 100%;
    height: 44px;
    padding: 0 4px;
    overflow: hidden;
    outline-offset: -3px;
    line-height: 1.05;
    direction: ltr;
  }
  /* A name may take two lines. If the three still do not fit, their row scrolls. */
  .engine .first-move {
    min-width: calc(var(--_letters) * 0.4em);
    font-size: 0.93em;
    white-space: normal;
  }
  .engine .lead {
    flex: none;
    padding: 2px 4px;
    border: 1px solid var(--_edge);
    border-radius: 6px;
    background: #fffaf0;
    color: #2b2118;
    font-size: 0.8em;
    font-variant-numeric: tabular-nums;
    direction: ltr;
  }
  .engine .lead.behind {
    background: #2b2118;
    color: #fffaf0;
  }
  .engine .continuation {
    display: none;
  }
  @container table (aspect-ratio < 1) and (min-height: 720px) {
    .engine {
      grid-template-rows: 22px 44px 2.2em;
    }
    .engine.coach > p {
      display: block;
      grid-area: 3 / 1;
    }
  }
  @container table (aspect-ratio >= 1) and (min-height: 560px) {
    .engine {
      --_line: 32px;
      grid-template-rows: 26px calc(3 * var(--_line)) 3.2em;
      padding: 6px 10px;
    }
    @media (pointer: coarse) {
      .engine {
        --_line: 44px;
      }
    }
    .engine.coach > p {
      display: block;
      grid-area: 3 / 1;
      border-top: 1px solid var(--_rule);
      font-size: 0.875em;
    }
    .engine ol {
      display: block;
    }
    .engine li .button {
      justify-content: flex-start;
      gap: 8px;
      height: var(--_line);
      min-height: 0;
      border-color: transparent;
      background: none;
      text-align: start;
    }
    .engine .lead {
      min-width: 3.6em;
      text-align: center;
    }
    /* The moves that do not fit wrap out of sight, so that none is cut in half. */
    .engine .continuation {
      display: block;
      flex: 1;
      height: 1.5em;
      overflow: hidden;
      color: var(--_soft-ink);
      font-size: 0.875em;
      font-weight: 400;
      line-height: 1.5;
      word-spacing: 0.1em;
    }
    .engine .continuation bdi {
      white-space: nowrap;
    }
  }
`;

export const studyStyles = [layout, engine];
