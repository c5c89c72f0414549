import type { Engine } from '../../engine/engine';
import {
  gameFormats,
  type GameInfo,
  type MatchRecord,
  type ReviewNote,
} from '../../engine/protocol';
import { Narrator } from '../../texts/narrator';
import { joinSentences } from '../../texts/texts';
import { withMatch } from '../../engine/matches';
import { reasonOf } from '../coach/words';
import type { Review } from './review';
import { accuraciesOf, momentOf, verdictOf } from './review-words';

/** A note for each mistake and moment. The last move's also gives each player's accuracy. */
function notesOf(narrator: Narrator, { findings, summary }: Review): ReviewNote[] {
  const { t } = narrator;
  const lastMove = findings.findLastIndex((finding) => finding?.grade);
  return findings.slice(0, -1).flatMap((finding, plies): ReviewNote[] => {
    const { grade = 'good', better } = finding ?? {};
    const moments = summary?.moments.filter((moment) => moment.plies === plies) ?? [];
    const verdict = finding && better ? verdictOf(narrator, finding) : '';
    const comment = joinSentences([
      verdict && t('ui.review.graded', { grade: t(`grade.${grade}`), verdict }),
      ...moments.map((moment) => momentOf(narrator, moment, finding)),
      summary && plies === lastMove ? accuraciesOf(narrator, summary) : '',
    ]);
    const variation = better && { better: better.line, better_comment: reasonOf(narrator, better) };
    return comment ? [{ plies, grade, comment, ...variation }] : [];
  });
}

/**
 * Writes a game with its review, in the first of its formats that holds variations, or else as a
 * record. Anybody may read the file, so it has names in place of "you".
 */
export function annotatedGame(
  engine: Engine,
  info: GameInfo,
  record: MatchRecord,
  review: Review,
  { texts, setup }: Narrator,
): { format: string; text: string } {
  const notes = notesOf(new Narrator(texts, setup, []), review);
  const annotated = withMatch(engine, record, (match) => engine.ask('annotate', { match, notes }));
  return withMatch(engine, annotated, (match) => {
    const holdsVariations = (format: string) =>
      engine.ask('left_out', { match, format }).every(({ code }) => code !== 'left_out_variations');
    const format = gameFormats(info).find(holdsVariations) ?? 'json';
    return { format, text: engine.ask('export', { match, format }) };
  });
}
