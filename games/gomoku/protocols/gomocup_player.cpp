#include "games/gomoku/protocols/gomocup_player.hpp"

#include <algorithm>
#include <bit>

namespace ply::gomoku {
namespace {

constexpr int exactly_five_bit = 1;
constexpr int continuous_bit = 2;
constexpr int renju_bit = 4;
constexpr int caro_bit = 8;

constexpr std::int64_t megabyte = 1 << 20;
/// The memory that the program needs without its transposition table.
constexpr std::int64_t base_bytes = 12 * megabyte;
constexpr std::int64_t max_table_bytes = 128 * megabyte;
/// Doubling a table stalls the search, so its size is kept in step with the time.
constexpr std::int64_t table_bytes_per_millisecond = 48'000;

/// A move may take the match's remaining time divided by this.
constexpr int match_time_parts = 16;
constexpr std::int64_t max_turn_milliseconds = 3'600'000;

}  // namespace

Variant GomocupLimits::variant() const {
  const int renju_bits = renju_bit | (speaks_yixin ? continuous_bit : 0);
  if ((rule & renju_bits) != 0) return Variant::named("renju");
  const bool is_exact = (rule & exactly_five_bit) != 0;
  return {.needs_exactly_five = {is_exact, is_exact},
          .blocked_rows = (rule & caro_bit) != 0 ? BlockedRows::exactly_five : BlockedRows::none};
}

bool GomocupLimits::asks_for_continuous_game() const {
  return !speaks_yixin && (rule & continuous_bit) != 0;
}

int GomocupLimits::thinking_time() const {
  std::int64_t allowed = std::min(turn, max_turn_milliseconds);
  if (match > 0 || left) allowed = std::min(allowed, left.value_or(match) / match_time_parts);
  return static_cast<int>(std::max<std::int64_t>(allowed - allowed / 20 - 15, 1));
}

std::size_t GomocupLimits::table_bytes() const {
  std::int64_t bytes =
      std::clamp<std::int64_t>(turn, 1, max_turn_milliseconds) * table_bytes_per_millisecond;
  bytes = std::min(bytes, max_table_bytes);
  if (memory_bytes > 0) bytes = std::min(bytes, (memory_bytes - base_bytes) / 2);
  if (table_kilobytes > 0 && table_kilobytes < bytes >> 10U) bytes = table_kilobytes << 10U;
  return std::bit_floor(static_cast<std::size_t>(std::max<std::int64_t>(bytes, 1 << 16)));
}

Move GomocupPlayer::choose(const State& state, const std::function<bool()>& is_interrupted,
                           int share) {
  const double began = clock_();
  Budget budget(limits.nodes > 0 ? limits.nodes : Budget::unlimited, clock_,
                limits.thinking_time() / share);
  budget.interrupt_when(is_interrupted);
  const bool fits = bot_ && rules_->size() == state.grid.size() &&
                    rules_->variant() == limits.variant() && table_bytes_ == limits.table_bytes();
  if (!fits) {
    bot_.reset();
    table_bytes_ = limits.table_bytes();
    bot_.emplace(rules_.emplace(state.grid.size(), limits.variant()), table_bytes_);
  }
  constexpr int deepest = Handicap{}.plies;
  bot_->limit_plies(limits.plies > 0 && limits.plies < deepest ? static_cast<int>(limits.plies)
                                                               : deepest);
  const int top_level = static_cast<int>(Bot::levels(*rules_).size());
  const Move move = bot_->choose(state, 0, top_level, budget, random_);
  // A manager need not send the remaining time before each move.
  if (limits.match > 0) {
    limits.left = limits.left.value_or(limits.match) - static_cast<std::int64_t>(clock_() - began);
  }
  return move;
}

}  // namespace ply::gomoku
