import type { ErrorInfo } from '../engine/protocol';
import { joinSentences, type Texts } from './texts';

/** A line for each kind of warning: the first of that kind, and how many more there are. */
export function warningLines(texts: Texts, warnings: readonly ErrorInfo[]): string[] {
  const kinds = new Map<string, { first: ErrorInfo; more: number }>();
  for (const warning of warnings) {
    const kind = kinds.get(warning.code);
    if (kind) kind.more += 1;
    else kinds.set(warning.code, { first: warning, more: 0 });
  }
  return [...kinds.values()].map(({ first, more }) =>
    joinSentences([
      texts.explain(first, 'warning'),
      more > 0 ? texts.t('ui.more_warnings', { count: more }) : '',
    ]),
  );
}
