// The coach's commands: analyse and review.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "apps/cli/commands.hpp"
#include "apps/cli/match_setup.hpp"
#include "apps/cli/output.hpp"
#include "apps/host/clock.hpp"
#include "engine/api/coach_operations.hpp"

namespace ply::cli {
namespace {

constexpr std::size_t graph_columns = 72;

std::string value_text(const Advice& advice) {
  const AnyAssessment& value = advice.assessment;
  if (!value.is_proven) return fmt::format("{:+} estimate", value.score);
  if (value.score == 0) return "proven draw";
  return fmt::format("proven {} in {}", value.is_won() ? "win" : "loss", value.moves_to_end());
}

std::string graph_row(const GameReview& review, Seat seat) {
  const auto& standings = review.standings;
  constexpr std::array<std::string_view, 8> bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  const std::size_t columns = std::min(standings.size(), graph_columns);
  std::string row;
  for (std::size_t column = 1; column <= columns; ++column) {
    const int share = standings[column * standings.size() / columns - 1][seat];
    row += bars[share * std::ssize(bars) / (won_outlook + 1)];
  }
  return row;
}

void print_review(const AnyMatch& match, const GameReview& review,
                  const std::vector<Finding>& findings) {
  const Texts texts(match);
  fmt::print("{}\n\nWho stood better:\n", status_text(match, texts));
  for (Seat seat = 0; seat < match.seat_count(); ++seat) {
    fmt::print("  {:<8} {}\n", texts.seat(seat), graph_row(review, seat));
  }
  for (Seat seat = 0; seat < match.seat_count() && match.game().has_chance; ++seat) {
    fmt::print("{}{}: luck {:+}, decisions {:+}\n", seat == 0 ? "\nIn points of 100:\n  " : "  ",
               texts.seat(seat), review.seats[seat].luck / 10, -review.seats[seat].loss / 10);
  }
  if (review.mistakes.empty()) fmt::print("\nNo mistake was found.\n");
  for (const std::size_t plies : review.mistakes) {
    const auto& [played, better, reply] = *findings[plies].mistake;
    fmt::print("\nPly {}, {}: {} ({})\n", plies + 1, texts.seat(*findings[plies].actor),
               texts.move_name(played), value_text(played));
    if (reply) fmt::print("  Reply:  {}\n", texts.reason(*reply));
    fmt::print("  Better: {} ({})\n", texts.reason(better), value_text(better));
  }
}

/// The output of `review --json`, which has each mistake's finding in full.
struct ReviewOutput {
  std::vector<api::FindingJson> mistakes{};
  std::vector<SeatTotals> seats{};
  std::vector<std::vector<int>> standings{};
};
BOOST_DESCRIBE_STRUCT(ReviewOutput, (), (mistakes, seats, standings))

}  // namespace

int run_analyse(const AnalyseArguments& arguments, const Context& context) {
  const AnyMatch match = open_match(context.games, arguments.game);
  const Texts texts(match);
  const Analysis analysis =
      or_throw(api::run_analysis(match, {arguments.milliseconds}, {steady_milliseconds}), texts);
  if (context.format == Format::json) {
    print_json(api::analysis_json(analysis));
    return 0;
  }
  const Advice& best = analysis.moves.front();
  fmt::print("{}\n{}\nLine: {}\n\n", status_text(match, texts), texts.reason(best),
             fmt::join(best.assessment.line, " "));
  for (const Advice& advice : analysis.moves) {
    const bool has_reason = advice.reason.code != "weaker";
    fmt::print("{:<12} {:>18}{}\n", advice.assessment.move(), value_text(advice),
               has_reason ? "  " + texts.reason(advice) : "");
  }
  return 0;
}

void review_match(const AnyMatch& match, Format format) {
  or_throw(api::check_has_coach(match), Texts(match));
  std::vector<Finding> findings;
  for (std::size_t plies = 0; plies <= match.line().plies(); ++plies)
    findings.push_back(review_step(match, plies));
  const GameReview review = review_game(findings);
  if (format == Format::text) return print_review(match, review, findings);

  api::GameReviewJson summary = api::game_review_json(match, review);
  ReviewOutput output{.seats = std::move(summary.seats), .standings = std::move(summary.standings)};
  for (const std::size_t plies : review.mistakes)
    output.mistakes.push_back(api::finding_json(match, plies, findings[plies]));
  print_json(output);
}

}  // namespace ply::cli
