import { html, nothing, type TemplateResult } from 'lit';
import type { GameReview, Moment, OpeningName, Seat, SeatTotals } from '../../engine/protocol';
import { icon } from '../../look/icons';
import type { Narrator } from '../../texts/narrator';
import { joinSentences } from '../../texts/texts';
import { readerOf } from '../coach/words';
import { GRADE_BADGES } from './grades';
import { cardButton, type Card } from './move-cards';
import { accuraciesOf, percentOf } from './review-words';

export interface Summary {
  narrator: Narrator;
  summary: GameReview;
  hasChance: boolean;
  opening: OpeningName | null;
  markOf: (seat: Seat) => TemplateResult;
  textOf: (moment: Moment) => string;
  show: (plies: number) => void;
  /** Given if the reader has a mistake to try again. */
  practise: (() => void) | undefined;
  download: () => void;
}

const COUNTS = [
  ['inaccuracy', 'inaccuracies'],
  ['mistake', 'mistakes'],
  ['blunder', 'blunders'],
] as const;

interface Column {
  head: unknown;
  cell: (totals: SeatTotals) => unknown;
}

function table({ narrator, summary, markOf }: Summary, columns: Column[]): TemplateResult {
  const nameOf = (seat: Seat) =>
    seat === readerOf(narrator) ? narrator.listedName(seat) : narrator.name(seat);
  const row = (totals: SeatTotals, seat: Seat) =>
    html`<tr>
      <th scope="row">
        <span>${markOf(seat)}<bdi title=${nameOf(seat)}>${nameOf(seat)}</bdi></span>
      </th>
      ${columns.map(({ cell }) => html`<td><bdi dir="ltr">${cell(totals)}</bdi></td>`)}
    </tr>`;
  return html`<table>
    <tr>
      <th scope="col"><span class="unseen">${narrator.t('ui.setup.players')}</span></th>
      ${columns.map(({ head }) => html`<th scope="col">${head}</th>`)}
    </tr>
    ${summary.seats.map(row)}
  </table>`;
}

function gradeTable(card: Summary): TemplateResult {
  const { t } = card.narrator;
  const accuracy: Column = {
    head: t('ui.review.accuracy'),
    cell: ({ graded, accuracy: percent }) =>
      html`<b>${graded > 0 ? t('ui.review.percent', { percent }) : '–'}</b>`,
  };
  const counts = COUNTS.map(([grade, count]): Column => {
    const name = t(`grade.${grade}`);
    const head = html`<span title=${name}>${GRADE_BADGES[grade]}</span>
      <span class="unseen">${name}</span>`;
    return { head, cell: (totals) => totals[count] };
  });
  return table(card, [accuracy, ...counts]);
}

function luckTable(card: Summary): TemplateResult {
  const { t } = card.narrator;
  const points = (outlook: number) => t('ui.review.points', { points: percentOf(outlook) });
  const columns: Column[] = [
    { head: t('ui.review.luck'), cell: ({ luck }) => points(luck) },
    { head: t('ui.review.decisions'), cell: ({ loss }) => points(-loss) },
  ];
  return html`${table(card, columns)}
    <p class="soft">${t('ui.review.totals')}</p>`;
}

export function summaryCard(card: Summary): Card {
  const { narrator, summary, opening, practise } = card;
  const { t } = narrator;
  const count = summary.mistakes.length;
  const moment = (one: Moment) =>
    html`<li>
      <button class="button plain" @click=${() => card.show(one.plies + 1)}>
        <span>${card.textOf(one)}</span>${icon('forward')}
      </button>
    </li>`;
  const content = html`<div class="totals">
      ${gradeTable(card)}
      ${practise ? cardButton(t('ui.review.practise', { count }), practise, 'primary') : nothing}
    </div>
    ${count === 0 ? html`<p>${t('ui.review.no_moments')}</p>` : nothing}
    ${opening ? html`<p class="opening soft"><bdi lang="en">${opening.eco} ${opening.name}</bdi></p>` : nothing}
    <ul class="moments">
      ${summary.moments.map(moment)}
    </ul>
    ${card.hasChance ? luckTable(card) : nothing}
    <div class="choices">${cardButton(t('ui.review.download'), card.download)}</div>`;
  const spoken = joinSentences([
    accuraciesOf(narrator, summary),
    ...summary.moments.map(card.textOf),
  ]);
  return { content, marks: [], spoken };
}
