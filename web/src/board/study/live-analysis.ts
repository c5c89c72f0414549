import { errorInfoOf } from '../../engine/errors';
import {
  seatsToAct,
  type Advice,
  type Analysis,
  type MatchRecord,
  type OpeningName,
  type Position,
} from '../../engine/protocol';
import type { SearchClient } from '../../engine/search-client';
import type { Runtime } from '../../kit/games';
import { sleep } from '../../kit/motion';
import type { ClientTable } from '../../table/table';
import type { CoachScreen } from '../coach/coach-host';
import { lineLabels, stepsOfLine } from '../coach/lines';
import { openingOf } from '../coach/opening';
import { recordUpTo } from '../coach/records';
import { nameOf, reasonOf } from '../coach/words';
import type { NodeWords } from './node-words';

export const SHOWN_LINES = 3;
const MAX_LINE_PLIES = 8;
/** Somebody who steps through a game quickly starts no search. */
const SETTLE_MS = 120;

/** One of the best moves, and the labels of the moves that are expected after it. */
export interface EngineLine {
  advice: Advice;
  name: string;
  continuation: string[];
}

/** The coach's ever deeper analysis of the position on the board, and the name of its opening. */
export class LiveAnalysis {
  analysis: Analysis | undefined;
  lines: EngineLine[] = [];
  /** The best move of the latest position that had one. The bar rests there during a new search. */
  latest: Advice | undefined;
  opening: OpeningName | null = null;

  private position: Position | null = null;
  private searching: AbortController | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly search: SearchClient,
    private readonly table: ClientTable,
    private readonly words: NodeWords,
    private readonly screen: CoachScreen,
  ) {}

  get isDeepening(): boolean {
    return this.searching !== undefined;
  }

  /** Analyses the position from now on. Null stops the search. */
  follow(position: Position | null): void {
    if (position === this.position) return;
    this.searching?.abort();
    this.position = position;
    this.analysis = undefined;
    this.lines = [];
    this.searching = position ? new AbortController() : undefined;
    if (position && this.searching) void this.run(position, this.searching.signal);
  }

  private async run(position: Position, signal: AbortSignal): Promise<void> {
    try {
      await sleep(SETTLE_MS, signal);
      const record = recordUpTo(this.table, position.plies);
      void this.nameOpening(record, signal);
      if (seatsToAct(position).length > 0) await this.deepen(record, signal);
    } catch (thrown) {
      if (!signal.aborted) this.screen.showError(errorInfoOf(thrown));
    }
    if (signal.aborted) return;
    this.searching = undefined;
    this.screen.redraw();
  }

  private async nameOpening(record: MatchRecord, signal: AbortSignal): Promise<void> {
    const { position } = this;
    const opening = await openingOf(this.words.ui, this.runtime.engine, record);
    if (signal.aborted || position !== this.position || opening?.name === this.opening?.name)
      return;
    this.opening = opening;
    this.screen.redraw();
  }

  private async deepen(record: MatchRecord, signal: AbortSignal): Promise<void> {
    for await (const analysis of this.search.analyse(record, signal)) {
      signal.throwIfAborted();
      const [best] = analysis.moves;
      if (best && best.move !== this.analysis?.moves[0]?.move)
        this.screen.announce(reasonOf(this.words.narrator, best));
      this.analysis = analysis;
      this.latest = best;
      this.lines = analysis.moves.slice(0, SHOWN_LINES).map((one) => this.lineOf(record, one));
      this.screen.redraw();
    }
  }

  private lineOf(record: MatchRecord, advice: Advice): EngineLine {
    const { ui, narrator } = this.words;
    const steps = stepsOfLine(this.runtime.engine, record, advice.line.slice(0, MAX_LINE_PLIES));
    const continuation = lineLabels(ui, narrator, steps).slice(1);
    return { advice, name: nameOf(narrator, advice), continuation };
  }
}
