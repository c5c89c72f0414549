#include <algorithm>
#include <cmath>

#include "games/ludo/rules.hpp"
#include "tests/coach/hints.hpp"

namespace ply::ludo {
namespace {

/// Risks are found by throwing each face for each rival, and playing every move that follows.
struct Facts : testing::Claim<Rules> {
  int token() const { return rules.token_of(before, move); }
  Step to() const { return after.tokens[seat][token()]; }
  int named_token() const { return number("token") - 1; }

  int faces_taking(State state, Seat hunter, Seat owner, int prey) const {
    if (state.tokens[owner][prey] == yard || !rules.is_playing(state, hunter)) return 0;
    state.seat = hunter;
    state.phase = Phase::rolling;
    state.sixes = 0;
    int faces = 0;
    for (int face = 1; face <= die_faces; ++face) {
      const State thrown = played(state, chance_actor, Move::die(face));
      const auto takes = [&](const Move& one) {
        return played(thrown, hunter, one).tokens[owner][prey] == yard;
      };
      faces +=
          thrown.phase == Phase::move && std::ranges::any_of(moves(thrown, hunter), takes) ? 1 : 0;
    }
    return faces;
  }

  long risk(const State& state, int prey) const {
    double spared = 1;
    for (Seat rival = 0; rival < rules.seats(); ++rival) {
      if (rival != seat) spared *= 1 - faces_taking(state, rival, seat, prey) / 6.0;
    }
    return std::lround(100 * (1 - spared));
  }

  bool lessens_risk() const {
    return risk(before, token()) == number("before") && risk(after, token()) == number("after") &&
           faces_taking(before, number("seat"), seat, token()) > 0;
  }

  /// Whether a rival that landed on a step of the mover's would take nothing.
  bool is_sheltered(Step step) const {
    return step > last_track_step || rules.house().is_safe(square_of(rules.colour_of(seat), step));
  }

  bool chases() const {
    const int prey = advice.reason.squares.at(0).back() - '1';
    return faces_taking(after, seat, number("seat"), prey) > 0;
  }

  State after_named() const {
    return played(
        before, seat,
        before.tokens[seat][named_token()] == yard ? Move::enter() : Move::advance(named_token()));
  }
};

void survey(int positions) {
  using It = const Facts&;
  testing::survey_hints<Facts>(
      {"ludo", {"", "preset=british", "preset=indian", "preset=quick"}, positions, 2},
      {
          {"captures",
           [](It it) {
             const Seat victim = it.number("seat");
             return std::ranges::count(it.after.tokens[victim], yard) >
                    std::ranges::count(it.before.tokens[victim], yard);
           }},
          {"finishes", [](It it) { return it.to() == finish; }},
          {"escapes", [](It it) { return it.lessens_risk() && it.number("after") == 0; }},
          {"lessens_risk", [](It it) { return it.lessens_risk(); }},
          {"enters", [](It it) { return it.move == Move::enter(); }},
          {"reaches_home_column", [](It it) { return it.to() > last_track_step; }},
          {"reaches_safety",
           [](It it) { return it.is_sheltered(it.to()) && it.risk(it.after, it.token()) == 0; }},
          {"makes_wall",
           [](It it) {
             return (it.rules.walls_against(it.after, chance_actor) &
                     only(square_of(it.rules.colour_of(it.seat), it.to()))) != 0;
           }},
          {"chases", [](It it) { return it.chases(); }},
          {"avoids_risk",
           [](It it) {
             return it.risk(it.after, it.token()) == 0 &&
                    it.risk(it.after_named(), it.named_token()) == it.number("percent");
           }},
          {"leaves_sheltered",
           [](It it) {
             return it.risk(it.after, it.token()) == 0 &&
                    it.is_sheltered(it.after.tokens[it.seat][it.named_token()]);
           }},
      });
}

TEST(LudoCoach, EveryReasonIsTrue) {
  survey(200);
}
TEST(SlowLudoCoach, EveryReasonIsTrue) {
  survey(2'000);
}

}  // namespace
}  // namespace ply::ludo
