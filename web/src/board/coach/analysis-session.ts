import { seatsToAct, type Advice } from '../../engine/protocol';
import type { SearchClient } from '../../engine/search-client';
import type { Game, Runtime } from '../../kit/games';
import { sleep } from '../../kit/motion';
import { tempo } from '../../storage/settings';
import type { ClientTable } from '../../table/table';
import type { Playback } from '../playback';
import type { Status } from '../status';
import { StudySession, type StudyScreen } from '../study/study-session';

const LINE_PAUSE_MS = 950;

export interface AnalysisScreen extends StudyScreen {
  leave(): void;
}

export interface AnalysisOptions {
  /** The number of the game's steps that lead to the first position shown. */
  plies: number;
  /** Without it the game's notes are shown to be read only. */
  search: SearchClient | undefined;
  /** True if the game was opened for its notes. The engine is then off at first. */
  isForNotes: boolean;
}

/** A study of a game that is not saved. It works on a copy, so it cannot touch the game. */
export class AnalysisSession extends StudySession {
  private readonly isForNotes: boolean;
  private readonly closing = new AbortController();

  constructor(
    game: Game,
    runtime: Runtime,
    original: ClientTable,
    { plies, search, isForNotes }: AnalysisOptions,
    private readonly host: AnalysisScreen,
  ) {
    // The steps leave out what was taken back. The game's dice key would reveal its future rolls.
    const chapter = { ...original.record(), entries: [...original.steps], dice: undefined };
    const path = original.steps.slice(0, plies).map(() => 0);
    super(
      game,
      runtime,
      {
        chapter,
        path,
        search,
        isEditable: search !== undefined,
        isEngineOn: !isForNotes,
        seenBy: original.own,
      },
      host,
    );
    this.isForNotes = isForNotes;
  }

  override get title(): string {
    return this.isForNotes ? super.title : this.narrator.t('ui.analysis');
  }

  override close(): void {
    this.closing.abort();
    super.close();
  }

  override amend(status: Status, playback: Playback): Status {
    const own = super.amend(status, playback);
    const buttons = own.buttons ?? [];
    const leave = {
      label: this.narrator.t('ui.back_to_game'),
      use: () => this.host.leave(),
      // Beside the game's own buttons there is no room for the words.
      ...(buttons.length > 0 && { icon: 'leave' as const }),
    };
    return { ...own, buttons: [...buttons, leave] };
  }

  /** Plays the line of a piece of advice, unless the person takes over. */
  async demonstrate(advice: Advice): Promise<void> {
    const { table, closing } = this;
    const pause = (ms: number) => sleep(ms, closing.signal).catch(() => undefined);
    this.demonstrated = advice;
    for (const [index, move] of advice.line.entries()) {
      const { snapshot } = table;
      await pause(LINE_PAUSE_MS * Math.max(tempo().pauses, 0.3) * (index === 0 ? 0.5 : 1));
      const [seat] = seatsToAct(snapshot);
      if (closing.signal.aborted || table.snapshot !== snapshot || seat === undefined) break;
      this.commands.play(seat, move);
      // Chance has acted, so the rest of the line may not fit.
      if (table.snapshot.plies !== snapshot.plies + 1) break;
    }
    await pause(LINE_PAUSE_MS);
    this.demonstrated = undefined;
    this.host.redraw();
  }
}
