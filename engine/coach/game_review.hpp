#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/coach/finding.hpp"
#include "engine/match/any_match.hpp"

// What the findings of a review say about the game as a whole.

namespace ply {

/// The part of a finding that a summary needs, with a number for each seat of the match.
struct StepSummary {
  static constexpr std::string_view optional_members = "luck seat loss grade misses_win";

  std::vector<int> standings{};
  std::vector<int> luck{};  ///< Only for a step of chance.
  std::optional<Seat> seat{};
  std::optional<int> loss{};
  std::optional<Grade> grade{};
  bool misses_win = false;
};

StepSummary summary_of_step(const Finding& finding, int seats);

struct SeatTotals {
  std::int64_t luck = 0;
  std::int64_t loss = 0;
  int accuracy = 100;  ///< From 0 to 100.
  int graded = 0;      ///< The number of moves that have a grade.
  int inaccuracies = 0;
  int mistakes = 0;
  int blunders = 0;
};

/// Each has the text `moment.<name>`.
enum class MomentKind : std::uint8_t {
  turning_point,
  missed_win,
  lost_on_time,
  lost_on_time_ahead,  ///< The seat stood clearly better.
  resigned_early,      ///< The seat still had a fair chance.
};

/// A step that the story of the game should name.
struct Moment {
  MomentKind kind = MomentKind::turning_point;
  std::size_t plies = 0;
  Seat seat = 0;
  int percent = 0;  ///< The seat's winning chance before the step.
};

struct GameReview {
  /// The mistakes and blunders, as indices of findings, in the order of the game.
  std::vector<std::size_t> mistakes{};
  std::vector<SeatTotals> seats{};
  std::vector<Moment> moments{};  ///< In the order of the game.
};

/// Sums up the findings of a match, one for each ply and one for its end. Only the mistakes of
/// `reviewed_seats` are listed, or those of all seats if that is empty.
GameReview review_game(const AnyMatch& match, std::span<const StepSummary> steps,
                       SeatSet reviewed_seats = {});

/// What a review adds to a move in an annotated game. The host puts the reasons into words.
struct ReviewNote {
  static constexpr std::string_view optional_members = "comment better better_comment";

  std::size_t plies = 0;
  Grade grade = Grade::good;
  std::string comment{};
  std::vector<std::string> better{};  ///< A line to add as a variation.
  std::string better_comment{};
};

/// Adds glyphs, comments and variations to the match's tree, beside the notes that it has. A note
/// that is already there is not added again.
Expected<void> add_review_notes(AnyMatch& match, std::span<const ReviewNote> notes);

}  // namespace ply
