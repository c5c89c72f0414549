// The position and the choices in words.

import type { Narrator, Step } from '@plyboard/kit';
import type { ChoiceView, Event, View } from '@plyboard/types/ludo';
import { FINISH, LAST_TRACK_STEP, YARD } from './geometry';

export function placeText(step: number, { t }: Narrator): string {
  if (step === YARD) return t('ui.place.yard');
  if (step === FINISH) return t('ui.place.finish');
  return t(step > LAST_TRACK_STEP ? 'ui.place.column' : 'ui.place.track', { step });
}

/** What a choice does, in a word. */
export function choiceKind({ from, to, victims, is_safe }: ChoiceView): string {
  if (victims.length > 0) return 'capture';
  if (from === YARD) return 'enter';
  if (to === FINISH) return 'finish';
  return is_safe ? 'safe' : 'move';
}

export function choiceText(choice: ChoiceView, narrator: Narrator): string {
  const { token, from, to, victims } = choice;
  const victim = victims[0] === undefined ? '' : narrator.name(victims[0]);
  const route = narrator.t(from === YARD ? 'ui.route.enter' : 'ui.route', { token, from, to });
  return narrator.t(`ui.choice.${choiceKind(choice)}.spoken`, { route, victim });
}

/** One sentence for each seat, for screen readers. */
export function seatTexts({ seats }: View, narrator: Narrator): string[] {
  return seats.map(({ tokens }, seat) => {
    const places = tokens.map((step, index) =>
      narrator.t('ui.token_at', { token: index + 1, place: placeText(step, narrator) }),
    );
    return narrator.t('ui.seat_tokens', {
      name: narrator.name(seat),
      tokens: narrator.texts.conjoin(places, 'unit'),
    });
  });
}

/** A roll is listed with the move that it led to, or alone if it led to none. */
export function moveRow({ actor, events }: Step<Event>, { t }: Narrator) {
  const captures = events.filter(({ type }) => type === 'captured').length;
  const isHome = events.some(({ type }) => type === 'token_finished');
  for (const event of events) {
    // A token's event names its owner, whose partner may have made the move.
    const seat = actor === 'chance' ? event.seat : actor;
    switch (event.type) {
      case 'no_move':
        return { seat, text: t('ui.listing.no_move', { die: event.die }) };
      case 'third_six':
        return { seat, text: t('ui.listing.third_six') };
      case 'entered':
        return { seat, text: t('ui.listing.entered', { die: event.die, captures }) };
      case 'moved': {
        const { die, from, to } = event;
        const key = isHome ? 'ui.listing.finished' : 'ui.listing.moved';
        return { seat, text: t(key, { die, from, to, captures }) };
      }
    }
  }
  return null;
}
