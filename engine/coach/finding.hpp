#pragma once

#include <cstdint>
#include <optional>

#include "engine/coach/advice.hpp"

// The coach's judgement of one step of a game.

namespace ply {

enum class Grade : std::uint8_t { best, good, inaccuracy, mistake, blunder };

/// What is wrong with a move, and what would have been better.
struct Mistake {
  Advice played{};  ///< Its reason says what the move loses, and its line shows how.
  Advice better{};
  /// The opponent's best reply, where the reason for `played` leaves it to say how.
  std::optional<Advice> reply{};
  /// True if the reason for `played` tells which move, or which kind of move, is the better one.
  bool reveals_better = false;
};

struct Finding {
  Standings standings{};  ///< The standings before the step.
  /// Who took the step. There is nobody in the finding about the game's last position.
  std::optional<Actor> actor{};
  /// For a step of chance: how much more each seat gained than the mean of all possible outcomes.
  Standings luck{};
  /// For a step of a seat: how much outlook the move lost against the best move.
  int loss = 0;
  /// Empty for chance, an ending, a move out of turn, and the only move after a roll.
  std::optional<Grade> grade{};
  /// True if the seat could have forced a win, and this move gives that up.
  bool misses_win = false;
  /// A graded move has one of these two. An inaccuracy has a `mistake` too.
  std::optional<Mistake> mistake{};
  std::optional<Advice> remark{};
};

/// The outlook that a move loses against the best. Every forced win has the same outlook, so a
/// slower one loses nothing.
int loss_of(const AnyAssessment& played, const AnyAssessment& best, const CoachTraits& traits);

/// Gives a finding the loss, the grade and the reasons of a move. It searches only to extend the
/// lines of a mistake, and for no more than `for_lines`.
void judge_move(Finding& finding, const AnyPosition& position, AnyAssessment played,
                AnyAssessment best, Budget for_lines);

/// The seats in first place share `won_outlook`, and the others get 0.
Standings final_standings(const Result& result, int team_size = 1);

/// The luck of an outcome of chance. The game's coach must give standings.
Standings luck_of(const AnyPosition& position, const std::string& outcome);

}  // namespace ply
