#pragma once

#include "engine/position/any_position.hpp"

// Hints in any game. The game must have a coach, and it must be a seat's turn.

namespace ply {

/// A move with its value and the reason for it.
struct Advice {
  Seat seat = 0;  ///< The seat that makes the move.
  AnyAssessment assessment{};
  Phrase name{};
  Phrase reason{};
  bool is_poor = false;  ///< True in an analysis if the move is clearly worse than the best.
};

/// The first of the seats that must act.
Seat seat_to_act(const AnyPosition& position);

/// True if that seat has only one legal move.
bool has_no_choice(const AnyPosition& position);

/// The value, to the opponent, of the rest of a move's line. The line must go on with their move.
AnyAssessment reply_in(const AnyAssessment& played);

/// The value of a move after which `next` is the position, and `best` its best move.
AnyAssessment value_before(const AnyAssessment& best, const AnyPosition& next, Seat mover,
                           const std::string& move);

/// The proven value of a move that ends the game, or nothing for any other move. With more than
/// two seats, only a win counts as proven.
std::optional<AnyAssessment> assess_final_move(const AnyPosition& position,
                                               const std::string& move);

/// Brings a line to a length worth showing. The line of a forced result is extended for as long as
/// its moves are proven.
void extend_line(const AnyPosition& position, AnyAssessment& assessment, Budget& budget);

/// Searches for the value of a legal move.
AnyAssessment assess(const AnyPosition& position, const std::string& move, Budget& budget);

/// Adds the game's own reason to a good move, and extends its line to a length worth showing.
Advice advice_for(const AnyPosition& position, AnyAssessment assessment,
                  Budget for_line = Budget());

/// The same with the line as it is, which takes no search.
Advice explained(const AnyPosition& position, AnyAssessment assessment);

/// Advice on a weaker move. Its reason gives only the result of the search.
Advice brief_advice_for(const AnyPosition& position, AnyAssessment assessment);

Advice hint(const AnyPosition& position, Budget& budget, Budget for_line = Budget());

}  // namespace ply
