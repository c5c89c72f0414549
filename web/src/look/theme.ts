import { css, unsafeCSS } from 'lit';

/** Wood grain: long dark streaks on a transparent ground, to lay over a plain colour. */
const GRAIN = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="420">
  <filter id="grain" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency=".0022 .11" numOctaves="3" seed="8" stitchTiles="stitch"/>
    <feColorMatrix values="0 0 0 0 .2 0 0 0 0 .08 0 0 0 0 0 .62 0 0 0 -.22"/>
  </filter>
  <rect width="900" height="420" filter="url(#grain)"/>
</svg>`;

/**
 * The theme: a wooden table, paper and ink, and one accent colour. Each `--_name` is private,
 * and takes its value from the public `--ply-name` where a page has set that.
 */
export const theme = css`
  .themed {
    color-scheme: light dark;
    --_table: var(--ply-table, light-dark(#dfb985, #3d2a1c));
    --_grain: var(--ply-grain, url('data:image/svg+xml,${unsafeCSS(encodeURIComponent(GRAIN))}'));
    --_paper: var(--ply-paper, light-dark(#fdf8ec, #26211d));
    --_ink: var(--ply-ink, light-dark(#2d2117, #f3e9d8));
    --_accent: var(--ply-accent, light-dark(#a63a1c, #f2a266));
    --_on-accent: var(--ply-on-accent, light-dark(#fffaf0, #2a1608));
    --_focus: var(--ply-focus, light-dark(#14529e, #8ec2ff));
    --_radius: var(--ply-radius, 12px);
    --_space: var(--ply-space, 8px);
    --_serif: var(
      --ply-display-font,
      'Iowan Old Style',
      Charter,
      'Bitstream Charter',
      Georgia,
      'Liberation Serif',
      serif
    );

    --_soft-ink: color-mix(in srgb, var(--_ink) 74%, var(--_paper));
    --_edge: color-mix(in srgb, var(--_ink) 52%, var(--_paper));
    --_rule: color-mix(in srgb, var(--_ink) 15%, var(--_paper));
    --_shade: color-mix(in srgb, var(--_ink) 6%, var(--_paper));
    --_tint: color-mix(in srgb, var(--_accent) 13%, var(--_paper));
    --_shadow-ink: light-dark(rgb(70 35 5 / 0.26), rgb(0 0 0 / 0.5));
    --_lift: 0 1px 2px var(--_shadow-ink), 0 4px 12px -3px var(--_shadow-ink);
    --_high-lift: 0 2px 4px var(--_shadow-ink), 0 14px 34px -6px var(--_shadow-ink);

    color: var(--_ink);
    font: 16px/1.35 var(--ply-font, system-ui, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif);
    /* Scripts with no italics of their own are not slanted. */
    font-synthesis: weight;
    /* A phone that is turned on its side does not enlarge the text. */
    text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
  }
  .themed[data-theme='light'] {
    color-scheme: light;
  }
  .themed[data-theme='dark'] {
    color-scheme: dark;
  }
  .wood {
    background:
      radial-gradient(
        ellipse at 45% 30%,
        rgb(255 240 210 / 0.13),
        transparent 55%,
        rgb(30 10 0 / 0.17)
      ),
      var(--_grain), var(--_table);
  }
`;
