import { css } from 'lit';

const tile = css`
  .est-tile {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border-radius: 0.45em;
    background: var(--est-card);
    box-shadow:
      0 0 0 1px #7a644c,
      0 2px 3px rgb(40 20 0 / 0.3);
    color: var(--est-ink);
    text-align: center;
  }
  .est-tile.mortgaged {
    background: var(--est-hatching);
  }
  .est-tile-band {
    display: flex;
    flex: 0 0 1.05em;
    justify-content: flex-end;
    padding: 0 0.2em;
    background: #e6d9bd;
  }
  .est-tile-band svg {
    height: 0.9em;
    margin: auto 0;
  }
  .est-tile-art {
    flex: 1 1 0;
    container: tile-art / size;
  }
  .est-tile-art .est-art {
    display: block;
    height: calc(100cqh - 2px);
    max-width: 100%;
    margin: 2px auto 0;
  }
  @container tile-art (max-height: 15px) {
    .est-tile-art .est-art {
      display: none;
    }
  }
  .est-tile b {
    display: grid;
    place-content: center;
    min-height: 2.3em;
    padding: 0 0.2em;
    font: bold 1em/1.08 var(--_serif);
    overflow-wrap: anywhere;
  }
  .est-tile :is(.est-price, .est-owner) {
    flex: none;
    height: 1.25em;
    padding: 0;
    font-size: 0.92em;
    line-height: 1.2;
  }
`;

const card = css`
  .est-card {
    --est-deck: #a6482a;
    display: grid;
    grid-template-columns: 2em minmax(0, 1fr);
    gap: 0 0.45em;
    align-items: center;
    padding: 0.2em 0.5em;
    border: 3px double var(--est-deck);
    border-radius: 0.55em;
    background: #fff3cf;
    box-shadow: 0 1px 3px rgb(40 20 0 / 0.35);
    color: #33261b;
    font-family: var(--_serif);
    line-height: 1.12;
    overflow-wrap: anywhere;
  }
  .est-card[data-deck='1'] {
    --est-deck: #1f5f86;
    background: #e6f4f5;
  }
  .est-card .est-art {
    grid-row: span 2;
    width: 2em;
  }
  .est-card b {
    color: var(--est-deck);
  }
  .est-card-back {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border: 0.3em solid #fffaf0;
    border-radius: 0.55em;
    background: repeating-linear-gradient(45deg, #2f6f7e 0 6px, #3b8190 6px 12px);
    transform: rotateY(180deg);
  }
  .est-card-back .est-art {
    width: 3.5em;
  }
`;

const reveal = css`
  .est-reveal {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.7em;
    padding: 0.5em;
    background: radial-gradient(closest-side, rgb(35 20 5 / 0.7) 55%, rgb(35 20 5 / 0.3) 125%);
    font-size: clamp(15px, 3.1cqmin, 26px);
    cursor: pointer;
  }
  .est-caption,
  .est-skip {
    padding: 0.3em 0.8em;
    border-radius: 1em;
    background: #2b1d12;
    color: #fffaf0;
    line-height: 1.15;
  }
  .est-caption {
    display: flex;
    align-items: center;
    gap: 0.45em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .est-caption .est-token {
    flex: none;
    width: 1.6em;
  }
  .est-skip {
    font-size: 0.8em;
  }
  .est-hand {
    display: flex;
    justify-content: center;
    gap: 0.4em;
    max-width: 100%;
    perspective: 50em;
  }
  .est-dealt {
    position: relative;
    display: grid;
    min-width: 0;
    transform-style: preserve-3d;
  }
  .est-dealt > * {
    backface-visibility: hidden;
  }
  .est-dealt .est-tile {
    width: 7.2em;
    max-width: 100%;
    min-height: 10em;
  }
  .est-dealt .est-tile-band {
    flex-basis: 2em;
  }
  .est-dealt .est-tile .est-price {
    height: 1.6em;
  }
  .est-dealt .est-card {
    grid-template-columns: none;
    gap: 0.35em;
    place-content: center;
    justify-items: center;
    width: 18em;
    max-width: 100%;
    min-height: 11.5em;
    padding: 0.6em 0.9em;
    border-width: 0.4em;
    text-align: center;
  }
  .est-dealt .est-card .est-art {
    width: 3em;
  }
  .est-dealt .est-card p {
    font-size: 1.15em;
    line-height: 1.2;
  }
`;

const flights = css`
  .est-flights {
    width: 100%;
    height: 100%;
    padding: 0;
    overflow: clip;
    border: 0;
    background: none;
    font-size: clamp(13px, 2cqmin, 18px);
    pointer-events: none;
  }
  .est-flights > div {
    position: absolute;
    top: 0;
    left: 0;
    translate: -50% -50%;
  }
  .est-flight {
    opacity: 0;
  }
  .est-flight .est-tile {
    width: 6.6em;
    min-height: 8em;
  }
  .est-banknote {
    display: block;
    width: 3.2em;
  }
  .est-change {
    z-index: 1;
    padding: 0.1em 0.55em;
    border: 2px solid #fffaf0;
    border-radius: 1em;
    background: #a5281c;
    box-shadow: var(--_lift);
    color: #fff;
    font-size: 1.2em;
    font-weight: 700;
    white-space: nowrap;
    animation: est-pop calc(220ms * var(--_movement)) ease-out;
  }
  .est-change.gain {
    background: #1d6b33;
  }
  @keyframes est-pop {
    from {
      scale: 0.3;
    }
  }
`;

/** Tiles and cards, and the layers in which they are dealt and fly. */
export const cardStyles = css`
  ${tile} ${card} ${reveal} ${flights}
`;
