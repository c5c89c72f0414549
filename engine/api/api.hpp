#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/api/general_operations.hpp"

namespace ply {

/// The engine as JSON requests and replies. It holds the matches that its caller has opened.
/// A request is `{"op": NAME, ...}`, and a reply is `{"ok": VALUE}` or `{"error": ERROR}`.
/// The operations are in the tables at the end of each `*_operations.hpp`.
class Api {
 public:
  Api(Games games, HostServices host);

  /// Any bytes may be passed. A request that is refused changes nothing.
  std::string handle(std::string_view request);

 private:
  Expected<Json> dispatch(const Json& request);

  api::ApiState state_;
  HostServices host_;
  std::vector<OperationHandler<api::ApiState>> general_handlers_;
  MatchHandlers match_handlers_;
};

}  // namespace ply
