#pragma once

#include <vector>

#include "engine/position/any_position.hpp"

// Hints and analysis in any game. The game must have a coach, and a seat must have to act.

namespace ply {

/// A move with its worth and the reason for it.
struct Advice {
  AnyAssessment assessment{};
  Phrase name{};
  Phrase reason{};
};

/// What a legal move is worth.
AnyAssessment assess(const AnyPosition& position, const std::string& move, Budget& budget);

/// Gives a good move a line that is worth showing, and its reason.
Advice advice_for(const AnyPosition& position, AnyAssessment assessment,
                  Budget for_line = Budget());

/// Of a move that is not worth a reason: only what the search found.
Advice verdict_on(const AnyPosition& position, AnyAssessment assessment);

Advice hint(const AnyPosition& position, Budget& budget, Budget for_line = Budget());

struct Analysis {
  std::vector<Advice> moves{};  ///< The best first.
  bool is_final = false;        ///< A larger budget would say the same.
};

/// Every listed move, and the best one if that is not listed.
Analysis analyse(const AnyPosition& position, Budget& budget);

}  // namespace ply
