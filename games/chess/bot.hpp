#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "engine/search/bot.hpp"
#include "engine/search/parallel_runner.hpp"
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
      : rules_(rules), table_(table_bytes) {}

  static std::span<const Level> levels(const Rules& rules);

  Move choose(const State& state, Seat seat, int level, Budget& budget, Random& random);

  /// If it stands worse, or if the game is long and level.
  bool accepts_draw(const State& state, Seat seat, Budget& budget);

  /// Takes the text of either data/weights.txt or data/network.txt, and replaces that half of this
  /// bot's evaluation. The bot forgets its earlier searches.
  Expected<void> load_weights(std::string_view text);

  /// The least whim with which a game is played here: some in the first moves, so that games
  /// differ.
  static int whim_in(const Position& position);

  /// The position must have a legal move. The level narrows the eyesight of `inquiry`.
  Variation think(const State& state, int level, Budget& budget, Inquiry inquiry);

  /// The top level on several threads, which search the same position and share only the table.
  /// The first keeps to `budget` and answers `inquiry`; the others work until it has finished.
  Variation think_together(const State& state, Budget& budget, Inquiry inquiry, int threads,
                           ParallelRunner run_in_parallel);

  /// Takes the memory of the top level now, rather than in its first search.
  void reserve(int threads);

  /// What the top level has learned.
  const Table& table() const { return table_; }

  /// What the other threads have searched in the latest `think_together`.
  std::int64_t helpers_nodes() const { return helpers_nodes_.load(std::memory_order_relaxed); }

 private:
  const Knowledge& knowledge() const { return loaded_ ? *loaded_ : Knowledge::shipped(); }
  void add_threads(int threads);
  /// Keeps nothing for the next move. The level sets only the size of the table.
  Variation search_afresh(const State& state, int level, Budget& budget, Inquiry inquiry) const;

  const Rules& rules_;
  std::optional<Knowledge> loaded_;  ///< Set by `load_weights`.
  Table table_;
  std::vector<Memory> memories_;  ///< One for each thread.
  std::atomic<std::int64_t> helpers_nodes_ = 0;
};

static_assert(DrawingBotFor<Bot, Rules> && WeightedBotFor<Bot, Rules>);

}  // namespace ply::chess
