import { css, unsafeCSS } from 'lit';

const indents = [1, 2, 3, 4, 5, 6].map((depth) => `.run.depth-${depth}{--_depth:${depth}}`);

export const moveTreeStyles = css`
  ply-move-tree {
    position: relative;
    flex: 1;
    min-height: 48px;
    --_row: 32px;
  }
  @media (pointer: coarse) {
    ply-move-tree {
      --_row: 44px;
    }
  }
  .move-tree {
    position: absolute;
    inset: 0;
    padding: 2px 6px;
    overflow: hidden auto;
    scrollbar-width: thin;
    contain: strict;
  }
  .move-tree.long .section {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 1000px;
  }
  /* Notation is never mirrored. */
  .move-tree .run {
    direction: ltr;
  }
  .move-tree .move {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
    min-width: var(--_row);
    max-width: 100%;
    min-height: var(--_row);
    padding: 0 5px;
    border: 0;
    border-radius: 8px;
    outline-offset: -3px;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 0.9375em;
    vertical-align: middle;
    cursor: pointer;
    touch-action: manipulation;
    user-select: none;
  }
  .move-tree .main-line .move {
    font-weight: 650;
  }
  .move-tree .run .move:is(.start, .sentence) {
    font-size: 0.875em;
    font-weight: 400;
  }
  .move-tree .move.sentence:dir(rtl) {
    direction: rtl;
  }
  .move-tree .move.start {
    color: var(--_soft-ink);
  }
  .move-tree .move.sentence {
    display: flex;
    justify-content: flex-start;
    gap: 6px;
    width: 100%;
    text-align: start;
  }
  @media (hover: hover) {
    .move-tree .move:hover {
      background: var(--_shade);
    }
  }
  .move-tree .move[aria-current] {
    background: var(--_tint);
    box-shadow: inset 0 -2px var(--_accent);
  }
  .move-tree :is(.number, .time) {
    color: var(--_soft-ink);
    font-size: 0.85em;
    font-weight: 400;
    font-variant-numeric: tabular-nums;
  }
  .move-tree .time {
    padding: 0 4px;
    border: 1px solid var(--_rule);
    border-radius: 6px;
    font-size: 0.72em;
  }
  .move-tree .mark {
    width: 16px;
    height: 16px;
  }
  .move-tree .comment {
    margin: 2px 5px 6px;
    font: 0.9375em/1.4 var(--_serif);
    overflow-wrap: anywhere;
  }
  /* In a variation, the first paragraph runs on from its move. */
  .move-tree .variation .comment:is(.move + *, :first-child) {
    display: inline;
    vertical-align: middle;
    unicode-bidi: isolate;
  }
  ${unsafeCSS(indents.join(''))}
  .run.variation {
    position: relative;
    padding-inline-start: calc(var(--_depth) * 12px + 2px);
    background: repeating-linear-gradient(
        90deg,
        transparent 0 5px,
        var(--_rule) 0 7px,
        transparent 0 12px
      )
      left / calc(var(--_depth) * 12px) no-repeat;
    font-size: 0.9375em;
  }
  .run.branch::before {
    content: '';
    position: absolute;
    inset-block-start: calc(var(--_row) / 2 - 1px);
    inset-inline-start: calc(var(--_depth) * 12px - 7px);
    width: 9px;
    border-top: 2px solid var(--_edge);
  }
  .glyph {
    font-weight: 700;
    white-space: nowrap;
  }
  .glyph:is(.good, .brilliant) {
    color: light-dark(#09623e, #7fdcae);
  }
  .glyph:is(.interesting, .dubious) {
    color: light-dark(#1c4fb0, #9dbdff);
  }
  .glyph.mistake {
    color: light-dark(#8a4a00, #ffc069);
  }
  .glyph.blunder {
    color: light-dark(#9e2c18, #ffa08f);
  }
`;
