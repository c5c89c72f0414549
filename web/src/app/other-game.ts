// Play something else, at one screen.

import { html } from 'lit';
import { eveningScore } from '../board/evening-score';
import { address } from '../board/routes';
import type { Engine } from '../engine/engine';
import type { Lineup, NewMatch, Round } from '../engine/protocol';
import { newDiceKey } from '../engine/dice';
import type { SheetContent } from '../kit/board';
import { loadRuntime, otherGamesFor, type Game } from '../kit/games';
import { lastMatch } from '../modes/local/first-setup';
import type { LocalContext, LocalSession } from '../modes/local/local-session';
import { optionsSeed, startRound } from '../modes/local/starting';
import '../sheets/game-chooser';
import { localKindOf } from '../storage/last-setups';
import { Narrator } from '../texts/narrator';

function seatAt(engine: Engine, usual: NewMatch, lineup: Lineup, seed: number): Round {
  const { match } = engine.ask('create', usual);
  try {
    return engine.ask('next_game', { match, lineup, seed });
  } finally {
    engine.ask('close', { match });
  }
}

/** Saves the first round of `game` for the players of `earlier`, and goes to its table. */
async function goOn(
  context: LocalContext,
  earlier: LocalSession,
  game: Game,
  isOpen: () => boolean,
) {
  const { id } = game.info;
  const runtime = await loadRuntime(id);
  if (!isOpen()) return;
  // The new session only writes the save, which the new game's board then resumes.
  const saveLocator = { find: () => Promise.resolve(undefined), remember: () => undefined };
  const next = { ...context, game, runtime, saveLocator };
  const { lineup } = earlier;
  const usual = lastMatch(next, localKindOf(lineup.seats)) ?? lastMatch(next);
  const dice = newDiceKey();
  const round = seatAt(
    runtime.engine,
    usual ?? { ...game.quick, game: id },
    lineup,
    optionsSeed(dice),
  );
  earlier.beginEvening();
  const session = startRound(next, earlier, round, dice);
  session.close();
  location.assign(address({ page: 'play', game: id, saveId: session.key.id }));
}

/** `isOpen` says whether the sheet is still shown. */
export function otherGameSheet(
  context: LocalContext,
  session: LocalSession,
  isOpen: () => boolean,
): SheetContent {
  const { game } = context;
  const { setup, own } = session.table;
  const body = html`<ply-game-chooser
    .texts=${game.texts}
    .offered=${otherGamesFor(own.length, game.info.id)}
    .score=${eveningScore(new Narrator(game.texts, setup, own), session.lineup.score)}
    .choose=${(chosen: Game) => goOn(context, session, chosen, isOpen)}
  ></ply-game-chooser>`;
  return { title: game.texts.t('ui.other_game'), body };
}
