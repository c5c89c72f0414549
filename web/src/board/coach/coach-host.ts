import type { ErrorInfo, HelpKind, Seat } from '../../engine/protocol';
import type { MenuItem } from '../../sheets/game-sheets';
import type { StudySession } from '../study/study-session';
import type { Profile } from '../../storage/profiles';
import type { TableView } from '../table-view';

/** What hints, analysis and review need of the screen. */
export interface CoachScreen {
  redraw(): void;
  /** Announces the parts to a screen reader. */
  announce(...parts: string[]): void;
  showError(error: ErrorInfo): void;
}

export interface ReviewOwner {
  profile: Profile;
  id: string;
}

/** What the coach needs of the element that shows it. */
export interface CoachHost extends CoachScreen {
  /** True if the site has turned the coach off. Then it only shows the notes of an opened game. */
  isOff?: boolean;
  /** Resolves with the view once pending changes are on the screen. */
  view(): Promise<TableView | null>;
  open(sheet: 'rules' | 'menu'): void;
  closeSheet(): void;
  /** Records that a person was helped in the game: one seat by a hint, or all by an analysis. */
  noteHelp?(kind: HelpKind, seat?: Seat): void;
  /** Stops the bots while an analysis or a review is shown. A person's clock runs on, unless `stopsClock`. */
  pauseBots?(stopsClock: boolean): void;
  /** Further items for an analysis's menu. `analysis.table` has its `chapter()` and its `path`. */
  analysisItems?(analysis: StudySession): MenuItem[];
  /** Stores an analysis as a study, and goes there. */
  keepAsStudy?: ((analysis: StudySession) => Promise<void>) | undefined;
  /** The save with which the game's review is kept. */
  reviewOwner(): ReviewOwner;
  /** The seats that the people at this screen played, if they are not the table's `own`. */
  readers?: readonly Seat[] | undefined;
  /** Starts a new game from the position after `plies` steps of this one. */
  retry(plies: number): void;
  /** The text of the button for `retry`, if that does more than the usual text says. */
  retryLabel?: string;
}
