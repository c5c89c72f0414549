import { css } from 'lit';

export const noteEditorStyles = css`
  ply-note-editor {
    flex: none;
  }
  .note-editor {
    display: flex;
    flex-direction: column;
    min-width: 0;
    gap: 2px;
    padding: 6px 6px 2px;
  }
  .note-editor textarea.entry {
    flex: 1 1 auto;
    height: 52px;
    min-height: 44px;
    padding: 4px 8px;
    font: 1em/1.3 var(--_serif);
    resize: none;
  }
  .note-editor .glyphs {
    display: flex;
    overflow: auto hidden;
    scrollbar-width: none;
  }
  /* At this width a phone shows a part of the next one, and so that the row scrolls. */
  .note-editor .glyphs .button {
    flex: 0 0 45.5px;
    outline-offset: -3px;
  }
  .note-editor .button[aria-pressed='true'] {
    background: var(--_tint);
    box-shadow: inset 0 -2px var(--_accent);
  }
  .note-actions {
    display: flex;
    border-top: 1px solid var(--_rule);
  }
  .note-actions .button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0;
    outline-offset: -3px;
    font-weight: 500;
  }
  .note-actions span {
    font-size: 0.6875em;
    line-height: 1.1;
  }
  .note-actions label {
    position: relative;
    flex: none;
    width: 72px;
  }
  .note-actions .entry {
    width: 100%;
    height: 44px;
    padding: 0 0 12px;
    border-color: transparent;
    outline-offset: -3px;
    background: none;
    text-align: center;
  }
  .note-actions label span {
    position: absolute;
    inset: auto 0 4px;
    font-weight: 500;
    text-align: center;
    pointer-events: none;
  }
  .note-editor [role='alert'] {
    color: var(--_accent);
    font-size: 0.8125em;
    font-weight: 600;
  }
  @container table (min-width: 600px) and (min-height: 760px) {
    .note-editor textarea.entry[name='comment'] {
      height: 76px;
    }
    .note-editor .glyphs {
      flex-wrap: wrap;
    }
  }
`;
