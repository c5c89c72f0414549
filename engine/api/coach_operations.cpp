#include "engine/api/coach_operations.hpp"

#include <algorithm>
#include <memory>

#include "engine/api/optional_handlers.hpp"
#include "engine/api/review_operations.hpp"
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
  add_handlers(handlers, api::review_operations);
}

}  // namespace ply

namespace ply::api {
namespace {

// On a slow device, a hint's search stops after `max_hint_ms`, and the search for its line after
// `max_line_ms`.
constexpr int max_hint_ms = 900;
constexpr int max_line_ms = 1'200;
/// The check for a blunder keeps a game waiting, so its second search stops after this long.
constexpr int max_blunder_ms = 900;
/// `deepen` is done once a step of the analysis takes longer than this.
constexpr int max_deepen_ms = 3'400;
/// One call of `deepen` starts no further step after using 1/`deepen_divisor` of a hint's nodes.
constexpr int deepen_divisor = 5;

Budget budget_for(std::int64_t nodes, Clock clock, int milliseconds) {
  return clock != nullptr ? Budget(nodes, clock, milliseconds) : Budget(nodes);
}

Expected<void> check_can_advise(const AnyMatch& match) {
  if (match.turn().is_over()) return fail("game_over");
  if (match.turn().is_chance()) return fail("chances_turn");
  return check_has_coach(match);
}

}  // namespace

AdviceJson advice_json(const Advice& advice) {
  const AnyAssessment& assessment = advice.assessment;
  AdviceJson json{.seat = advice.seat,
                  .move = assessment.move(),
                  .score = assessment.score,
                  .outlook = assessment.outlook,
                  .line = assessment.line,
                  .name = advice.name,
                  .reason = advice.reason,
                  .poor = advice.is_poor};
  if (assessment.is_proven) json.proven = ProvenResult::draw;
  if (assessment.is_won()) json.proven = ProvenResult::win;
  if (assessment.is_lost()) json.proven = ProvenResult::loss;
  if (is_forced(assessment.score)) json.plies = plies_to_end(assessment.score);
  return json;
}

AnalysisJson analysis_json(const Analysis& analysis) {
  AnalysisJson json{analysis.seat, analysis.is_final};
  for (const Advice& advice : analysis.moves) json.moves.push_back(advice_json(advice));
  return json;
}

Expected<void> check_has_coach(const AnyMatch& match) {
  if (!match.game().has_coach) return fail("no_coach", {{"game", match.header().game}});
  return {};
}

Expected<Analysis> run_analysis(const AnyMatch& match, const AnalyseRequest& request,
                                const HostServices& host) {
  if (const auto can = check_can_advise(match); !can) return failure(can);
  const auto coach = match.position().coach();
  Budget budget = host.clock != nullptr && request.ms
                      ? Budget(Budget::unlimited, host.clock, *request.ms)
                      : Budget(coach->can_solve() ? Budget::unlimited : 4 * coach->traits().nodes);
  return ply::analyse(match.position(), budget);
}

Expected<AdviceJson> hint(const AnyMatch& match, const HostServices& host) {
  if (const auto can = check_can_advise(match); !can) return failure(can);
  Budget budget = budget_for(match.position().coach()->traits().nodes, host.clock, max_hint_ms);
  return advice_json(
      ply::hint(match.position(), budget, budget_for(Budget::unlimited, host.clock, max_line_ms)));
}

Expected<AnalysisJson> analyse(const AnyMatch& match, const AnalyseRequest& request,
                               const HostServices& host) {
  const auto analysis = run_analysis(match, request, host);
  if (!analysis) return failure(analysis);
  return analysis_json(*analysis);
}

Expected<DeepenedJson> deepen(AnyMatch& match, const DeepenRequest& request,
                              const HostServices& host) {
  if (const auto can = check_can_advise(match); !can) return failure(can);
  std::shared_ptr<void>& state = match.unfinished_analysis();
  if (request.restart || !state) state = std::make_shared<Analyser>(match.position());
  Analyser& analyser = *static_cast<Analyser*>(state.get());

  const std::int64_t hint_nodes = match.position().coach()->traits().nodes;
  Budget budget = budget_for(host.clock != nullptr ? Budget::unlimited : 4 * hint_nodes, host.clock,
                             max_deepen_ms);
  bool has_new_result = false;
  while (analyser.can_step(budget) && budget.used() <= hint_nodes / deepen_divisor)
    has_new_result |= analyser.step(budget);

  DeepenedJson json{.done =
                        analyser.can_solve() ? analyser.is_final() : !analyser.can_step(budget)};
  if (has_new_result) json.analysis = analysis_json(analyser.result());
  if (json.done) state.reset();
  return json;
}

Expected<std::optional<Blunder>> blunder(const AnyMatch& match, const BlunderRequest& request,
                                         const HostServices& host) {
  if (const auto can = check_can_advise(match); !can) return failure(can);
  const AnyPosition& position = match.position();
  Budget budget = budget_for(Budget::unlimited, host.clock, max_blunder_ms);
  if (request.move.empty()) {
    prepare_blunder_check(position, budget);
    return std::nullopt;
  }
  const auto move = position.clone()->play(match.turn().must.first(), request.move, nullptr);
  if (!move) return failure(move);
  return find_blunder(position, *move, budget);
}

}  // namespace ply::api
