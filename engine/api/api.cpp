#include "engine/api/api.hpp"

#include <algorithm>
#include <utility>

#include "engine/api/coach_operations.hpp"
#include "engine/api/review_operations.hpp"
#include "engine/api/solver_operations.hpp"
#include "engine/api/study_operations.hpp"

namespace ply {
namespace {

/// Null if there is none.
template <class Subject>
const OperationHandler<Subject>* find_handler(
    const std::vector<OperationHandler<Subject>>& handlers, std::string_view operation) {
  const auto found = std::ranges::find(handlers, operation, &OperationHandler<Subject>::operation);
  return found == handlers.end() ? nullptr : &*found;
}

template <class Table>
bool is_in_table(const Table& table, std::string_view operation) {
  return std::apply([&](const auto&... row) { return ((row.name == operation) || ...); }, table);
}

std::unexpected<Error> unknown_operation(std::string_view operation) {
  return fail("unknown_operation", {{"operation", operation}});
}

/// The error for an operation that the game has no handler for.
std::unexpected<Error> unsupported(const AnyGame& game, std::string_view operation) {
  if (is_in_table(api::coach_operations, operation) ||
      is_in_table(api::review_operations, operation))
    return fail("no_coach", {{"game", game.info.id}});
  if (is_in_table(api::solver_operations, operation))
    return fail("no_solver", {{"game", game.info.id}});
  return unknown_operation(operation);
}

}  // namespace

Api::Api(Games games, HostServices host) : state_{games}, host_(host) {
  add_handlers(general_handlers_, api::general_operations);
  add_handlers(match_handlers_, api::match_operations);
  add_handlers(match_handlers_, api::study_operations);
}

std::string Api::handle(std::string_view request) {
  const auto json = parse_json(request);
  auto answer = json ? dispatch(*json) : failure(json);
  JsonObject reply;
  if (answer) {
    reply["ok"] = std::move(*answer);
  } else {
    reply["error"] = to_json(error_json(answer.error()));
  }
  return json_text(Json(std::move(reply)));
}

Expected<Json> Api::dispatch(const Json& request) {
  const auto operation = from_json<std::string_view>(member_of(request, "op"));
  if (!operation) return in_field(operation.error(), "op");
  if (const auto* handler = find_handler(general_handlers_, *operation))
    return handler->answer(state_, request, host_);

  if (member_of(request, "match").is_null()) return unknown_operation(*operation);
  const auto handle = from_json<api::MatchHandle>(request);
  if (!handle) return failure(handle);
  const auto found = api::find_match(state_, *handle);
  if (!found) return failure(found);
  AnyMatch& match = **found;

  const auto* handler = find_handler(match_handlers_, *operation);
  if (handler == nullptr) handler = find_handler(match.game().handlers, *operation);
  if (handler == nullptr) return unsupported(match.game(), *operation);
  return handler->answer(match, request, host_);
}

}  // namespace ply
