// The cards about one move: its verdict, its line on the board, and the attempts at a better one.

import { html, nothing, type TemplateResult } from 'lit';
import type { Advice, Finding, Grade } from '../../engine/protocol';
import { icon } from '../../look/icons';
import type { Narrator } from '../../texts/narrator';
import { joinSentences } from '../../texts/texts';
import { nameOf, readerOf, reasonOf } from '../coach/words';
import type { Mark } from '../marks';
import { GRADE_BADGES } from './grades';
import type { Retry } from './retry';
import { verdictOf, verdictWithoutAnswer } from './review-words';

/** What the review shows beside and on the board. `spoken` is the same for a screen reader. */
export interface Card {
  content: TemplateResult;
  marks: Mark[];
  spoken: string;
}

export function cardButton(label: string, use: () => void, classes = ''): TemplateResult {
  return html`<button class="button ${classes}" @click=${use}>${label}</button>`;
}

function heading(grade: Grade | undefined, title: string, place = ''): TemplateResult {
  return html`<p class="verdict">
    ${grade ? GRADE_BADGES[grade] : nothing}<b>${title}</b><span class="soft">${place}</span>
  </p>`;
}

/** A sentence, with a button that plays the advice's line. */
function sentence(
  narrator: Narrator,
  text: unknown,
  advice: Advice | undefined,
  play: (advice: Advice) => void,
  classes = '',
): TemplateResult {
  const label = advice && narrator.t('ui.review.play_line', { move: nameOf(narrator, advice) });
  const button =
    advice &&
    html`<button class="button" aria-label=${label} title=${label} @click=${() => play(advice)}>
      ${icon('play')}
    </button>`;
  return html`<div class="sentence ${classes}">
    <p>${text}</p>
    ${button}
  </div>`;
}

function gradeMarks({ grade, played, remark }: Finding): Mark[] {
  const squares = (played ?? remark)?.name.squares.slice(-1) ?? [];
  return grade ? [{ kind: 'badge', squares, badge: GRADE_BADGES[grade] }] : [];
}

/** Marks in red what a mistake endangers, and the reply. A ring there would look like a piece. */
function lossMarks({ played, reply }: Finding): Mark[] {
  if (!played) return [];
  const marked = [...played.name.squares, ...(reply?.name.squares ?? [])];
  const squares = played.reason.squares.filter((square) => !marked.includes(square));
  return [
    { kind: 'note', squares },
    { kind: 'shape', tone: 'red', outline: 'triangle', squares: reply?.name.squares ?? [] },
  ];
}

export function plainCard(title: string, text: string): Card {
  const content = html`${heading(undefined, title)}
    <div class="sentence"><p>${text}</p></div>`;
  return { content, marks: [], spoken: text };
}

export interface Verdict {
  narrator: Narrator;
  finding: Finding & { grade: Grade };
  place: string;
  play: (advice: Advice) => void;
  /** Given if the reader may try the move again. */
  retry: (() => void) | undefined;
  /** Given while the better move is hidden, so that it can be looked for first. */
  reveal: (() => void) | undefined;
}

export function verdictCard(verdict: Verdict): Card {
  const { narrator, finding, play, retry, reveal } = verdict;
  const { t } = narrator;
  const { grade, played, remark } = finding;
  const better = reveal ? undefined : finding.better;
  const title = t(`grade.${grade}`);
  const why = (reveal ? verdictWithoutAnswer : verdictOf)(narrator, finding);
  const instead = better ? reasonOf(narrator, better) : '';
  const betterText = html`<b>${t('ui.review.better')}</b> ${instead}`;
  const content = html`${heading(grade, title, verdict.place)}
    ${sentence(narrator, why, played ?? remark, play)}
    ${better ? sentence(narrator, betterText, better, play, 'better') : nothing}
    <div class="choices">
      ${retry ? cardButton(t('ui.review.retry'), retry, reveal ? 'primary' : '') : nothing}
      ${reveal ? cardButton(t('ui.review.reveal'), reveal) : nothing}
    </div>`;
  const betterMarks: Mark[] = better ? [{ kind: 'move', squares: better.name.squares }] : [];
  const hidesLoss = reveal && finding.reveals_better;
  return {
    content,
    marks: [...(hidesLoss ? [] : lossMarks(finding)), ...betterMarks, ...gradeMarks(finding)],
    spoken: joinSentences([
      t('ui.review.graded', { grade: title, verdict: why }),
      ...(better ? [t('ui.review.better'), instead] : []),
    ]),
  };
}

export interface Line {
  narrator: Narrator;
  advice: Advice;
  labels: string[];
  /** How many of the line's moves are on the board. */
  shown: number;
  play: (advice: Advice) => void;
  leave: () => void;
}

export function lineCard({ narrator, advice, labels, shown, play, leave }: Line): Card {
  const spoken = reasonOf(narrator, advice);
  const move = (label: string, index: number) =>
    html`<li aria-current=${index === shown - 1 ? 'step' : nothing}><bdi>${label}</bdi></li>`;
  const content = html`${sentence(narrator, spoken, advice, play)}
    <ol class="line">
      ${labels.map(move)}
    </ol>
    <div class="choices">${cardButton(narrator.t('ui.review.back'), leave, 'primary')}</div>`;
  return { content, marks: [], spoken };
}

export interface RetryChoices {
  /** Given if the reader has a later mistake. */
  next: (() => void) | undefined;
  playOn: () => void;
  playOnLabel: string;
}

/** The words for the state of a retry, and the line that goes with them. */
function retryWords(narrator: Narrator, { state, mistake }: Retry): [string, Advice?] {
  const { t } = narrator;
  if (state.kind === 'judging') return [t('ui.coach.thinking')];
  if (state.kind === 'answer') return [reasonOf(narrator, mistake.better), mistake.better];
  if (!('finding' in state)) {
    const values = { name: narrator.name(mistake.seat), move: nameOf(narrator, mistake.played) };
    const isOwn = mistake.seat === readerOf(narrator);
    return [t(isOwn ? 'ui.review.task' : 'ui.review.task.for', values)];
  }
  const { finding } = state;
  return [verdictWithoutAnswer(narrator, finding), finding.played ?? finding.remark];
}

/** `isOnAttempt` is true while the board shows the position just after the attempt. */
export function retryCard(
  narrator: Narrator,
  retry: Retry,
  isOnAttempt: boolean,
  { next, playOn, playOnLabel }: RetryChoices,
): Card {
  const { t } = narrator;
  const { state } = retry;
  const { kind } = state;
  const finding = 'finding' in state ? state.finding : undefined;
  const title = t(`ui.review.attempt.${kind === 'judging' ? 'asking' : kind}`);
  const [text, advice] = retryWords(narrator, retry);
  const isSolved = kind === 'right' || kind === 'answer';
  const again = () => retry.askAgain();
  const content = html`${heading(finding?.grade, title)}
    ${sentence(narrator, text, advice, (line) => retry.playAgain(line))}
    <div class="choices">
      ${isSolved && next ? cardButton(t('ui.review.next'), next, 'primary') : nothing}
      ${finding || isSolved ? cardButton(t('ui.review.another_try'), again, isSolved ? '' : 'primary') : nothing}
      ${isSolved ? nothing : cardButton(t('ui.review.answer'), () => retry.showAnswer())}
      ${cardButton(playOnLabel, playOn)}
    </div>`;
  return {
    content,
    marks: finding && isOnAttempt ? gradeMarks(finding) : [],
    spoken: finding ? t('ui.review.graded', { grade: title, verdict: text }) : text,
  };
}
