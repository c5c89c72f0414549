#include <algorithm>
#include <cmath>

#include "games/ludo/risk.hpp"
#include "tests/coach/hints.hpp"

namespace ply::ludo {
namespace {

/// Risks are found by playing every roll and every move of each rival's whole turn.
struct HintClaim : testing::Claim<Rules> {
  Seat owner() const { return rules.owner(before); }
  int token() const { return rules.token_of(before, move); }
  RouteStep to() const { return after.tokens[owner()][token()]; }
  int named_token() const { return number("token") - 1; }

  int faces_taking(State state, Seat attacker, Seat victim, int target) const {
    if (state.tokens[victim][target] == yard || !rules.is_playing(state, attacker)) return 0;
    state.seat = attacker;
    state.phase = Phase::rolling;
    state.sixes = 0;
    int faces = 0;
    for (int face = 1; face <= die_faces; ++face) {
      const State thrown = played(state, chance_actor, Move::die(face));
      const auto takes = [&](const Move& one) {
        return played(thrown, attacker, one).tokens[victim][target] == yard;
      };
      faces += thrown.phase == Phase::move && std::ranges::any_of(moves(thrown, attacker), takes)
                   ? 1
                   : 0;
    }
    return faces;
  }

  /// `state` is anywhere in the attacker's turn, in which so many further moves count.
  double chance_of_taking(const State& state, Seat attacker, int target, int moves_left) const {
    if (state.tokens[owner()][target] == yard) return 1;
    if (rules.turn(state).is_over() || state.seat != attacker || moves_left == 0) return 0;
    double chance = 0;
    if (state.phase == Phase::move) {
      for (const Move& one : moves(state, attacker)) {
        chance = std::max(chance, chance_of_taking(played(state, attacker, one), attacker, target,
                                                   moves_left - 1));
      }
      return chance;
    }
    const State rolling =
        state.phase == Phase::roll ? played(state, attacker, Move::roll()) : state;
    for (int face = 1; face <= die_faces; ++face) {
      const State thrown = played(rolling, chance_actor, Move::die(face));
      // A six that moves nothing could be thrown for ever.
      const bool is_idle_six = face == die_faces && thrown.phase != Phase::move;
      chance += chance_of_taking(thrown, attacker, target, moves_left - (is_idle_six ? 1 : 0)) / 6;
    }
    return chance;
  }

  double chance_of(State state, Seat attacker, int target) const {
    if (state.tokens[owner()][target] == yard || !rules.is_playing(state, attacker) ||
        !rules.are_rivals(owner(), attacker))
      return 0;
    state.seat = attacker;
    state.phase = Phase::roll;
    state.sixes = state.misses = 0;
    return chance_of_taking(state, attacker, target, 6);
  }

  /// True if the risk to a token is that many per cent, but for rounding and for very long turns.
  bool has_risk(const State& state, int target, int percent) const {
    double safety = 1;
    for (Seat rival = 0; rival < rules.seats(); ++rival)
      safety *= 1 - chance_of(state, rival, target);
    return std::abs(100 * (1 - safety) - percent) < 1;
  }

  bool lessens_risk() const {
    return has_risk(before, token(), number("before")) &&
           has_risk(after, token(), number("after")) && number("before") > number("after");
  }

  /// True if the mover's token cannot be captured on this step.
  bool is_sheltered(RouteStep step) const {
    return step > last_track_step ||
           rules.house().is_safe(square_of(rules.colour_of(owner()), step));
  }

  bool chases() const {
    const int target = advice.reason.squares.at(0).back() - '1';
    return faces_taking(after, seat, number("seat"), target) > 0;
  }

  State after_named() const {
    return played(before, seat,
                  before.tokens[owner()][named_token()] == yard ? Move::enter()
                                                                : Move::advance(named_token()));
  }
};

void check_reasons(int positions, std::vector<std::string> options = {
                                      "", "preset=british", "preset=indian", "preset=quick"}) {
  using It = const HintClaim&;
  testing::check_hints<HintClaim>(
      {"ludo", std::move(options), positions, 2},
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
           [](It it) { return it.is_sheltered(it.to()) && it.has_risk(it.after, it.token(), 0); }},
          {"makes_wall",
           [](It it) {
             return (it.rules.walls_against(it.after, chance_actor) &
                     only(square_of(it.rules.colour_of(it.owner()), it.to()))) != 0;
           }},
          {"chases", [](It it) { return it.chases(); }},
          {"avoids_risk",
           [](It it) {
             return it.has_risk(it.after, it.token(), 0) &&
                    it.has_risk(it.after_named(), it.named_token(), it.number("percent"));
           }},
          {"leaves_sheltered",
           [](It it) {
             return it.has_risk(it.after, it.token(), 0) &&
                    it.is_sheltered(it.after.tokens[it.owner()][it.named_token()]);
           }},
      });
}

TEST(LudoCoach, EveryReasonForAMistakeIsTrue) {
  using It = const HintClaim&;
  const auto is_at_risk = [](It it) {
    return it.has_risk(it.after, it.named_token(), it.number("percent"));
  };
  const auto misses_capture = [](It it) {
    const auto in_yard = [&](const State& state) {
      return std::ranges::count(state.tokens[it.number("seat")], yard);
    };
    const auto captures = [&](const Move& one) {
      return in_yard(it.played(it.before, it.seat, one)) > in_yard(it.before);
    };
    return !captures(it.move) && std::ranges::any_of(it.moves(it.before, it.seat), captures);
  };
  testing::check_mistakes({"ludo", {"", "preset=british"}, 30},
                          testing::check_by_code<HintClaim>({{"misses_capture", misses_capture},
                                                             {"runs_into_risk", is_at_risk},
                                                             {"leaves_at_risk", is_at_risk}}));
}

TEST(LudoCoach, ARiskCountsTheRollAfterASix) {
  const Rules rules =
      testing::must(Rules::create(testing::match_of("ludo", "", "tokens=1", "", 2).setup()));
  const auto risk_at = [&](int squares_ahead) {
    State state = rules.start();
    state.tokens[0][0] = 20;
    const Square target = square_of(rules.colour_of(0), 20);
    for (RouteStep step = 0; step + squares_ahead <= last_track_step; ++step) {
      if (square_of(rules.colour_of(1), step + squares_ahead) == target) state.tokens[1][0] = step;
    }
    return risk_to(rules, state, 0, 0).percent;
  };
  EXPECT_EQ(risk_at(4), 17);
  EXPECT_EQ(risk_at(9), 3);  // A six and a three: one in 36.
  EXPECT_EQ(risk_at(25), 0);
}

TEST(LudoCoach, EveryReasonIsTrue) {
  check_reasons(200);
}
TEST(LudoCoach, EveryReasonIsTrueInTeams) {
  check_reasons(200, {"preset=teams,odds=two-home", "preset=british,teams=true,tokens=2"});
}
TEST(SlowLudoCoach, EveryReasonIsTrue) {
  check_reasons(2'000);
}

}  // namespace
}  // namespace ply::ludo
