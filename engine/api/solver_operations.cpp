#include "engine/api/solver_operations.hpp"

#include "engine/api/optional_handlers.hpp"

namespace ply {

void add_solver_handlers(MatchHandlers& handlers) {
  add_handlers(handlers, api::solver_operations);
}

Expected<api::TraceJson> api::trace(const AnyMatch& match, const TraceRequestJson& request) {
  constexpr std::int64_t max_calls = 2'000'000;
  if (!match.game().has_solver) return fail("no_solver", {{"game", match.header().game}});
  if (request.seat != 0 && request.seat != 1)
    return fail("no_such_seat", {{"number", request.seat}, {"max", 1}});
  AnyMatch root = match.fork();
  if (const auto played = root.play_all(request.moves); !played) return failure(played);
  // After an ending such as a resignation the rules still have moves, but the match takes none.
  if (const auto result = root.result())
    return TraceJson{result->ranks[1 - request.seat] - result->ranks[request.seat], 1};
  Budget budget(max_calls);
  const Trace traced = root.position().solver()->trace(
      {request.seat, request.prunes, request.alpha, request.beta}, budget);
  if (budget.exhausted()) return fail("tree_too_large", {{"millions", max_calls / 1'000'000}});

  TraceJson json{traced.value, traced.calls};
  for (const TracedCall& call : traced.children) {
    AnyMatch child = root.fork();
    child.play(call.move).value();
    json.children.push_back({call.move, call.is_cut, call.alpha, call.beta, call.value, call.calls,
                             position_json(child.line())});
  }
  return json;
}

}  // namespace ply
