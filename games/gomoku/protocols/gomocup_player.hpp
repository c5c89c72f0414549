#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "games/gomoku/bot.hpp"

namespace ply::gomoku {

/// What a Gomocup manager has said with INFO. Times are milliseconds.
struct GomocupLimits {
  int rule = 0;
  std::int64_t turn = 5'000;
  std::int64_t match = 0;  ///< 0 for no limit.
  std::optional<std::int64_t> left{};
  std::int64_t memory_bytes = 0;  ///< 0 for no limit.

  /// Yixin-Board's dialect has no continuous game, and gives that rule's number to renju.
  bool speaks_yixin = false;
  // These limits are Yixin's, and are none unless they are positive.
  std::int64_t nodes = 0;
  std::int64_t plies = 0;
  std::int64_t table_kilobytes = 0;

  Variant variant() const;
  bool asks_for_continuous_game() const;

  /// How long the next move may take, with a margin for the way to the manager and back.
  int thinking_time() const;

  /// The largest table that the memory allows and the time can fill.
  std::size_t table_bytes() const;
};

/// The top level, under a manager's limits. It keeps its table for as long as those let it.
class GomocupPlayer {
 public:
  explicit GomocupPlayer(Clock clock)
      : clock_(clock), random_(static_cast<std::uint64_t>(clock() * 1000)) {}

  GomocupLimits limits;

  /// The next move: the best so far, once `is_interrupted` returns true. `share` is the number of
  /// moves that must fit into one turn.
  Move choose(const State& state, const std::function<bool()>& is_interrupted, int share = 1);

  void clear_table() { bot_.reset(); }

 private:
  Clock clock_;
  Random random_;
  std::optional<Rules> rules_;
  std::optional<Bot> bot_;
  std::size_t table_bytes_ = 0;
};

}  // namespace ply::gomoku
