import { seatsToAct, winnerOf, type Position, type Seat } from '../engine/protocol';
import type { Action, GameUi } from '../kit/game-ui';
import type { Table } from '../table/table';
import type { Narrator } from '../texts/narrator';
import type { Playback } from './playback';

/** The status line: whose turn it is, or how the game ended and why. */
export interface Status {
  seat: Seat | null;
  headline: string;
  detail: string;
  /** No person has anything left to do but watch. */
  isSkippable?: boolean;
  actions?: Action[];
  /** An earlier position is shown, and play could go on from it. */
  isResumable?: boolean;
}

export function isLeftToBots({ playing, result }: Position, narrator: Narrator): boolean {
  return !result && !playing.some((seat) => narrator.isPerson(seat));
}

/** While chance acts, it is still the turn of whoever set it going. */
function seatOnTurn({ steps }: Table, { position }: Playback): Seat | null {
  if (position.turn !== 'chance') return seatsToAct(position)[0] ?? null;
  const actor = steps.slice(0, position.plies).findLast((step) => step.actor !== 'chance')?.actor;
  return typeof actor === 'number' ? actor : null;
}

export function statusOf(table: Table, playback: Playback, ui: GameUi, narrator: Narrator): Status {
  const { t } = narrator;
  const { position } = playback;
  const { result } = position;
  if (result) {
    const seat = winnerOf(result);
    return { seat, headline: narrator.outcome(result), detail: narrator.reason(result) };
  }

  const seat = seatOnTurn(table, playback);
  if (!playback.reviewed && isLeftToBots(position, narrator)) {
    return {
      seat,
      headline: t('ui.status.watching'),
      detail: t('ui.status.bots_only'),
      isSkippable: true,
    };
  }
  if (seat === null) return { seat, headline: t('ui.status.chance'), detail: '' };
  const name = narrator.name(seat);
  if (playback.reviewed) {
    return {
      seat,
      headline: t('ui.status.earlier'),
      detail: t('ui.status.to_move', { name }),
      isResumable: true,
    };
  }
  const headline = seat === narrator.you ? t('ui.status.your_turn') : t('ui.status.turn', { name });
  if (!narrator.isPerson(seat)) return { seat, headline, detail: t('ui.status.computer') };
  if (!playback.isLive || table.actors.length === 0) return { seat, headline, detail: '' };
  const actions = ui.actions?.(position, narrator) ?? [];
  return { seat, headline, detail: ui.prompt(position, narrator), actions };
}
