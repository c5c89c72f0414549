#pragma once

#include <string_view>
#include <tuple>
#include <vector>

#include "engine/core/json_codec.hpp"
#include "engine/match/any_game.hpp"

namespace ply {

/// A row of a table of operations. `Function` takes its subject, then a described request if it
/// needs one, then the `HostServices` if it needs that, and returns an `Expected` reply. The API's
/// handlers and the TypeScript type `Operations` are both made from these tables.
template <auto Function>
struct Operation {
  std::string_view name;
};

/// The request of an operation that takes nothing but its subject.
struct NoRequest {};
BOOST_DESCRIBE_STRUCT(NoRequest, (), ())

template <class Function>
struct Signature;

template <class Result, class Subject, class... Rest>
struct Signature<Expected<Result> (*)(Subject&, const Rest&...)> {
  using Reply = Result;
  using Request = boost::mp11::mp_first<
      boost::mp11::mp_remove<boost::mp11::mp_list<Rest..., NoRequest>, HostServices>>;

  static Expected<Reply> call(auto function, Subject& subject, const Request& request,
                              const HostServices& host) {
    const std::tuple<const Request&, const HostServices&> arguments(request, host);
    return function(subject, std::get<const Rest&>(arguments)...);
  }
};

// These two hold what is the same in every operation, so that it is compiled once.
/// Returns null, or why the request cannot be read.
Expected<Json> read_request(const Json& json, json_detail::Reader read, void* request);
void set_failure(Expected<Json>& answer, const Error& error);

template <auto Function, class Subject>
Expected<Json> answer_with(Subject& subject, const Json& json, const HostServices& host) {
  using Types = Signature<decltype(Function)>;
  using Request = typename Types::Request;
  Request request{};
  Expected<Json> answer = read_request(json, json_detail::read_erased<Request>, &request);
  if (!answer) return answer;
  if (const auto reply = Types::call(Function, subject, request, host)) {
    write_json(*answer, *reply);
  } else {
    set_failure(answer, reply.error());
  }
  return answer;
}

/// Adds a handler for each operation of a table.
template <class Subject, auto... Functions>
void add_handlers(std::vector<OperationHandler<Subject>>& handlers,
                  const std::tuple<Operation<Functions>...>& table) {
  handlers.insert(handlers.end(),
                  {OperationHandler<Subject>{std::get<Operation<Functions>>(table).name,
                                             answer_with<Functions, Subject>}...});
}

}  // namespace ply
