// The commands that ask the coach: analyse and review.

#include <fmt/core.h>

#include <algorithm>

#include "apps/cli/commands.hpp"
#include "apps/cli/opening.hpp"
#include "apps/cli/output.hpp"
#include "apps/host/clock.hpp"
#include "engine/api/coach_operations.hpp"

namespace ply::cli {
namespace {

/// Of a review.
constexpr std::size_t most_moments = 5;
constexpr std::size_t graph_columns = 72;

int number_at(const Json& json, std::string_view key) {
  return json.at(key).to_number<int>();
}

std::string worth_text(const Json& advice) {
  if (advice.at("proven").is_null())
    return fmt::format("{:+} estimate", number_at(advice, "score"));
  const std::string outcome(advice.at("proven").as_string());
  if (outcome == "draw") return "proven draw";
  return fmt::format("proven {} in {}", outcome, (number_at(advice, "plies") + 1) / 2);
}

std::string line_text(const Json& advice) {
  std::string text;
  for (const Json& move : advice.at("line").as_array())
    text.append(text.empty() ? "" : " ").append(move.as_string());
  return text;
}

/// The worst mistakes, in the order of the game.
JsonArray moments_in(const JsonArray& findings) {
  JsonArray moments;
  for (const Json& finding : findings) {
    if (finding.as_object().contains("better")) moments.push_back(finding);
  }
  const auto plies_of = [](const Json& one) { return number_at(one, "plies"); };
  std::ranges::sort(moments, {}, [&](const Json& one) {
    return std::pair(-number_at(one, "loss"), plies_of(one));
  });
  moments.resize(std::min(moments.size(), most_moments));
  std::ranges::sort(moments, {}, plies_of);
  return moments;
}

/// For each seat: what chance gave it, and what its own moves gave away.
JsonArray totals_in(const JsonArray& findings, int seats) {
  JsonArray totals;
  for (Seat seat = 0; seat < seats; ++seat) {
    int luck = 0;
    int loss = 0;
    for (const Json& finding : findings) {
      const JsonObject& step = finding.as_object();
      if (step.contains("luck")) luck += step.at("luck").at(seat).to_number<int>();
      if (step.contains("seat") && number_at(finding, "seat") == seat)
        loss += number_at(finding, "loss");
    }
    totals.emplace_back(JsonObject{{"luck", luck}, {"loss", loss}});
  }
  return totals;
}

std::string graph_row(const JsonArray& findings, Seat seat) {
  constexpr std::array<std::string_view, 8> bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  const std::size_t columns = std::min(findings.size(), graph_columns);
  std::string row;
  for (std::size_t column = 1; column <= columns; ++column) {
    const Json& finding = findings[column * findings.size() / columns - 1];
    row += bars[finding.at("standings").at(seat).to_number<std::size_t>() * bars.size() /
                (won_outlook + 1)];
  }
  return row;
}

void print_review(const AnyMatch& match, const JsonArray& findings) {
  const Texts texts(match);
  const JsonArray totals = totals_in(findings, match.seat_count());
  fmt::print("{}\n\nWho stood better:\n", status_text(match, texts));
  for (Seat seat = 0; seat < match.seat_count(); ++seat) {
    fmt::print("  {:<8} {}\n", texts.seat(seat), graph_row(findings, seat));
  }
  for (Seat seat = 0; seat < match.seat_count() && match.game().has_chance; ++seat) {
    fmt::print("{}{}: luck {:+}, decisions {:+}\n", seat == 0 ? "\nIn points of 100:\n  " : "  ",
               texts.seat(seat), number_at(totals[seat], "luck") / 10,
               -number_at(totals[seat], "loss") / 10);
  }
  const JsonArray moments = moments_in(findings);
  if (moments.empty()) fmt::print("\nNo mistake was found.\n");
  for (const Json& moment : moments) {
    const Json& played = moment.at("played");
    fmt::print("\nPly {}, {}: {} ({})\n", number_at(moment, "plies") + 1,
               texts.seat(number_at(moment, "seat")), texts.move_name(played), worth_text(played));
    if (const Json* reply = moment.as_object().if_contains("reply"))
      fmt::print("  Reply:  {}\n", texts.reason(*reply));
    fmt::print("  Better: {} ({})\n", texts.reason(moment.at("better")),
               worth_text(moment.at("better")));
  }
}

}  // namespace

int run_analyse(const AnalyseArguments& arguments, Format format) {
  const AnyMatch match = open_match(arguments.game);
  const Texts texts(match);
  const Json analysis = to_json(
      accepted(api::analyse(match, {arguments.milliseconds}, {steady_milliseconds}), texts));
  if (format == Format::json) {
    print_json(analysis);
    return 0;
  }
  const JsonArray& moves = analysis.at("moves").as_array();
  fmt::print("{}\n{}\nLine: {}\n\n", status_text(match, texts), texts.reason(moves.front()),
             line_text(moves.front()));
  for (const Json& advice : moves) {
    const bool has_reason = advice.at("reason").at("code") != "weaker";
    fmt::print("{:<12} {:>18}{}\n", advice.at("move").as_string().c_str(), worth_text(advice),
               has_reason ? "  " + texts.reason(advice) : "");
  }
  return 0;
}

void review_match(const AnyMatch& match, Format format) {
  JsonArray findings;
  for (std::size_t plies = 0; plies <= match.line().plies(); ++plies) {
    findings.push_back(
        to_json(accepted(api::review(match, {static_cast<int>(plies)}), Texts(match))));
  }
  if (format == Format::text) return print_review(match, findings);
  JsonArray standings;
  for (const Json& finding : findings) standings.push_back(finding.at("standings"));
  print_json(JsonObject{{"mistakes", moments_in(findings)},
                        {"seats", totals_in(findings, match.seat_count())},
                        {"standings", std::move(standings)}});
}

}  // namespace ply::cli
