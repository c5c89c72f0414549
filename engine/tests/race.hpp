#pragma once

#include <algorithm>
#include <array>
#include <boost/describe/class.hpp>
#include <variant>

#include "engine/api/define_game.hpp"
#include "engine/core/text.hpp"
#include "engine/match/any_match.hpp"
#include "tests/support/rules.hpp"

namespace ply::race {

struct Went {
  static constexpr std::string_view type = "went";
  Seat seat = 0;
  int to = 0;
};
BOOST_DESCRIBE_STRUCT(Went, (), (seat, to))

/// A race to a goal, with an example of every feature that a match must handle. A seat may `roll` a
/// die of three faces, `walk` one square if the options allow, or go `back:N`, which is never
/// listed. The others may `cheer` meanwhile. Revision 1 lets a roll pass the goal; in revision 2
/// such a roll is lost.
template <int Newest>
class Rules {
 public:
  using Event = std::variant<Went>;
  using Move = std::string;

  struct State {
    std::array<int, 3> squares{};
    std::array<bool, 3> has_left{};
    Seat to_move = 0;
    bool is_rolling = false;
  };

  static const GameInfo& info() {
    static const GameInfo info{
        .id = "race",
        .revision = Newest,
        .max_seats = 3,
        .options = {OptionSpec::number("goal", 10, 2, 1'000), OptionSpec::flag("walking", true)},
        .presets = {{"sprint", {{"goal", "2"}}}},
    };
    return info;
  }

  static Expected<Rules> create(const Setup& setup) { return Rules(setup); }

  State start() const { return {}; }

  Turn turn(const State& state) const {
    SeatSet playing;
    for (Seat seat = 0; seat < setup_.seats; ++seat) {
      if (state.squares[seat] >= goal()) return Turn::over();
      if (is_playing(state, seat)) playing.add(seat);
    }
    if (playing.size() == 1) return Turn::over();
    if (state.is_rolling) return Turn::chance();
    playing.remove(state.to_move);
    return {Turn::Kind::seats, SeatSet::only(state.to_move), playing};
  }

  void moves(const State& state, Seat seat, std::vector<Move>& list) const {
    list.emplace_back(seat == state.to_move ? "roll" : "cheer");
    if (seat == state.to_move && setup_.options.flag("walking")) list.emplace_back("walk");
  }

  void outcomes(const State& /*state*/, std::vector<Outcome<Move>>& list) const {
    list = {{"1", 1}, {"2", 2}, {"3", 3}};
  }

  Expected<void> check(const State& state, Seat seat, const Move& move) const {
    std::vector<Move> listed;
    moves(state, seat, listed);
    if (std::ranges::count(listed, move) == 1) return {};
    if (seat == state.to_move && squares_back(move) > 0) return {};
    return fail("not_allowed");
  }

  void apply(State& state, Actor actor, const Move& move, Events<Event>& events) const {
    state.is_rolling = move == "roll";
    if (move == "roll" || move == "cheer") return;
    int& square = state.squares[state.to_move];
    const int forward = actor == chance_actor ? *parse_int(move) : (move == "walk" ? 1 : 0);
    const int reached = std::max(0, square + forward - squares_back(move));
    if (reached <= goal() || setup_.revision == 1) square = reached;
    events.emit(Went{state.to_move, square});
    pass_turn(state);
  }

  bool is_playing(const State& state, Seat seat) const { return !state.has_left[seat]; }

  void forfeit(State& state, Seat seat, Cause /*cause*/, Events<Event>& /*events*/) const {
    state.has_left[seat] = true;
    state.squares[seat] = -1;
    if (seat == state.to_move) pass_turn(state);
  }

  Move default_move(const State& /*state*/, Seat /*seat*/) const { return "roll"; }

  Result result(const State& state) const {
    Result result{.reason = "furthest"};
    for (Seat seat = 0; seat < setup_.seats; ++seat) {
      result.ranks[seat] = 1;
      for (Seat other = 0; other < setup_.seats; ++other) {
        if (state.squares[other] > state.squares[seat]) ++result.ranks[seat];
      }
    }
    return result;
  }

  std::string move_text(const State& /*state*/, const Move& move) const { return move; }
  Expected<Move> parse_move(const State& /*state*/, Actor /*actor*/, std::string_view text) const {
    return lower_case(text);
  }
  std::string_view seat_name(Seat /*seat*/) const { return "runner"; }
  std::array<int, 3> view(const State& state) const { return state.squares; }

  /// Each seat's square: "3 0".
  std::string diagram(const State& state) const {
    std::string text = std::to_string(state.squares[0]);
    for (Seat seat = 1; seat < setup_.seats; ++seat) {
      text += ' ' + std::to_string(state.squares[seat]);
    }
    return text;
  }

 private:
  explicit Rules(Setup setup) : setup_(std::move(setup)) {}

  static int squares_back(std::string_view move) {
    return move.starts_with("back:") ? parse_int(move.substr(5)).value_or(0) : 0;
  }

  int goal() const { return setup_.options.number("goal"); }

  void pass_turn(State& state) const {
    state.is_rolling = false;
    do {
      state.to_move = (state.to_move + 1) % setup_.seats;
    } while (state.has_left[state.to_move]);
  }

  Setup setup_;
};

/// Spends all of its budget, and then plays at random.
template <class Race>
class Bot {
 public:
  explicit Bot(const Race& rules) : rules_(rules) {}

  static std::span<const Level> levels(const Race& /*rules*/) {
    static constexpr std::array<Level, 2> levels{{{"hasty", 10}, {"slow", 5'000}}};
    return levels;
  }

  std::string choose(const typename Race::State& state, Seat seat, int /*level*/, Budget& budget,
                     Random& random) const {
    while (!budget.exhausted()) budget.spend();
    std::vector<std::string> moves;
    rules_.moves(state, seat, moves);
    return random.pick(moves);
  }

 private:
  const Race& rules_;
};

/// The games of a program whose newest revision of the race is `Newest`.
template <int Newest = 2>
Games games() {
  static const std::array games{define_game<Rules<Newest>, Bot<Rules<Newest>>>()};
  return games;
}

inline AnyMatch after(std::string_view moves, std::string_view settings = "",
                      std::vector<Participant> seats = {}) {
  AnyMatch match = testing::must(AnyMatch::open(
      games(), {"race", {}, testing::must(parse_settings(settings)), std::move(seats)}));
  testing::must(match.play_all(moves));
  return match;
}

}  // namespace ply::race
