import { css } from 'lit';

/** Upright, all scrolls under the verdict and the buttons. Wide, the panel is beside the board, and only its fields scroll. */
export const editorStyles = css`
  ply-position-editor {
    position: relative;
    display: grid;
    grid-template:
      'stage' min((100cqw - 12px) / var(--_aspect), 100cqh - 290px)
      'palette' auto
      'panel' 1fr / minmax(0, 1fr);
    gap: 6px;
    height: 100%;
    padding: 6px 6px 0;
    overflow: hidden auto;
    scroll-padding-bottom: 110px;
  }
  .editor-stage {
    grid-area: stage;
    min-height: 0;
  }
  .editor-stage [data-square] {
    cursor: pointer;
  }
  .editor-stage .square-grid button,
  .editor-palette input {
    touch-action: pinch-zoom;
  }
  .editor-palette {
    --_piece: 44px;
    display: flex;
    grid-area: palette;
    justify-content: center;
    gap: 4px;
    padding: 3px;
    direction: ltr;
  }
  .editor-palette > div {
    display: grid;
    grid-template-columns: repeat(var(--_columns), auto);
    gap: 2px;
  }
  .editor-palette .chip {
    flex: none;
    min-width: var(--_piece);
    min-height: var(--_piece);
    padding: 0;
    border-color: transparent;
    background: light-dark(var(--_shade), #a4957f);
    color: #2d2117;
  }
  .editor-palette .chip:has(:checked) {
    background: light-dark(var(--_tint), #e2cfb0);
    box-shadow: inset 0 0 0 3px var(--_accent);
  }
  .editor-palette .mark {
    width: calc(var(--_piece) - 8px);
    height: calc(var(--_piece) - 8px);
  }
  .editor-held {
    position: absolute;
    top: -32px;
    left: -32px;
    z-index: 10;
    width: 64px;
    height: 64px;
    pointer-events: none;
  }
  .editor-panel {
    display: flex;
    flex-direction: column;
    grid-area: panel;
  }
  .editor-tools {
    display: flex;
    flex: none;
    border-bottom: 1px solid var(--_rule);
  }
  .editor-tools .button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    padding: 2px;
    font-size: 0.75em;
    font-weight: 400;
    line-height: 1.1;
    outline-offset: -3px;
  }
  .editor-fields {
    flex: 1;
    padding: 4px 12px 8px;
  }
  /* Two sides fit beside their label, and so stay in view on a phone. */
  .editor-fields > fieldset:has(.chip:nth-child(2):last-child) legend {
    float: inline-start;
    margin: 0;
    padding-inline-end: 10px;
    line-height: 44px;
  }
  .editor-multiple .chip {
    flex-basis: 40%;
  }
  .editor-multiple .chip:not(:has(:checked)) {
    color: var(--_soft-ink);
    text-decoration: line-through;
  }
  .editor-text {
    display: flex;
    align-items: end;
    gap: 6px;
  }
  .editor-text label {
    flex: 1;
    min-width: 0;
  }
  .editor-text input {
    width: 100%;
    direction: ltr;
  }
  .editor-text .button {
    padding: 0;
  }
  .editor-panel summary {
    padding-block: 11px;
    font-weight: 600;
    cursor: pointer;
  }
  .editor-foot {
    position: sticky;
    bottom: 0;
    display: grid;
    flex: none;
    gap: 5px;
    padding: 5px 6px 6px;
    border-top: 1px solid var(--_rule);
    border-radius: 0 0 var(--_radius) var(--_radius);
    background: var(--_paper);
  }
  .editor-verdict {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-inline: 4px;
    font-size: 0.875em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .editor-verdict.refused {
    color: var(--_accent);
    font-weight: 600;
  }
  .editor-foot .button-row {
    gap: 5px;
  }
  .editor-foot .button-row .button {
    padding: 0 6px;
    font-size: 0.9375em;
    line-height: 1.1;
    white-space: normal;
  }
  @container table (width >= 600px) and (height >= 600px) {
    ply-position-editor {
      grid-template-rows: min(100cqw / var(--_aspect), 100cqh - 500px) auto 1fr;
      gap: 12px;
      padding: 16px 16px 0;
    }
    .editor-palette {
      --_piece: 52px;
      padding: 8px 3px;
    }
  }
  @container table (aspect-ratio > 1.1) {
    ply-position-editor {
      --_side: clamp(330px, 28cqw, 400px);
      grid-template:
        'stage palette' auto
        'stage panel' minmax(0, 1fr) / minmax(0, calc(100cqh * var(--_aspect))) var(--_side);
      justify-content: center;
      padding-bottom: 6px;
    }
    .editor-panel {
      align-self: start;
      max-height: 100%;
    }
    .editor-fields {
      position: relative;
      overflow-y: auto;
    }
  }
  @container table (aspect-ratio > 1.1) and (height >= 600px) {
    ply-position-editor {
      --_side: clamp(400px, 28cqw, 420px);
      padding-bottom: 16px;
    }
  }
  @container table (aspect-ratio > 1.1) and (height < 480px) {
    .editor-panel {
      overflow-y: auto;
      scroll-padding-bottom: 100px;
    }
    .editor-fields {
      flex: 1 0 auto;
    }
  }
`;
