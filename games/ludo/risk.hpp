#pragma once

#include "games/ludo/rules.hpp"

// How likely a token is to be captured.

namespace ply::ludo {

/// The chance that `attacker`, rolling now, can capture a token within so many moves of one turn.
/// A turn has several moves if a six or a capture gives another roll.
double capture_chance(const Rules& rules, State state, Seat attacker, Seat owner, int token,
                      int moves);

/// The chance that at least one opponent can capture a token in its next turn.
struct Risk {
  int percent = 0;
  Seat nearest = 0;  ///< The opponent with the best chance.
};

Risk risk_to(const Rules& rules, const State& state, Seat owner, int token);

}  // namespace ply::ludo
