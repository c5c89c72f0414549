#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "apps/cli/commands.hpp"
#include "apps/cli/output.hpp"
#include "engine/api/opening_operations.hpp"
#include "engine/api/review_operations.hpp"
#include "engine/coach/reviewer.hpp"

namespace ply::cli {
namespace {

constexpr std::size_t graph_columns = 72;

struct ReviewedGame {
  explicit ReviewedGame(const AnyMatch& reviewed) : match(reviewed), texts(reviewed) {
    or_throw(api::check_has_coach(match), texts);
    findings = review_line(match.line());
    std::vector<StepSummary> steps;
    steps.reserve(findings.size());
    for (const Finding& finding : findings)
      steps.push_back(summary_of_step(finding, match.seat_count()));
    summary = review_game(match, steps);
  }

  std::string grade_at(std::size_t plies) const {
    return texts.word("grade", boost::describe::enum_to_string(findings[plies].grade.value(), ""));
  }

  const AnyMatch& match;
  Texts texts;
  std::vector<Finding> findings;
  GameReview summary;
};

std::string graph_row(std::span<const Finding> findings, Seat seat) {
  constexpr std::array<std::string_view, 8> bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  const std::size_t columns = std::min(findings.size(), graph_columns);
  std::string row;
  for (std::size_t column = 1; column <= columns; ++column) {
    const int share = findings[column * findings.size() / columns - 1].standings[seat];
    row += bars[share * std::ssize(bars) / (won_outlook + 1)];
  }
  return row;
}

void print_totals(const ReviewedGame& game) {
  const auto& [match, texts, findings, summary] = game;
  fmt::print("\nWinning chance:\n");
  for (Seat seat = 0; seat < match.seat_count(); ++seat)
    fmt::print("  {:<8} {}\n", texts.seat(seat), graph_row(findings, seat));
  fmt::print("\n");
  for (Seat seat = 0; seat < match.seat_count(); ++seat) {
    const SeatTotals& totals = summary.seats[seat];
    if (totals.graded == 0) continue;
    fmt::print("{}: accuracy {}%, {}, {}, {}\n", texts.seat(seat), totals.accuracy,
               count_text(totals.inaccuracies, "inaccuracy", "inaccuracies"),
               count_text(totals.mistakes, "mistake", "mistakes"),
               count_text(totals.blunders, "blunder", "blunders"));
  }
  for (Seat seat = 0; seat < match.seat_count() && match.game().has_chance; ++seat) {
    fmt::print("{}{}: luck {:+}, decisions {:+}\n", seat == 0 ? "\nIn points of 100:\n  " : "  ",
               texts.seat(seat), summary.seats[seat].luck / 10, -summary.seats[seat].loss / 10);
  }
}

void print_moments(const ReviewedGame& game) {
  if (!game.summary.moments.empty()) fmt::print("\n");
  for (const Moment& moment : game.summary.moments) {
    const auto& mistake = game.findings[moment.plies].mistake;
    fmt::print("Ply {}: {}\n", moment.plies + 1,
               game.texts.word("moment", boost::describe::enum_to_string(moment.kind, ""),
                               {{"seat", moment.seat},
                                {"percent", moment.percent},
                                {"move", mistake ? game.texts.move_name(mistake->played) : ""}}));
  }
}

void print_mistake(const ReviewedGame& game, std::size_t plies) {
  const Texts& texts = game.texts;
  const auto& [played, better, reply, reveals_better] = game.findings[plies].mistake.value();
  const Line before = game.match.line().first(plies);
  fmt::print("\nPly {}, {}: {} ({})\n", plies + 1, texts.seat(played.seat), texts.move_name(played),
             value_text(played));
  if (reply) fmt::print("  Reply:  {}\n", texts.reason(*reply));
  fmt::print("  {}: {}\n", game.grade_at(plies), texts.reason(played));
  if (played.assessment.line.size() > 1)
    fmt::print("  Line:   {}\n", texts.line(before.position(), played.assessment.line));
  fmt::print("  Better: {} ({})\n", texts.reason(better), value_text(better));
  if (better.assessment.line.size() > 1)
    fmt::print("  Line:   {}\n", texts.line(before.position(), better.assessment.line));
}

void print_review(const ReviewedGame& game) {
  fmt::print("{}\n{}", status_text(game.match, game.texts), opening_text(game.match));
  print_totals(game);
  print_moments(game);
  if (game.summary.mistakes.empty()) fmt::print("\nNo mistake was found.\n");
  for (const std::size_t plies : game.summary.mistakes) print_mistake(game, plies);
}

/// The output of `review --json`, which has each mistake's finding in full.
struct ReviewOutput {
  static constexpr std::string_view optional_members = "opening";

  std::vector<api::FindingJson> mistakes{};
  std::vector<SeatTotals> seats{};
  std::vector<std::vector<int>> standings{};
  std::vector<std::optional<Grade>> grades{};
  std::vector<int> losses{};
  std::vector<Moment> moments{};
  std::optional<OpeningName> opening{};
};
BOOST_DESCRIBE_STRUCT(ReviewOutput, (),
                      (mistakes, seats, standings, grades, losses, moments, opening))

ReviewOutput review_output(const ReviewedGame& game) {
  ReviewOutput output{.seats = game.summary.seats,
                      .moments = game.summary.moments,
                      .opening = opening_name(game.match)};
  for (const Finding& finding : game.findings) {
    output.standings.push_back(summary_of_step(finding, game.match.seat_count()).standings);
    if (&finding == &game.findings.back()) break;
    output.grades.push_back(finding.grade);
    output.losses.push_back(finding.loss);
  }
  for (const std::size_t plies : game.summary.mistakes)
    output.mistakes.push_back(api::finding_json(game.match, plies, game.findings[plies]));
  return output;
}

}  // namespace

void review_match(const AnyMatch& match, Format format) {
  const ReviewedGame game(match);
  if (format == Format::text) return print_review(game);
  print_json(review_output(game));
}

AnyMatch with_review(const AnyMatch& match) {
  const ReviewedGame game(match);
  std::vector<ReviewNote> notes;
  for (std::size_t plies = 0; plies < game.findings.size(); ++plies) {
    if (!game.findings[plies].mistake) continue;
    const auto& [played, better, reply, reveals_better] = game.findings[plies].mistake.value();
    const Grade grade = game.findings[plies].grade.value();
    notes.push_back({plies, grade,
                     game.grade_at(plies) + ". " + game.texts.reason(played) +
                         (reply ? ' ' + game.texts.reason(*reply) : ""),
                     better.assessment.line, game.texts.reason(better)});
  }
  AnyMatch annotated = match.fork();
  or_throw(add_review_notes(annotated, notes), game.texts);
  return annotated;
}

}  // namespace ply::cli
