import { tumble, type SoundName, type Motion, type Seat } from '@plyboard/kit';
import type { Event, View } from '@plyboard/types/estates';

/** Milliseconds. A bot's routine turn is brisker than a person's. */
const STEP_MS = { person: 120, bot: 65 };
const FLIGHT_MS = 450;
const CARD_MS = 1100;
const CARD_MS_PER_LETTER = 16;

/** Events that sound, and for how long the table dwells on them. */
const ACCENTS: Record<string, [SoundName, number]> = {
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

export interface Stage extends ParentNode {
  requestUpdate(): void;
  narrator: { isPerson(seat: Seat): boolean };
}

/** What the board draws while a step is being shown, over the position that the step began in. */
export class Showing {
  /** The events of the step that have happened so far. */
  events: Event[] = [];
  places = new Map<Seat, number>();
  isFlying = false;
  dice: View['dice'] = null;
  card: View['card'] = null;

  constructor(private readonly stage: Stage) {}

  async show(event: Event, motion: Motion): Promise<void> {
    if ('first' in event) await this.throwDice([event.first, event.second], motion);
    if ('path' in event) await this.move(event, motion);
    this.events.push(event);
    this.stage.requestUpdate();
    if ('deck' in event) await this.turnUp(event, motion);

    const accent = ACCENTS[event.type];
    if (!accent) return;
    motion.sound(accent[0]);
    await motion.pause(accent[1]);
  }

  private async throwDice(dice: NonNullable<View['dice']>, motion: Motion): Promise<void> {
    await tumble(this.stage.querySelectorAll('.est-dice .die'), motion, (face) => {
      this.dice = [face, this.dice?.[0] ?? face];
      this.stage.requestUpdate();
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
    const usual = STEP_MS[this.stage.narrator.isPerson(seat) ? 'person' : 'bot'];
    const pace = this.isFlying ? FLIGHT_MS : usual * Math.min(1, 12 / path.length);
    for (const place of this.isFlying ? [space] : path) {
      this.places.set(seat, place);
      this.stage.requestUpdate();
      await motion.travel(pace);
      if (place === space || pace > STEP_MS.bot) motion.sound('step');
    }
  }

  private async turnUp(card: NonNullable<View['card']>, motion: Motion): Promise<void> {
    this.card = card;
    motion.sound('pen');
    await motion.pause(CARD_MS + card.text.length * CARD_MS_PER_LETTER);
    this.card = null;
    this.stage.requestUpdate();
  }
}
