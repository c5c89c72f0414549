#include "engine/api/coach_operations.hpp"

#include <algorithm>

#include "engine/api/optional_handlers.hpp"
#include "engine/core/text.hpp"

namespace ply {

Json JsonCodec<Phrase>::write(const Phrase& phrase) {
  JsonObject json;
  json["code"] = phrase.code;
  for (const auto& [name, text] : phrase.values) {
    const auto number = parse_int(text);
    json[name] = number && std::to_string(*number) == text ? Json(*number) : Json(text);
  }
  json["squares"] = to_json(phrase.squares);
  return json;
}

void add_coach_handlers(MatchHandlers& handlers) {
  add_handlers(handlers, api::coach_operations);
}

}  // namespace ply

namespace ply::api {
namespace {

// On a slow device, a hint's search stops after the first time, and that for its line after the
// second.
constexpr int max_hint_ms = 900;
constexpr int max_line_ms = 1'200;

std::vector<int> by_seat(const Standings& shares, const AnyMatch& match) {
  return {shares.begin(), shares.begin() + match.seat_count()};
}

Budget budget_for(std::int64_t nodes, Clock clock, int milliseconds) {
  return clock != nullptr ? Budget(nodes, clock, milliseconds) : Budget(nodes);
}

Expected<void> check_has_coach(const AnyMatch& match) {
  if (!match.game().has_coach) return fail("no_coach", {{"game", match.header().game}});
  return {};
}

Expected<void> check_can_advise(const AnyMatch& match) {
  if (match.turn().is_over()) return fail("game_over");
  if (match.turn().is_chance()) return fail("chances_turn");
  return check_has_coach(match);
}

}  // namespace

AdviceJson advice_json(const Advice& advice) {
  const AnyAssessment& assessment = advice.assessment;
  AdviceJson json{.move = assessment.move(),
                  .score = assessment.score,
                  .outlook = assessment.outlook,
                  .line = assessment.line,
                  .name = advice.name,
                  .reason = advice.reason};
  if (assessment.is_proven) json.proven = ProvenResult::draw;
  if (assessment.is_won()) json.proven = ProvenResult::win;
  if (assessment.is_lost()) json.proven = ProvenResult::loss;
  if (is_forced(assessment.score)) json.plies = plies_to_end(assessment.score);
  return json;
}

Expected<AdviceJson> hint(const AnyMatch& match, const Host& host) {
  if (const auto can = check_can_advise(match); !can) return failure(can);
  Budget budget = budget_for(match.position().coach()->traits().nodes, host.clock, max_hint_ms);
  return advice_json(
      ply::hint(match.position(), budget, budget_for(Budget::unlimited, host.clock, max_line_ms)));
}

Expected<AnalysisJson> analyse(const AnyMatch& match, const AnalyseRequest& request,
                               const Host& host) {
  if (const auto can = check_can_advise(match); !can) return failure(can);
  Budget budget = host.clock != nullptr && request.ms
                      ? Budget(Budget::unlimited, host.clock, *request.ms)
                      : Budget(4 * match.position().coach()->traits().nodes);
  const Analysis analysis = ply::analyse(match.position(), budget);
  AnalysisJson json{match.turn().must.first(), analysis.is_final};
  for (const Advice& advice : analysis.moves) json.moves.push_back(advice_json(advice));
  return json;
}

Expected<FindingJson> review(const AnyMatch& match, const PliesRequest& request) {
  if (const auto has = check_has_coach(match); !has) return failure(has);
  const auto plies = checked_plies(match, request.plies);
  if (!plies) return failure(plies);
  if (*plies == match.line().plies()) {
    const auto result = match.result();
    // If nobody comes first, as after an abort, the position is judged instead of the result.
    const bool has_first = result && std::ranges::count(result->ranks, 1) > 0;
    return FindingJson{*plies,
                       by_seat(has_first ? final_standings(*result)
                                         : review_step(match.position(), std::nullopt).standings,
                               match)};
  }
  const Step& step = match.line().steps()[*plies];
  const Finding finding = review_step(match.line().first(*plies).position(),
                                      step.ending ? std::nullopt : std::optional(step.entry));
  FindingJson json{*plies, by_seat(finding.standings, match)};
  if (step.entry.actor == chance_actor) {
    json.luck = by_seat(finding.luck, match);
    return json;
  }
  json.seat = step.entry.actor;
  json.loss = finding.loss;
  if (const auto& mistake = finding.mistake) {
    json.played = advice_json(mistake->played);
    json.better = advice_json(mistake->better);
    if (mistake->reply) json.reply = advice_json(*mistake->reply);
  }
  return json;
}

}  // namespace ply::api
