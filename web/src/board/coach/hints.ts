import type { Coaching } from '../table-view';
import type { Advice } from '../../engine/protocol';
import type { Bots } from '../../engine/bots';
import { seatsToAct, type Position } from '../../engine/protocol';
import { errorInfoOf } from '../../engine/errors';
import type { Table } from '../../table/table';
import type { Narrator } from '../../texts/narrator';
import { hintCard, marksOf } from './cards';
import { recordUpTo } from './records';
import type { Stage } from './coach-host';
import { reasonOf, standingOf } from './words';

/** The hint for the position on the board. It goes when that does. */
export class Hints {
  private asked: { position: Position; advice?: Advice; asking: AbortController } | undefined;

  constructor(
    private readonly thinker: Bots,
    private readonly stage: Stage,
  ) {}

  static canAsk({ actors, snapshot }: Table): boolean {
    return actors.some((actor) => actor === seatsToAct(snapshot)[0]);
  }

  async ask(table: Table, narrator: Narrator): Promise<void> {
    const position = table.snapshot;
    if (this.asked?.position === position) return;
    this.drop();
    const asked: typeof this.asked = { position, asking: new AbortController() };
    const { signal } = asked.asking;
    this.asked = asked;
    this.stage.redraw();
    try {
      const record = recordUpTo(table, position.plies);
      const advice = await this.thinker.ask('hint', record, {}, signal);
      asked.advice = advice;
      this.stage.say(reasonOf(narrator, advice), `${standingOf(narrator, advice)}.`);
    } catch (thrown) {
      if (signal.aborted) return;
      this.drop();
      this.stage.complain(errorInfoOf(thrown));
    }
    this.stage.redraw();
  }

  drop(): void {
    this.asked?.asking.abort();
    this.asked = undefined;
  }

  /** `position` is null while the board is between two. */
  coaching(
    position: Position | null,
    narrator: Narrator,
    show: (advice: Advice) => void,
  ): Coaching | undefined {
    if (this.asked?.position !== position) this.drop();
    if (!this.asked) return undefined;
    const { advice } = this.asked;
    const close = () => {
      this.drop();
      this.stage.redraw();
    };
    const card = hintCard(narrator, advice, { show: () => advice && show(advice), close });
    return { card, marks: advice ? marksOf(advice) : [] };
  }
}
