#pragma once

#include <boost/describe/class.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/game.hpp"

namespace ply::nim {

struct Took {
  static constexpr std::string_view type = "took";
  Seat seat = 0;
  int row = 0;  ///< From 1, as a person counts.
  int count = 0;
};
BOOST_DESCRIBE_STRUCT(Took, (), (seat, row, count))

/// All that the board draws. view/index.ts mirrors it.
struct View {
  std::vector<int> rows{};
};
BOOST_DESCRIBE_STRUCT(View, (), (rows))

/// Seats take any number of stones from one row. Whoever takes the last stone wins.
class Rules {
 public:
  using Event = std::variant<Took>;

  struct Move {
    int row = 0;
    int count = 0;

    bool operator==(const Move&) const = default;
  };

  struct State {
    std::vector<int> rows{};
    Seat to_move = 0;
    std::optional<Seat> winner{};
    std::optional<Cause> forfeited{};
  };

  static const GameInfo& info();
  static Expected<Rules> create(const Setup& setup) { return Rules(setup.options.number("rows")); }

  State start() const;
  Turn turn(const State& state) const {
    return state.winner ? Turn::over() : Turn::of(state.to_move);
  }
  void moves(const State& state, Seat seat, std::vector<Move>& list) const;
  Expected<void> check(const State& state, Seat seat, const Move& move) const;
  void apply(State& state, Seat seat, const Move& move, Events<Event>& events) const;
  bool is_playing(const State& /*state*/, Seat /*seat*/) const { return true; }
  void forfeit(State& state, Seat seat, Cause cause, Events<Event>& events) const;
  Move default_move(const State& state, Seat seat) const;
  Result result(const State& state) const;

  /// "3-2" takes two stones from the third row.
  std::string move_text(const State& state, const Move& move) const;
  Expected<Move> parse_move(const State& state, Seat seat, std::string_view text) const;
  std::string_view seat_name(Seat seat) const { return seat == 0 ? "x" : "o"; }
  View view(const State& state) const { return {state.rows}; }
  std::string diagram(const State& state) const;

 private:
  explicit Rules(int rows) : rows_(rows) {}

  int rows_;
};

}  // namespace ply::nim
