import type { Fault } from './protocol';

/** Bad input, or a failure that the person can be told about. Nothing has changed. */
export class Refusal extends Error {
  constructor(readonly fault: Fault) {
    super(`${fault.code} ${JSON.stringify(fault.values)}`);
  }
}

export function refusal(code: string, values: Fault['values'] = {}): Refusal {
  return new Refusal({ code, values });
}

/** What to tell the person about anything that was thrown. */
export function faultOf(thrown: unknown): Fault {
  if (thrown instanceof Refusal) return thrown.fault;
  console.error(thrown);
  return { code: 'unexpected', values: { detail: String(thrown) } };
}
