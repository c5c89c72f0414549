// The helper's question in the status line, and its items in the menu.

import type { Status } from '../../board/status';
import {
  peopleOf,
  type Blunder,
  type MatchSetup,
  type Participant,
  type Seat,
} from '../../engine/protocol';
import type { MenuItem } from '../../sheets/game-sheets';
import { localKindOf } from '../../storage/last-setups';
import type { HelpedTable } from '../../table/helped-table';
import { Narrator } from '../../texts/narrator';
import type { Texts } from '../../texts/texts';
import { lastMatch, rememberMatch } from './first-setup';
import type { LocalContext } from './local-session';

/** A game may have words of its own for the reply that a move allows, or for what it misses. */
function riskOf(narrator: Narrator, { risk, moves = 0, reply, missed }: Blunder): string {
  const own = [`risk.reply.${reply?.code ?? ''}`, `risk.missed.${missed ?? ''}`];
  const key = own.find((one) => narrator.texts.has(one)) ?? `risk.${risk}`;
  return narrator.t(key, { ...narrator.valuesOf(reply ?? {}), moves });
}

/** Returns the status line that asks "are you sure?", or undefined if nobody is being asked. */
export function helperQuestion(
  texts: Texts,
  table: HelpedTable,
  { seat }: Status,
  attempt: (change: () => void, announcement?: string) => void,
): Status | undefined {
  const { t } = texts;
  if (!table.question) return undefined;
  const takeBack = () => attempt(() => table.takeBackTrial(), t('ui.undo.done'));
  const narrator = new Narrator(texts, table.setup, table.own);
  // Among several people, the question names the one whom its "you" means.
  const asked = table.steps.at(-1)?.actor;
  const isNamed = narrator.you === null && typeof asked === 'number';
  return {
    seat,
    headline: isNamed
      ? t('ui.helper.question.for', { name: narrator.name(asked) })
      : t('ui.helper.question'),
    detail: riskOf(narrator, table.question),
    buttons: [
      { label: t('ui.helper.take_back'), use: takeBack, isPrimary: true },
      { label: t('ui.helper.play'), use: () => attempt(() => table.playTrial()) },
    ],
    isQuestion: true,
    isUrgent: true,
    isAnnounced: true,
  };
}

/** One item for each person who is still playing. `done` gets a sentence that says what changed. */
export function helperItems(
  texts: Texts,
  table: HelpedTable,
  done: (seat: Seat, text: string) => void,
): MenuItem[] {
  const { t } = texts;
  const { setup, own, snapshot } = table;
  if (!table.hasHelper || table.isReadOnly || snapshot.result) return [];
  const narrator = new Narrator(texts, setup, own);
  return own
    .filter((seat) => snapshot.playing.includes(seat))
    .map((seat) => {
      const state = setup.seats[seat]?.helper ? 'off' : 'on';
      const name = narrator.name(seat);
      const use = () => {
        table.setHelper(seat, state === 'on');
        done(seat, t(`ui.helper.${state}.done`));
      };
      const label = t(`ui.helper.${state}${seat === narrator.you ? '' : '.for'}`, { name });
      return { icon: 'helper', label, use };
    });
}

/** Puts a person's choice into the last setup of this kind, or stores these seats if there is none. */
export function rememberHelper(context: LocalContext, { seats }: MatchSetup, seat: Seat): void {
  const { game } = context;
  const last = lastMatch(context, localKindOf(seats)) ?? {
    ...game.quick,
    game: game.info.id,
    seats,
  };
  const lastSeats = last.seats as Participant[];
  const { name, helper } = seats[seat] ?? {};
  const people = peopleOf({ seats: lastSeats });
  const namesakes = people.filter(
    (at) => people.length === 1 || (lastSeats[at]?.name ?? '') === (name ?? ''),
  );
  const own = namesakes.length === 1 ? namesakes[0] : namesakes.find((at) => at === seat);
  const changed = lastSeats.map((one, at) => (at === own ? { ...one, helper } : one));
  rememberMatch(context, { ...last, seats: changed });
}
