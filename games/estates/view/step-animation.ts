import { tumble, type SoundName, type Motion, type Seat } from '@plyboard/kit';
import type { Event, View } from '@plyboard/types/estates';

/** Milliseconds for a token to cross one space. A bot's token walks faster. */
const STEP_MS = { person: 120, bot: 65 };
const FLIGHT_MS = 450;
const CARD_MS = 1100;
const CARD_MS_PER_LETTER = 16;

/** The sound of each event that has one, and the pause after it in milliseconds. */
const EVENT_SOUNDS: Record<string, [SoundName, number]> = {
  salary: ['gain', 0],
  collected: ['gain', 250],
  won_pot: ['gain', 500],
  paid_rent: ['pay', 550],
  paid_tax: ['pay', 400],
  paid_fine: ['pay', 200],
  paid_card: ['pay', 250],
  paid_player: ['pay', 200],
  bought: ['place', 0],
  won_auction: ['place', 500],
  built_house: ['place', 0],
  built_hotel: ['gain', 0],
  mortgaged: ['pay', 0],
  lifted: ['place', 0],
  bid: ['step', 0],
  group_completed: ['gain', 500],
  traded: ['gain', 900],
  offered: ['pen', 450],
  countered: ['pen', 450],
  in_debt: ['miss', 450],
  offer_declined: ['miss', 600],
  bankrupt_to_player: ['lose', 1200],
  bankrupt_to_bank: ['lose', 1200],
};

export interface AnimationHost extends ParentNode {
  requestUpdate(): void;
  narrator: { isPerson(seat: Seat): boolean };
}

/** The state of a step's animation, which the board draws over the position before that step. */
export class StepAnimation {
  /** The events of the step that have happened so far. */
  events: Event[] = [];
  places = new Map<Seat, number>();
  isFlying = false;
  dice: View['dice'] = null;
  card: View['card'] = null;

  constructor(private readonly host: AnimationHost) {}

  async show(event: Event, motion: Motion): Promise<void> {
    if ('first' in event) await this.throwDice([event.first, event.second], motion);
    if ('path' in event) await this.move(event, motion);
    this.events.push(event);
    this.host.requestUpdate();
    if ('deck' in event) await this.revealCard(event, motion);

    const effect = EVENT_SOUNDS[event.type];
    if (!effect) return;
    motion.sound(effect[0]);
    await motion.pause(effect[1]);
  }

  private async throwDice(dice: NonNullable<View['dice']>, motion: Motion): Promise<void> {
    await tumble(this.host.querySelectorAll('.est-dice .die'), motion, (face) => {
      this.dice = [face, this.dice?.[0] ?? face];
      this.host.requestUpdate();
    });
    this.dice = dice;
  }

  private async move(
    move: { seat: Seat; space: number; path: number[] },
    motion: Motion,
  ): Promise<void> {
    const { seat, space, path } = move;
    this.isFlying = path.length === 0;
    if (this.isFlying) motion.sound('capture');
    // A card can send a token most of the way round, which should not take much longer.
    const usual = STEP_MS[this.host.narrator.isPerson(seat) ? 'person' : 'bot'];
    const pace = this.isFlying ? FLIGHT_MS : usual * Math.min(1, 12 / path.length);
    for (const place of this.isFlying ? [space] : path) {
      this.places.set(seat, place);
      this.host.requestUpdate();
      await motion.travel(pace);
      if (place === space || pace > STEP_MS.bot) motion.sound('step');
    }
  }

  private async revealCard(card: NonNullable<View['card']>, motion: Motion): Promise<void> {
    this.card = card;
    motion.sound('pen');
    await motion.pause(CARD_MS + card.text.length * CARD_MS_PER_LETTER);
    this.card = null;
    this.host.requestUpdate();
  }
}
