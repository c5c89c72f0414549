#pragma once

#include <map>
#include <string>
#include <string_view>

#include "engine/match/any_match.hpp"
#include "engine/match/json.hpp"

namespace ply {

/// The engine as JSON requests and replies, holding the matches that its caller has opened.
/// A request is `{"op": NAME, ...}`; a reply is `{"ok": VALUE}` or `{"error": ERROR}`.
/// docs/engine-api.md lists the operations.
class Api {
 public:
  Api(Games games, Clock clock) : games_(games), clock_(clock) {}

  /// Any bytes may be passed. A request that is refused changes nothing.
  std::string handle(std::string_view request);

 private:
  Expected<Json> dispatch(const Field& request);
  Expected<Json> dispatch_to_match(std::string_view operation, const Field& request);

  Json list_games() const;
  Expected<AnyMatch> create(const Field& request) const;
  Expected<AnyMatch> load(const Field& request) const;
  Expected<Json> keep(Expected<AnyMatch> match);

  Games games_;
  Clock clock_;
  std::map<int, AnyMatch> matches_;
  int next_handle_ = 1;
};

}  // namespace ply
