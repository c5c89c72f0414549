#pragma once

#include <array>
#include <bit>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/game.hpp"
#include "games/four-in-a-row/discs.hpp"
#include "games/four-in-a-row/view.hpp"

namespace ply::four_in_a_row {

constexpr Seat opponent(Seat seat) {
  return 1 - seat;
}

/// Discs fall to the lowest empty square of a column, and the first to have four in a row wins.
/// Seat 0 plays red and seat 1 plays yellow.
class Rules {
 public:
  using Event = four_in_a_row::Event;

  struct Move {
    int column = 0;  ///< From 0.

    bool operator==(const Move&) const = default;
  };

  struct State {
    std::array<Discs, 2> discs{};
    Seat to_move = 0;
    std::optional<Square> last{};
    std::optional<Seat> winner{};
    std::optional<Cause> forfeited{};

    Discs taken() const { return discs[0] | discs[1]; }

    /// Where a disc dropped in `column` comes to rest, which is above the frame if that is full.
    Square landing(int column) const {
      return {column, std::countr_one(taken().in_column(column))};
    }
  };

  static const GameInfo& info();
  static Expected<Rules> create(const Setup& setup);

  int width() const { return width_; }
  int height() const { return height_; }

  State start() const { return {.to_move = first_}; }

  Turn turn(const State& state) const {
    const bool is_over = state.winner || state.taken().size() == width_ * height_;
    return is_over ? Turn::over() : Turn::of(state.to_move);
  }

  void moves(const State& state, Seat seat, std::vector<Move>& list) const;
  Expected<void> check(const State& state, Seat seat, const Move& move) const;
  void apply(State& state, Seat seat, const Move& move, Events<Event>& events) const;
  bool is_playing(const State& /*state*/, Seat /*seat*/) const { return true; }
  void forfeit(State& state, Seat seat, Cause cause, Events<Event>& events) const;
  Move default_move(const State& state, Seat seat) const;
  Result result(const State& state) const;

  // Defined in notation.cpp.
  std::string move_text(const State& state, const Move& move) const;
  Expected<Move> parse_move(const State& state, Seat seat, std::string_view text) const;
  /// The rows from the top down, then the colour to move: "..../..../.y../.rr. y".
  std::string position_text(const State& state) const;
  Expected<State> parse_position(std::string_view text) const;
  std::string_view seat_name(Seat seat) const;
  View view(const State& state) const;
  std::string diagram(const State& state) const;

 private:
  Rules(int width, int height, Seat first) : width_(width), height_(height), first_(first) {}

  bool is_full(const State& state, int column) const {
    return state.taken().contains({column, height_ - 1});
  }

  int width_;
  int height_;
  Seat first_;
};

using Move = Rules::Move;
using State = Rules::State;

static_assert(PositionGame<Rules>);

}  // namespace ply::four_in_a_row
