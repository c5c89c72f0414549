import { seatsToAct } from '../engine/protocol';
import type { Narrator } from '../texts/narrator';
import type { Cursor } from './cursor';
import type { Call } from './search-tree';

export function valueText(value: number): string {
  return ['−∞', '−1', '0', '+1', '+∞'][value + 2] ?? '';
}

function mover(narrator: Narrator, { traced, maximises }: Call) {
  const name = narrator.name(seatsToAct(traced.position)[0] ?? 0);
  return { name, role: maximises ? 'max' : 'min' };
}

/** Says what the caller does with a value that was returned to it. */
function callerText(narrator: Narrator, cursor: Cursor, caller: Call): string {
  const cut = caller.children.filter((child) => cursor.stateOf(child) === 'cut').length;
  const values = { ...mover(narrator, caller), best: valueText(cursor.valueOf(caller) ?? 0) };
  if (cut === 0) return narrator.t('ui.explorer.keeps', values);
  const bound = valueText(caller.maximises ? caller.traced.beta : caller.traced.alpha);
  return narrator.t('ui.explorer.cuts', { ...values, bound, count: cut });
}

/** Says what has just happened, in a sentence or two. */
export function commentary(narrator: Narrator, cursor: Cursor): string {
  const { t } = narrator;
  const { call, hasReturned } = cursor;
  const { parent, traced } = call;
  const value = valueText(traced.value);
  if (!parent) {
    if (call.isLeaf) return t('ui.explorer.nothing_left');
    const best = call.searched.find((child) => child.traced.value === traced.value);
    const values = {
      ...mover(narrator, call),
      value,
      outcome: traced.value,
      move: best?.traced.move ?? '',
    };
    return t(hasReturned ? 'ui.explorer.end' : 'ui.explorer.start', values);
  }
  const tried = t('ui.explorer.tries', { ...mover(narrator, parent), move: traced.move });
  if (!hasReturned) return `${tried} ${t('ui.explorer.goes_on', mover(narrator, call))}`;
  const { result } = traced.position;
  const event = result
    ? `${tried} ${t('ui.explorer.leaf', { outcome: narrator.outcome(result), value })}`
    : t('ui.explorer.returns', {
        ...mover(narrator, call),
        move: traced.move,
        value,
        limit: call.limit,
      });
  return `${event} ${callerText(narrator, cursor, parent)}`;
}
