import type { ErrorInfo } from './protocol';

/** An error with a translatable code, such as bad input. The call that threw it changed nothing. */
export class CodedError extends Error {
  constructor(readonly info: ErrorInfo) {
    super(`${info.code} ${JSON.stringify(info.values)}`);
  }
}

export function codedError(code: string, values: ErrorInfo['values'] = {}): CodedError {
  return new CodedError({ code, values });
}

/** Turns any exception into an error that can be shown. An unexpected one is also logged. */
export function errorInfoOf(thrown: unknown): ErrorInfo {
  if (thrown instanceof CodedError) return thrown.info;
  console.error(thrown);
  return { code: 'unexpected', values: { detail: String(thrown) } };
}
