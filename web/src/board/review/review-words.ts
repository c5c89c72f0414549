import {
  WON_OUTLOOK,
  type Advice,
  type Finding,
  type GameReview,
  type Moment,
  type Step,
} from '../../engine/protocol';
import type { GameUi } from '../../kit/game-ui';
import type { Narrator } from '../../texts/narrator';
import { joinSentences } from '../../texts/texts';
import { nameOf, readerOf, reasonOf } from '../coach/words';

export const percentOf = (outlook: number): number => Math.round((100 * outlook) / WON_OUTLOOK);

/** For each step, the number that the move list gives to its move. */
export function moveNumbers(ui: GameUi, narrator: Narrator, steps: readonly Step[]): string[] {
  let rows = 0;
  let numbered: string | undefined;
  return steps.map((step) => {
    const row = ui.moveRow(step, narrator);
    if (row && ++rows === 1) numbered = row.firstNumber?.replace('…', '');
    if (row?.number) numbered = row.number;
    return numbered ?? String(Math.max(rows, 1));
  });
}

function replyOf(narrator: Narrator, reply: Advice | undefined): string {
  return reply ? narrator.t('ui.review.reply', { reason: reasonOf(narrator, reply) }) : '';
}

/** Why a move is good, or what it loses and how. */
export function verdictOf(narrator: Narrator, { remark, played, reply }: Finding): string {
  const advice = remark ?? played;
  return joinSentences([advice ? reasonOf(narrator, advice) : '', replyOf(narrator, reply)]);
}

/** The same for someone who is to look for the better move. */
export function verdictWithoutAnswer(narrator: Narrator, finding: Finding): string {
  const { played, reply, reveals_better: revealsBetter } = finding;
  if (!played || !revealsBetter) return verdictOf(narrator, finding);
  const vague = narrator.t('ui.review.not_best', { move: nameOf(narrator, played) });
  return joinSentences([vague, replyOf(narrator, reply)]);
}

export function momentOf(
  narrator: Narrator,
  { kind, seat, percent }: Moment,
  finding: Finding | undefined,
): string {
  const advice = finding?.played ?? finding?.remark;
  const move = advice ? nameOf(narrator, advice) : '';
  const key = seat === readerOf(narrator) ? `ui.review.your.${kind}` : `moment.${kind}`;
  return narrator.t(key, { seat: narrator.name(seat), percent, move });
}

export function accuraciesOf(narrator: Narrator, { seats }: GameReview): string {
  return joinSentences(
    seats.map(({ graded, accuracy }, seat) =>
      graded > 0
        ? narrator.t('ui.review.accuracy_of', { name: narrator.name(seat), accuracy })
        : '',
    ),
  );
}

/** What a step that has no grade did: its events, and what a roll or a card brought. */
export function eventsOf(narrator: Narrator, step: Step, finding: Finding | undefined): string {
  const luck = (finding?.luck ?? []).map(percentOf);
  const most = Math.max(...luck);
  const values = { name: narrator.name(Math.max(luck.indexOf(most), 0)), points: most };
  return joinSentences([
    ...step.events.map((event) => narrator.event(event)),
    most > 0 ? narrator.t('ui.review.lucky', values) : '',
  ]);
}
