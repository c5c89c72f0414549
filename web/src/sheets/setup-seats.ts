// The seats of the setup form, and the people who can be put in them.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { levelOf, type Participant, type Seat } from '../engine/protocol';
import type { Game } from '../kit/games';
import { characterPortrait } from '../look/cast';
import { icon } from '../look/icons';
import { portrait } from '../look/portraits';
import { localKindOf } from '../storage/last-setups';
import { isSameName, MAX_NAME_LENGTH, type Profile } from '../storage/profiles';
import type { Narrator } from '../texts/narrator';
import { playerField } from './player-field';
import { seatOf, withPersonAt, withPersonToggled } from './seating';

const PROFILE = 'profile:';

export interface Seating {
  game: Game;
  narrator: Narrator;
  seats: Participant[];
  /** The profiles that can be given a seat. A seat belongs to the profile whose name it has. */
  people: Profile[];
  setSeats: (seats: Participant[]) => void;
  /** Keeps a name while it is typed, without drawing the form again. */
  typeName: (seat: Seat, name: string) => void;
}

/** A seat's card: a portrait with the seat's piece, above `fields`. `person` is a person's picture. */
export function seatCard(
  { game, narrator, seats }: Pick<Seating, 'game' | 'narrator' | 'seats'>,
  seat: Seat,
  person: number | null,
  fields: TemplateResult,
): TemplateResult {
  const isBot = levelOf(seats[seat] ?? { player: '' }) > 0;
  const character = narrator.character(seat);
  const face = character ? characterPortrait(character) : icon('bot');
  const partners = narrator.partners(seat);
  return html`<div class="seat-row paper">
    <span class="seat-face">
      ${isBot ? face : portrait(person)}
      <span class="mark">${game.ui.pieceIcon(narrator.seatCode(seat))}</span>
    </span>
    ${fields} ${partners ? html`<span class="seat-partners soft">${partners}</span>` : nothing}
  </div>`;
}

/** Enter goes on to the next person who has no name, and only then starts the game. */
function focusNextName(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.isComposing) return;
  const field = event.target as HTMLInputElement;
  const fields = [...(field.form?.querySelectorAll<HTMLInputElement>('.seat-name') ?? [])];
  const later = fields.slice(fields.indexOf(field) + 1);
  const next = later.find((one) => one.matches('.asks') && one.value === '');
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** A seat at this screen, with a field for its name. */
export function localSeat(seating: Seating, seat: Seat): TemplateResult {
  const { narrator, seats, people, setSeats, typeName } = seating;
  const { t } = narrator;
  const { player, name = '' } = seats[seat] ?? { player: 'human' };
  const seatName = t(`seat.${narrator.seatCode(seat)}`);
  const isPerson = player === 'human';
  const isTogether = localKindOf(seats) === 'together';
  const owner = people.find((one) => isPerson && one.name && isSameName(one.name, name));
  const listed = people.length > 1 ? people.filter((one) => one.name) : [];
  const choices = Object.fromEntries(listed.map((one) => [PROFILE + one.id, one.name]));
  const choose = (chosen: Participant) => {
    const person = choices[chosen.player];
    const participant = { ...seats[seat], ...chosen, name: owner ? '' : name };
    setSeats(person ? withPersonAt(seats, seat, person) : seats.with(seat, participant));
  };
  const typed = (event: Event) => (event.target as HTMLInputElement).value;
  const rename = (event: Event) =>
    setSeats(seats.with(seat, { ...seats[seat], player, name: typed(event).trim() }));
  const fields = html`<input
      class="seat-name ${isPerson && isTogether ? 'asks' : ''}"
      dir="auto"
      aria-label=${t('ui.setup.name', { seat: seatName })}
      placeholder=${isPerson && isTogether ? t('ui.setup.type_name') : narrator.fullName(seat)}
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="off"
      autocapitalize="words"
      .value=${live(name)}
      @input=${(event: Event) => typeName(seat, typed(event))}
      @change=${rename}
      @keydown=${focusNextName}
    />
    ${playerField(
      narrator,
      seating.game.info.ladder,
      seat,
      { ...choices, human: t('ui.person') },
      owner && listed.includes(owner) ? PROFILE + owner.id : player,
      choose,
      t('ui.person'),
    )}`;
  // A person who plays alone is the device's only profile, whatever name the seat has.
  const alone = !isTogether && people.length === 1 ? people[0] : undefined;
  return seatCard(seating, seat, (owner ?? alone)?.picture ?? null, fields);
}

/** A button for each person of this device, which gives them a seat or frees it. */
export function peopleField({ game, narrator: { t }, seats, people, setSeats }: Seating) {
  if (people.length === 0) return nothing;
  const named = people.filter(({ name }) => name);
  if (named.length === 0) return html`<p class="soft">${t('ui.setup.remembered')}</p>`;
  const chip = ({ name, picture }: Profile) =>
    html`<button
      type="button"
      class="button person-chip"
      aria-pressed=${seatOf(seats, name) >= 0}
      @click=${() => setSeats(withPersonToggled(seats, name, game.info.seats))}
    >
      ${portrait(picture)}<bdi>${name}</bdi>${icon('tick')}
    </button>`;
  return html`<fieldset>
    <legend>${t('ui.setup.people')}</legend>
    <div class="chips">${named.map(chip)}</div>
  </fieldset>`;
}
