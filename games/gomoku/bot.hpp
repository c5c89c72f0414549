#pragma once

#include <cstddef>
#include <span>

#include "engine/search/bot.hpp"
#include "games/gomoku/bot/search.hpp"
#include "games/gomoku/rules.hpp"

namespace ply::gomoku {

/// The two lowest levels play at a glance. The others search, each further and with a better eye
/// than the one below. The top level keeps its table from move to move.
class Bot {
 public:
  static constexpr std::size_t usual_table_bytes = std::size_t{32} << 20U;

  /// The table starts small, and while it doubles it takes half as much again as `table_bytes`.
  explicit Bot(const Rules& rules, std::size_t table_bytes = usual_table_bytes);

  static std::span<const Level> levels(const Rules& rules);

  Move choose(const State& state, Seat seat, int level, Budget& budget, Random& random);

  /// Takes a text in the form of data/weights.txt. The bot forgets its earlier searches.
  Expected<void> load_weights(std::string_view text);

  /// Keeps the top level's main search within so many plies.
  void limit_plies(int plies) { most_plies_ = plies; }

  /// The best stone that a search finds, and its worth. The point is `no_point` if it finds none.
  Verdict think(const State& state, int level, Budget& budget, Random& random);

 private:
  Move choose_stone(const State& state, int level, Budget& budget, Random& random);

  const Rules& rules_;
  Knowledge knowledge_;
  std::size_t table_entries_;
  Table table_;
  int most_plies_ = Eyesight{}.plies;
};

static_assert(WeightedBotFor<Bot, Rules>);

}  // namespace ply::gomoku
