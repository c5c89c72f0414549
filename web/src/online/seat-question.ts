// Asks which profile a seat from a link is for.

import { html, type TemplateResult } from 'lit';
import { confirmButton } from '../kit/confirm';
import { address } from '../board/routes';
import {
  currentProfile,
  guestHasData,
  profileNamed,
  startAs,
  startGuest,
  switchProfile,
} from '../storage/profiles';
import type { Texts } from '../texts/texts';
import { checkNoOtherSeat, giveSeat, type CarriedSeat } from './seat-link';

/** Opens the profile of the seat's person, or a new one, and gives it the seat. */
function giveToOwner(seat: CarriedSeat): void {
  const namesake = seat.name === '' ? undefined : profileNamed(seat.name);
  if (namesake) {
    checkNoOtherSeat(namesake, seat.id, seat.membership);
    switchProfile(namesake.id);
  } else if (seat.name === '') startGuest();
  else startAs(seat.name);
  giveSeat(currentProfile(), seat);
}

/** `answer` is called with the work that the person has chosen, which may throw a CodedError. */
export function seatQuestion(
  { t }: Texts,
  seat: CarriedSeat,
  answer: (work: () => void) => void,
): TemplateResult {
  const profile = currentProfile();
  const { name } = seat;
  const earlier = profile.name || t(profile.isGuest ? 'ui.profile.guest' : 'ui.profile.unnamed');
  const switchButton = (use: () => void) =>
    html`<button class="button primary" @click=${use}>
      ${name ? t('ui.online.name.switch', { name }) : t('ui.seat.as_guest')}
    </button>`;
  const act = () => answer(() => giveToOwner(seat));
  const question = t('ui.profile.guest.question');
  return html`<div class="error-card paper" role="group" aria-labelledby="seat-question">
    <h2 id="seat-question">${t('ui.seat.whose')}</h2>
    <p>${t(name ? 'ui.seat.whose.named' : 'ui.seat.whose.unnamed', { name, earlier })}</p>
    ${guestHasData() ? confirmButton(t, { question, button: switchButton, act }) : switchButton(act)}
    <button class="button" @click=${() => answer(() => giveSeat(profile, seat))}>
      ${t('ui.seat.mine', { name: earlier })}
    </button>
    <a class="button" href=${address({ page: 'gallery' })}>${t('ui.home')}</a>
  </div>`;
}
