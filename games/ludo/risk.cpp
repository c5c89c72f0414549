#include "games/ludo/risk.hpp"

#include <algorithm>

#include "engine/position/assessment.hpp"

namespace ply::ludo {
namespace {

// Longer turns are too rare to change a whole per cent.
constexpr int max_moves_in_turn = 5;
constexpr int max_rolls_in_turn = 7;

/// Plays out an attacker's turn by the rules, with the moves that are likeliest to take one token.
struct CaptureSearch {
  const Rules& rules;
  Seat attacker;
  Seat owner;
  int token;

  State after(State state, Actor actor, Move move) const {
    Events<Event> no_events;
    rules.apply(state, actor, move, no_events);
    return state;
  }

  double chance(State state, int moves, int rolls) const {
    if (state.tokens[owner][token] == yard) return 1;
    if (state.seat != attacker || moves == 0 || rolls == 0 || rules.turn(state).is_over()) return 0;
    state.phase = Phase::rolling;
    double sum = 0;
    for (int face = 1; face <= die_faces; ++face) {
      const State rolled = after(state, chance_actor, Move::die(face));
      if (rolled.phase != Phase::move) {
        sum += chance(rolled, moves, rolls - 1);
        continue;
      }
      std::vector<Move> choices;
      rules.moves(rolled, attacker, choices);
      double best = 0;
      for (const Move choice : choices)
        best = std::max(best, chance(after(rolled, attacker, choice), moves - 1, rolls - 1));
      sum += best;
    }
    return sum / die_faces;
  }
};

}  // namespace

double capture_chance(const Rules& rules, State state, Seat attacker, Seat owner, int token,
                      int moves) {
  const RouteStep step = state.tokens[owner][token];
  if (!is_on_track(step) || rules.house().is_safe(square_of(rules.colour_of(owner), step)))
    return 0;
  state.seat = attacker;
  state.sixes = 0;
  state.misses = 0;
  const CaptureSearch search{rules, attacker, owner, token};
  return search.chance(state, moves, moves == 1 ? 1 : max_rolls_in_turn);
}

Risk risk_to(const Rules& rules, const State& state, Seat owner, int token) {
  Risk risk;
  double safety = 1;
  double highest = 0;
  for (Seat rival = 0; rival < rules.seats(); ++rival) {
    if (!rules.are_rivals(owner, rival) || !rules.is_playing(state, rival)) continue;
    const double chance = capture_chance(rules, state, rival, owner, token, max_moves_in_turn);
    if (chance > highest) risk.nearest = rules.owner_for(state, rival);
    highest = std::max(highest, chance);
    safety *= 1 - chance;
  }
  risk.percent = rounded(100 * (1 - safety));
  return risk;
}

}  // namespace ply::ludo
