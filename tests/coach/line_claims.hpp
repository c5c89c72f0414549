#pragma once

#include <algorithm>

#include "tests/coach/hints.hpp"

namespace ply::testing {

/// Checks the reasons that tic-tac-toe and four in a row share. Their rules let either seat move.
template <Game Rules>
struct LineClaim : Claim<Rules> {
  using Claim<Rules>::Claim;
  using State = typename Rules::State;

  Seat rival() const { return 1 - this->seat; }

  bool wins_with(const State& state, Seat of, const std::string& text) const {
    const auto made = must(this->rules.parse_move(state, of, text));
    return this->rules.check(state, of, made) && this->has_won(this->played(state, of, made), of);
  }

  std::ptrdiff_t wins(const State& state, Seat of) const {
    return std::ranges::count_if(this->moves(state, of), [&](const auto& one) {
      return this->has_won(this->played(state, of, one), of);
    });
  }

  bool is_forked(const State& state) const {
    return wins(state, rival()) > 1 && wins(state, this->seat) == 0;
  }

  bool can_fork(const State& state) const {
    return std::ranges::any_of(this->moves(state, rival()), [&](const auto& one) {
      return is_forked(this->played(state, rival(), one));
    });
  }

  bool is_safe() const { return wins(this->after, rival()) == 0; }
  bool threatens(const char* name) const {
    return is_safe() && wins_with(this->after, this->seat, this->text(name));
  }
  bool could_fork(const char* name) const {
    return is_forked(this->played(this->before, rival(), this->text(name)));
  }

  bool is_run_of_threats() const {
    State state = this->before;
    const auto& line = this->advice.assessment.line;
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
      state = this->played(state, ply % 2 == 0 ? this->seat : rival(), line[ply]);
      if (ply % 2 == 0 && ply + 1 < line.size() && wins(state, this->seat) == 0) return false;
    }
    return this->advice.assessment.is_won() && this->has_won(state, this->seat) &&
           std::ssize(line) == 2 * this->number("moves") - 1;
  }

  /// Counts the lines of `length` through the move in the position's text: first those with no mark
  /// of the opponent, and then those with marks of the opponent only.
  std::pair<int, int> lines_through(int length) const {
    const std::string was = this->rules.position_text(this->before);
    const std::string now = this->rules.position_text(this->after);
    const int at = static_cast<int>(std::ranges::mismatch(was, now).in1 - was.begin());
    const int row = static_cast<int>(was.find('/')) + 1;
    const int end = static_cast<int>(was.find(' '));
    std::pair<int, int> counts;
    for (const int step : {1, row - 1, row, row + 1}) {
      for (int first = at - (length - 1) * step; first <= at; first += step) {
        std::string line;
        for (int place = first; std::ssize(line) < length; place += step)
          line += place >= 0 && place < end ? was[place] : '/';
        if (line.contains('/')) continue;
        const bool has_rivals = line.find_first_not_of({'.', now[at]}) != std::string::npos;
        counts.first += has_rivals ? 0 : 1;
        counts.second += has_rivals && !line.contains(now[at]) ? 1 : 0;
      }
    }
    return counts;
  }
};

/// `GameClaim` is a `LineClaim` that also has `line_length()`.
template <class GameClaim>
Checks<GameClaim> line_checks() {
  using It = const GameClaim&;
  return {
      {"completes_line", [](It it) { return it.has_won(it.after, it.seat); }},
      {"double_threat",
       [](It it) {
         return it.threatens("first") && it.threatens("second") &&
                it.text("first") != it.text("second");
       }},
      {"block",
       [](It it) {
         return it.wins_with(it.before, it.number("seat"), it.advice.assessment.move()) &&
                it.is_safe();
       }},
      {"stops_double_threat",
       [](It it) { return it.could_fork("square") && !it.can_fork(it.after); }},
      {"threat", [](It it) { return it.threatens("square"); }},
      {"threat_in_time",
       [](It it) {
         return it.threatens("square") && it.could_fork("fork") && !it.can_fork(it.after);
       }},
      {"forcing_sequence", [](It it) { return it.is_run_of_threats(); }},
      {"open_lines",
       [](It it) { return it.lines_through(it.line_length()).first == it.number("lines"); }},
      {"spoils_a_line", [](It it) { return it.lines_through(it.line_length()).second == 1; }},
      {"spoils_lines",
       [](It it) { return it.lines_through(it.line_length()).second == it.number("spoiled"); }},
      {"opens_and_spoils",
       [](It it) {
         return it.lines_through(it.line_length()) ==
                std::pair(it.number("lines"), it.number("spoiled"));
       }},
  };
}

/// The checks of the reasons for a mistake that `kit::Threats` gives.
template <class GameClaim>
Checks<GameClaim> line_mistake_checks() {
  using It = const GameClaim&;
  return {
      {"does_not_block",
       [](It it) {
         return it.wins_with(it.before, it.rival(), it.text("square")) &&
                it.wins_with(it.after, it.rival(), it.text("square"));
       }},
      {"allows_double_threat",
       [](It it) { return it.is_forked(it.played(it.after, it.rival(), it.text("square"))); }},
  };
}

}  // namespace ply::testing
