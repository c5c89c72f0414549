import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import '../sheets/picture';
import type { Game } from '../kit/games';
import type { Narrator } from '../texts/narrator';
import { valueText } from './commentary';
import type { Cursor } from './cursor';
import type { Call } from './search-tree';

export interface TreeView {
  game: Game;
  narrator: Narrator;
  cursor: Cursor;
  prunes: boolean;
  choose: (call: Call) => void;
}

/** Draws a call as a little board. */
function item(
  view: TreeView,
  call: Call,
  isUnfolded: boolean,
  below?: TemplateResult,
): TemplateResult {
  const { narrator, cursor } = view;
  const { t } = narrator;
  const { move, position, alpha, beta, cut } = call.traced;
  const state = cursor.stateOf(call);
  const value = cursor.valueOf(call);
  const score = value === undefined ? '?' : valueText(value);
  const role = call.isLeaf ? 'leaf' : call.maximises ? 'max' : 'min';
  const hasChildren = !call.isLeaf && !cut;
  const label = t('ui.explorer.call', {
    moves: call.moves.join(', ') || t('ui.explorer.root'),
    role,
    state,
    score,
  });
  const bounds = html`<span class="bounds" dir="ltr"
    >α ${valueText(alpha)} β ${valueText(beta)}</span
  >`;
  return html`<li class=${state}>
    <button
      class="call paper ${role}"
      aria-label=${label}
      aria-current=${call === cursor.call ? 'step' : nothing}
      aria-expanded=${hasChildren ? isUnfolded : nothing}
      aria-disabled=${cut}
      @click=${cut ? nothing : () => view.choose(call)}
    >
      <span class="move">${move}</span>
      <ply-picture .game=${view.game} .picture=${{ setup: narrator.setup, position }}></ply-picture>
      <span class="score">
        <small>${state === 'cut' ? t('ui.explorer.cut') : t(`ui.explorer.role.${role}`)}</small>
        <b dir="ltr">${state === 'cut' ? '' : score}</b>
      </span>
      ${view.prunes && state === 'open' ? bounds : nothing}
    </button>
    ${below}
  </li>`;
}

/** Draws a call and everything below it. */
export function branch(view: TreeView, call: Call): TemplateResult {
  const { children } = call;
  const below = html`<ul>
    ${children.map((child) => branch(view, child))}
  </ul>`;
  return item(view, call, true, children.length > 0 ? below : undefined);
}

/** Draws a large tree in part: a row of children for each call on the path to the cursor. */
export function rows(view: TreeView): TemplateResult[] {
  const path: Call[] = [];
  for (let call: Call | null = view.cursor.call; call; call = call.parent) path.unshift(call);
  // The distance of a call from the middle of its row, counted in calls.
  const offsetOf = ({ parent, index }: Call) => index - ((parent?.children.length ?? 1) - 1) / 2;
  const row = (calls: Call[], above: number) => {
    const reach = (calls.length - 1) / 2;
    const bar = {
      '--from': Math.min(-reach, above),
      '--to': Math.max(reach, above),
      '--above': above,
    };
    return html`<ul class="row" style=${styleMap(bar)}>
      ${calls.map((call) => item(view, call, path.includes(call)))}
    </ul>`;
  };
  const callers = path.filter(({ children }) => children.length > 0);
  return [row(path.slice(0, 1), 0), ...callers.map((call) => row(call.children, offsetOf(call)))];
}
