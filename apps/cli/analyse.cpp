// The coach's commands: analyse and review.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/match_setup.hpp"
#include "apps/cli/output.hpp"
#include "apps/host/clock.hpp"
#include "engine/api/coach_operations.hpp"

namespace ply::cli {

std::string value_text(const Advice& advice) {
  const AnyAssessment& value = advice.assessment;
  if (!value.is_proven) return fmt::format("{:+} estimate", value.score);
  if (value.score == 0) return "proven draw";
  return fmt::format("proven {} in {}", value.is_won() ? "win" : "loss", value.moves_to_end());
}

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
  fmt::print("{}\n{}\nLine: {}\n\n", status_text(match, texts), texts.reason(best, best.seat),
             texts.line(match.position(), best.assessment.line));
  for (const Advice& advice : analysis.moves) {
    const bool has_reason = advice.reason.code != "weaker";
    fmt::print("{:<12} {:>18}{}\n", advice.assessment.move(), value_text(advice),
               has_reason ? "  " + texts.reason(advice, advice.seat) : "");
  }
  return 0;
}

}  // namespace ply::cli
