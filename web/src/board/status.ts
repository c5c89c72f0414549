import { seatsToAct, winnerOf, type Seat } from '../engine/protocol';
import type { GameUi } from '../kit/game-ui';
import type { IconName } from '../look/icons';
import type { Table } from '../table/table';
import type { Narrator } from '../texts/narrator';
import type { Playback } from './playback';

/** A button in the status line. */
export interface Offer {
  label: string;
  accept: () => void;
  title?: string;
  isPrimary?: boolean;
  /** Stands for the label where there is little room. */
  icon?: IconName;
}

/** The status line: whose turn it is, or how the game ended and why. */
export interface Status {
  seat: Seat | null;
  headline: string;
  detail: string;
  offers?: Offer[];
  /** The result has been shown. */
  isEnded?: boolean;
  /** The detail stands out. */
  isUrgent?: boolean;
  /** A screen reader is told of it as soon as it comes, whoever is to move. */
  isNews?: boolean;
}

/** While chance acts, it is still the turn of whoever set it going. */
function seatOnTurn({ steps }: Table, { position }: Playback): Seat | null {
  if (position.turn !== 'chance') return seatsToAct(position)[0] ?? null;
  const actor = steps.slice(0, position.plies).findLast((step) => step.actor !== 'chance')?.actor;
  return typeof actor === 'number' ? actor : null;
}

/** As far as it follows from the match alone. */
export function statusOf(
  table: Table,
  playback: Playback,
  ui: GameUi,
  narrator: Narrator,
  play: (move: string) => void,
): Status {
  const { t } = narrator;
  const { position } = playback;
  const { result } = position;
  if (result) {
    return {
      seat: winnerOf(result),
      headline: narrator.outcome(result),
      detail: narrator.reason(result),
      isEnded: playback.isResultShown,
    };
  }

  const seat = seatOnTurn(table, playback);
  if (seat === null) return { seat, headline: t('ui.status.chance'), detail: '' };
  const name = narrator.name(seat);
  if (playback.reviewed) {
    return { seat, headline: t('ui.status.earlier'), detail: t('ui.status.to_move', { name }) };
  }
  const headline = narrator.turn([seat]);
  if (!narrator.isPerson(seat)) return { seat, headline, detail: t('ui.status.computer') };
  if (!playback.isLive || table.actors.length === 0) return { seat, headline, detail: '' };
  const offers = (ui.actions?.(position, narrator) ?? []).map(({ move, label }) => ({
    label,
    accept: () => play(move),
  }));
  return { seat, headline, detail: ui.prompt(position, narrator), offers };
}
