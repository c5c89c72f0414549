#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/core/game.hpp"
#include "engine/position/assessment.hpp"
#include "games/kit/two_seats.hpp"

namespace ply::kit {

/// Finds wins, blocks and threats in a game where two seats take turns to build lines. `Squares` is
/// a function that gives the name of the square that a move fills.
template <Game Rules, class Squares>
class Threats {
 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  Threats(const Rules& rules, Squares square_of) : rules_(rules), square_of_(square_of) {}

  /// Makes a move for `seat`, even if it is not that seat's turn.
  State after(State state, Seat seat, const Move& move) const {
    Events<typename Rules::Event> no_events;
    rules_.apply(state, seat, move, no_events);
    return state;
  }

  /// The squares on which `seat` would win, if it were to move.
  std::vector<std::string> wins(const State& state, Seat seat) const {
    return squares_where(state, seat, [](const State& next) { return next.winner.has_value(); });
  }

  /// True if the move neither lets the opponent win at once nor misses a win. After a missed win,
  /// the threat on the board is not the move's own.
  bool is_blunder_free(const State& state, const State& next, Seat seat) const {
    return wins(next, opponent(seat)).empty() && wins(state, seat).empty();
  }

  /// The reason for a move that wins, makes two threats or blocks a win. Empty for other moves.
  Phrase win_or_block_reason(const State& state, Seat seat, const Move& move) const {
    const Seat rival = opponent(seat);
    const State next = after(state, seat, move);
    if (next.winner) return {"completes_line"};
    if (!is_blunder_free(state, next, seat)) return {};
    const auto threats = wins(next, seat);
    if (threats.size() > 1) {
      return {"double_threat", {{"first", threats[0]}, {"second", threats[1]}}, threats};
    }
    if (wins(state, rival).empty()) return {};
    return {"block", {{"seat", rival}, {"square", square_of_(state, move)}}};
  }

  /// The reason for a move that makes a threat or prevents a double threat. Empty for other moves.
  Phrase threat_reason(const State& state, Seat seat, const Move& move) const {
    const Seat rival = opponent(seat);
    const State next = after(state, seat, move);
    if (!is_blunder_free(state, next, seat)) return {};
    const auto threats = wins(next, seat);
    const auto forks = double_threats(state, rival);
    const bool is_taken = std::ranges::count(forks, square_of_(state, move)) > 0;
    if (!forks.empty() && (threats.empty() || is_taken) && double_threats(next, rival).empty()) {
      const std::string square = is_taken ? square_of_(state, move) : forks.front();
      return {"stops_double_threat", {{"seat", rival}, {"square", square}}, forks};
    }
    if (threats.empty()) return {};
    if (forks.empty() || !double_threats(next, rival).empty()) {
      return {"threat", {{"seat", rival}, {"square", threats[0]}}, threats};
    }
    return {
        "threat_in_time", {{"seat", rival}, {"square", threats[0]}, {"fork", forks[0]}}, threats};
  }

  /// What is wrong with a move that leaves the opponent's threat to win standing, or that allows
  /// a double threat. Empty for other moves.
  Phrase unblocked_reason(const State& state, Seat seat, const Move& move) const {
    const Seat rival = opponent(seat);
    const State next = after(state, seat, move);
    const auto threats = wins(next, rival);
    if (!threats.empty() && std::ranges::count(wins(state, rival), threats[0]) > 0)
      return {"does_not_block", {{"seat", rival}, {"square", threats[0]}}, threats};
    const auto forks = double_threats(next, rival);
    if (!threats.empty() || forks.empty()) return {};
    return {"allows_double_threat", {{"seat", rival}, {"square", forks[0]}}, {forks[0]}};
  }

  /// True if the line wins, and each of the winner's earlier moves in it threatens to win.
  bool is_forcing(State state, Seat seat, const Assessment<Move>& assessment) const {
    for (const Move& move : assessment.line) {
      const Seat mover = state.to_move;
      state = after(state, mover, move);
      if (mover == seat && !state.winner && wins(state, seat).empty()) return false;
    }
    return assessment.is_won() && state.winner == seat;
  }

 private:
  /// The squares on which `seat` would make two threats without letting the opponent win.
  std::vector<std::string> double_threats(const State& state, Seat seat) const {
    return squares_where(state, seat, [&](const State& next) {
      return wins(next, seat).size() > 1 && wins(next, opponent(seat)).empty();
    });
  }

  template <class Test>
  std::vector<std::string> squares_where(const State& state, Seat seat, const Test& test) const {
    std::vector<Move> moves;
    if (!rules_.turn(state).is_over()) rules_.moves(state, seat, moves);
    std::vector<std::string> squares;
    for (const Move& move : moves) {
      if (test(after(state, seat, move))) squares.push_back(square_of_(state, move));
    }
    return squares;
  }

  const Rules& rules_;
  Squares square_of_;
};

/// The reason for a quiet move, from the number of lines that it adds to and the number that it
/// blocks.
inline Phrase open_lines_reason(int own_lines, int spoiled_lines, Seat rival) {
  if (own_lines < 2 && spoiled_lines < 2) return {};
  if (own_lines < 2) return {"spoils_lines", {{"spoiled", spoiled_lines}, {"seat", rival}}};
  if (spoiled_lines < 2) return {"open_lines", {{"lines", own_lines}}};
  return {"opens_and_spoils", {{"lines", own_lines}, {"spoiled", spoiled_lines}, {"seat", rival}}};
}

}  // namespace ply::kit
