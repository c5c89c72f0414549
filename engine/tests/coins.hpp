#pragma once

#include <array>
#include <numeric>
#include <variant>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/search/alpha_beta.hpp"

namespace ply::coins {

/// Seats take a coin from either end of a row, and whoever takes an odd one goes again. More than
/// half of the money wins at once. Only what search uses is defined.
class Rules {
 public:
  using Event = std::variant<std::monostate>;
  enum class Move : std::uint8_t { left, right };

  struct State {
    int left = 0;
    int right = 0;
    std::array<int, 2> money{};
    Seat to_move = 0;

    bool operator==(const State&) const = default;
  };

  explicit Rules(std::vector<int> row)
      : row_(std::move(row)), total_(std::accumulate(row_.begin(), row_.end(), 0)) {}

  State start() const { return {.right = static_cast<int>(row_.size())}; }

  Turn turn(const State& state) const {
    const bool is_over = state.left == state.right || has_won(state, 0) || has_won(state, 1);
    return is_over ? Turn::over() : Turn::of(state.to_move);
  }

  void moves(const State& /*state*/, Seat /*seat*/, std::vector<Move>& list) const {
    list.push_back(Move::left);
    list.push_back(Move::right);
  }

  void apply(State& state, Seat seat, Move move, Events<Event>& /*events*/) const {
    const int coin = move == Move::left ? row_[state.left++] : row_[--state.right];
    state.money[seat] += coin;
    if (coin % 2 == 0) state.to_move = 1 - seat;
  }

  Result result(const State& state) const {
    return {{has_won(state, 1) ? 2 : 1, has_won(state, 0) ? 2 : 1}, "money"};
  }

  static const GameInfo& info();
  static Expected<Rules> create(const Setup& setup);
  Expected<void> check(const State& state, Seat seat, Move move) const;
  bool is_playing(const State& state, Seat seat) const;
  void forfeit(State& state, Seat seat, Cause cause, Events<Event>& events) const;
  Move default_move(const State& state, Seat seat) const;
  std::string move_text(const State& state, Move move) const;
  Expected<Move> parse_move(const State& state, Seat seat, std::string_view text) const;
  std::string_view seat_name(Seat seat) const;
  int view(const State& state) const;
  std::string diagram(const State& state) const;

 private:
  bool has_won(const State& state, Seat seat) const { return 2 * state.money[seat] > total_; }

  std::vector<int> row_;
  int total_;
};

struct Evaluator {
  StaticEvaluation evaluate(const Rules::State& state) const {
    const int code = ((state.money[0] * 64 + state.left) * 64 + state.right) * 2 + state.to_move;
    return {scramble(code), state.money[state.to_move] - state.money[1 - state.to_move]};
  }

  void order(const Rules::State& /*state*/, std::vector<Rules::Move>& /*moves*/) const {}
};

}  // namespace ply::coins
