#include <algorithm>

#include "games/gomoku/rules.hpp"
#include "tests/coach/hints.hpp"

namespace ply::gomoku {
namespace {

/// Recognises shapes from their definitions, using only the rule for a win.
class Line {
 public:
  /// The line along `step` through `point`, with a stone of `colour` on that.
  Line(const Rules& rules, const State& state, Point point, int step, Stone colour)
      : variant_(rules.variant()), grid_(state.grid), point_(point), step_(step), colour_(colour) {
    grid_.put(point, colour);
  }

  bool is_five() {
    return variant_.wins(grid_, grid_.run_through(point_, step_, colour_), colour_);
  }
  bool is_four() { return any_stone(colour_, &Line::is_five); }
  bool is_stopped() { return !is_four(); }
  bool is_open_four() { return is_four() && !any_stone(opposite(colour_), &Line::is_stopped); }
  bool is_three() { return !is_four() && any_stone(colour_, &Line::is_four); }
  bool is_open_three() { return !is_four() && any_stone(colour_, &Line::is_open_four); }
  bool is_two() { return !is_four() && !is_three() && any_stone(colour_, &Line::is_three); }
  bool is_open_two() {
    return !is_four() && !is_three() && any_stone(colour_, &Line::is_open_three);
  }

 private:
  bool any_stone(Stone colour, bool (Line::*test)()) {
    for (int offset = -five; offset <= five; ++offset) {
      const Point other = point_ + offset * step_;
      if (!grid_.is_empty(other)) continue;
      grid_.put(other, colour);
      const bool passes = (this->*test)();
      grid_.remove(other);
      if (passes) return true;
    }
    return false;
  }

  Variant variant_;
  Grid grid_;
  Point point_;
  int step_;
  Stone colour_;
};

struct HintClaim : testing::Claim<Rules> {
  Stone own() const { return before.next_colour; }
  Stone other() const { return opposite(own()); }

  std::ptrdiff_t lines(Stone colour, bool (Line::*shape)()) const {
    return std::ranges::count_if(
        steps, [&](int step) { return (Line(rules, before, move.point, step, colour).*shape)(); });
  }

  /// True if `colour` has a legal move after which `test` holds, whoever's turn it is.
  template <class Test>
  bool has_stone(State state, Stone colour, const Test& test) const {
    state.next_colour = colour;
    return std::ranges::any_of(rules.legal_points(state), [&](Point point) {
      return test(played(state, state.seat_of(colour), Move::stone_on(point)));
    });
  }

  bool can_make_five(const State& state, Stone colour) const {
    return has_stone(state, colour, [](const State& next) { return next.winner.has_value(); });
  }

  bool is_unstoppable(const State& state, Stone colour) const {
    return can_make_five(state, colour) &&
           !has_stone(state, opposite(colour),
                      [&](const State& next) { return !can_make_five(next, colour); });
  }

  bool can_make_open_four(const State& state, Stone colour) const {
    return has_stone(state, colour, [&](const State& next) {
      const Point point = next.played.back();
      const auto makes = [&](bool (Line::*shape)()) {
        return std::ranges::count_if(
            steps, [&](int step) { return (Line(rules, state, point, step, colour).*shape)(); });
      };
      return makes(&Line::is_open_four) > 0 || makes(&Line::is_four) > 1;
    });
  }
};

void check_reasons(int positions) {
  using It = const HintClaim&;
  testing::check_hints<HintClaim>(
      {"gomoku",
       {"", "rule=renju", "odds=two,odds_for=1", "size=11,rule=standard,opening=swap2",
        "rule=caro,size=11", "opening=pro"},
       positions},
      {
          {"completes_line", [](It it) { return it.has_won(it.after, it.seat); }},
          {"winning_four", [](It it) { return it.is_unstoppable(it.after, it.own()); }},
          {"forbidden_block",
           [](It it) {
             return it.rules.variant().has_fouls && it.is_unstoppable(it.after, it.own());
           }},
          {"block",
           [](It it) {
             return it.can_make_five(it.before, it.other()) &&
                    !it.can_make_five(it.after, it.other());
           }},
          {"four_three",
           [](It it) {
             return it.lines(it.own(), &Line::is_four) > 0 &&
                    it.lines(it.own(), &Line::is_open_three) > 0;
           }},
          {"double_three", [](It it) { return it.lines(it.own(), &Line::is_open_three) > 1; }},
          {"forcing_sequence",
           [](It it) {
             return it.advice.assessment.is_won() && (it.can_make_five(it.after, it.own()) ||
                                                      it.can_make_open_four(it.after, it.own()));
           }},
          {"four", [](It it) { return it.can_make_five(it.after, it.own()); }},
          {"stops_open_three",
           [](It it) {
             return it.can_make_open_four(it.before, it.other()) &&
                    !it.can_make_open_four(it.after, it.other());
           }},
          {"stops_double_four",
           [](It it) {
             return it.can_make_open_four(it.before, it.other()) &&
                    !it.can_make_open_four(it.after, it.other());
           }},
          {"stops_four_three",
           [](It it) {
             return it.lines(it.other(), &Line::is_four) > 0 &&
                    it.lines(it.other(), &Line::is_open_three) > 0;
           }},
          {"stops_double_three",
           [](It it) { return it.lines(it.other(), &Line::is_open_three) > 1; }},
          {"open_three",
           [](It it) {
             return it.lines(it.own(), &Line::is_open_three) > 0 &&
                    it.can_make_open_four(it.after, it.own());
           }},
          {"stops_two_and_makes_one",
           [](It it) {
             return it.lines(it.other(), &Line::is_open_three) > 0 &&
                    it.lines(it.own(), &Line::is_open_two) > 0;
           }},
          {"stops_open_two", [](It it) { return it.lines(it.other(), &Line::is_open_three) > 0; }},
          {"open_twos",
           [](It it) { return it.lines(it.own(), &Line::is_open_two) == it.number("lines"); }},
          {"closed_three",
           [](It it) {
             return it.lines(it.own(), &Line::is_three) > it.lines(it.own(), &Line::is_open_three);
           }},
          {"open_two", [](It it) { return it.lines(it.own(), &Line::is_open_two) == 1; }},
          {"stops_closed_three", [](It it) { return it.lines(it.other(), &Line::is_four) > 0; }},
          {"stops_closed_two", [](It it) { return it.lines(it.other(), &Line::is_three) > 0; }},
          {"closed_two", [](It it) { return it.lines(it.own(), &Line::is_two) > 0; }},
          {"keeps_balance", [](It it) { return it.after.stage != Stage::play; }},
          {"centre",
           [](It it) {
             return file_of(it.move.point) == it.rules.size() / 2 &&
                    rank_of(it.move.point) == it.rules.size() / 2;
           }},
      });
}

TEST(GomokuCoach, EveryReasonIsTrue) {
  check_reasons(60);
}
TEST(SlowGomokuCoach, EveryReasonIsTrue) {
  check_reasons(1'000);
}

}  // namespace
}  // namespace ply::gomoku
