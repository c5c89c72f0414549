#pragma once

#include "engine/api/optional_handlers.hpp"
#include "engine/formats/game_files.hpp"
#include "engine/position/typed_position.hpp"

namespace ply {

/// Ties a game's rules, bot and coach together. Each game calls it in its `game()`.
template <Game Rules, BotFor<Rules> Bot, class Coach = NoCoach>
AnyGame define_game() {
  AnyGame game{.info = Rules::info(),
               .has_chance = ChanceGame<Rules>,
               .has_solver = SolverFor<Bot, Rules>,
               .has_draw_offers = DrawingBotFor<Bot, Rules>,
               .has_coach = CoachFor<Coach, Rules>,
               .start = &TypedPosition<Rules, Bot, Coach>::start};
  if constexpr (CoachFor<Coach, Rules>) add_coach_handlers(game.handlers);
  if constexpr (SolverFor<Bot, Rules>) add_solver_handlers(game.handlers);
  return game;
}

/// The same, for a game that also reads other programs' files or speaks their protocols.
template <Game Rules, BotFor<Rules> Bot, class Coach = NoCoach>
AnyGame define_game(std::span<const FileFormat> formats, std::span<const Protocol> protocols = {}) {
  AnyGame game = define_game<Rules, Bot, Coach>();
  game.formats = formats;
  game.read_in_format = read_in_format;
  game.protocols = protocols;
  if (!formats.empty()) add_file_handlers(game.handlers);
  return game;
}

/// Adds a game's ladder, and the events that its characters react to.
inline AnyGame with_opponents(AnyGame game, const OpponentSpec& opponents) {
  game.opponents = opponents;
  return game;
}

}  // namespace ply
