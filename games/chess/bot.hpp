#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "engine/search/bot.hpp"
#include "games/chess/bot/search.hpp"
#include "games/chess/rules.hpp"

namespace ply::chess {

/// Every level runs the same search. The lower ones look less far, have whims, and overlook some of
/// the opponent's replies. The top level keeps what it has learned from move to move.
class Bot {
 public:
  static constexpr int top_level = 8;
  static constexpr std::size_t usual_table_bytes = std::size_t{16} << 20U;

  explicit Bot(const Rules& rules, std::size_t table_bytes = usual_table_bytes)
      : rules_(rules), table_bytes_(table_bytes) {}

  static std::span<const Level> levels(const Rules& rules);

  Move choose(const State& state, Seat seat, int level, Budget& budget, Random& random);

  /// If it stands worse, or if the game is long and level.
  bool accepts_draw(const State& state, Seat seat, Budget& budget);

  /// The least whim with which a game is played here: some in the first moves, so that games
  /// differ.
  static int whim_in(const Position& position);

  /// The position must have a legal move. The level narrows the eyesight of `inquiry`.
  Variation think(const State& state, int level, Budget& budget, Inquiry inquiry);

 private:
  const Rules& rules_;
  std::size_t table_bytes_;
  std::optional<Memory> memory_;
};

static_assert(DrawingBotFor<Bot, Rules>);

}  // namespace ply::chess
