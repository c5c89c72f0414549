import { html, nothing, type TemplateResult } from 'lit';
import type { Seat } from '../engine/protocol';
import { seatIcon, type GameUi } from '../kit/game-ui';
import { portrait } from '../look/portraits';
import type { Profile } from '../storage/profiles';
import type { Narrator } from '../texts/narrator';
import { lazyPortrait } from './lazy-portrait';

/** Who plays a game in a list, and how each of them stands. `profileOf` knows this device's people. */
export function cardPlayers(
  ui: GameUi,
  narrator: Narrator,
  view: unknown,
  profileOf: (seat: Seat) => Profile | undefined,
): TemplateResult {
  const player = (seat: Seat) => {
    const { score, standing, captures } = ui.seatStatus?.(view, seat, narrator) ?? {};
    const profile = profileOf(seat);
    const character = narrator.character(seat);
    const piece = seatIcon(ui, narrator, view, seat);
    const person = profile?.isGuest === false ? portrait(profile.picture) : piece;
    const figure =
      score ?? standing ?? (captures?.lead ? `\u2066+${captures.lead}\u2069` : undefined);
    return html`<span>
      <span class="mark">${character ? lazyPortrait(character, piece) : person}</span>
      <span class="words"
        ><bdi>${narrator.listedName(seat)}</bdi>
        ${figure ? html`<span>${figure}</span>` : nothing}</span
      >
    </span>`;
  };
  return html`<span class="card-players"
    >${narrator.setup.seats.map((_, seat) => player(seat))}</span
  >`;
}
