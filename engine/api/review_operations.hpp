#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "engine/api/coach_operations.hpp"
#include "engine/coach/game_review.hpp"

// The operations that review a game. docs/engine-api.md describes each.

namespace ply {

BOOST_DESCRIBE_ENUM(Grade, best, good, inaccuracy, mistake, blunder)
BOOST_DESCRIBE_ENUM(MomentKind, turning_point, missed_win, lost_on_time, lost_on_time_ahead,
                    resigned_early)
BOOST_DESCRIBE_STRUCT(StepSummary, (), (standings, luck, seat, loss, grade, misses_win))
BOOST_DESCRIBE_STRUCT(SeatTotals, (),
                      (luck, loss, accuracy, graded, inaccuracies, mistakes, blunders))
BOOST_DESCRIBE_STRUCT(Moment, (), (kind, plies, seat, percent))
BOOST_DESCRIBE_STRUCT(GameReview, (), (mistakes, seats, moments))
BOOST_DESCRIBE_STRUCT(ReviewNote, (), (plies, grade, comment, better, better_comment))

}  // namespace ply

namespace ply::api {

/// The review of the step that follows `plies` steps. After the last step it has only standings.
struct FindingJson : StepSummary {
  static constexpr std::string_view optional_members = "played better reply remark reveals_better";

  std::size_t plies = 0;
  std::optional<AdviceJson> played{};
  std::optional<AdviceJson> better{};
  std::optional<AdviceJson> reply{};
  std::optional<AdviceJson> remark{};
  bool reveals_better = false;
};
BOOST_DESCRIBE_STRUCT(FindingJson, (StepSummary),
                      (plies, played, better, reply, remark, reveals_better))

struct ReviewedJson {
  std::vector<FindingJson> findings{};  ///< Those that are new, or replace an earlier one.
  int progress = 0;                     ///< In per cent.
  bool done = false;
};
BOOST_DESCRIBE_STRUCT(ReviewedJson, (), (findings, progress, done))

struct ReviewGameRequest {
  static constexpr std::string_view optional_members = "seats";

  std::vector<StepSummary> findings{};
  std::vector<Seat> seats{};  ///< The seats whose mistakes are wanted, or none for all.
};
BOOST_DESCRIBE_STRUCT(ReviewGameRequest, (), (findings, seats))

struct AnnotateRequest {
  std::vector<ReviewNote> notes{};
};
BOOST_DESCRIBE_STRUCT(AnnotateRequest, (), (notes))

FindingJson finding_json(const AnyMatch& match, std::size_t plies, const Finding& finding);

Expected<FindingJson> review(const AnyMatch& match, const PliesRequest& request);
Expected<ReviewedJson> continue_review(AnyMatch& match, const DeepenRequest& request);
Expected<GameReview> review_game(const AnyMatch& match, const ReviewGameRequest& request);
Expected<MatchRecordJson> annotate(const AnyMatch& match, const AnnotateRequest& request);

inline constexpr std::tuple review_operations{
    Operation<review>{"review"},
    Operation<continue_review>{"continue_review"},
    Operation<review_game>{"review_game"},
    Operation<annotate>{"annotate"},
};

}  // namespace ply::api
