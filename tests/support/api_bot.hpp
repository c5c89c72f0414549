#pragma once

#include <boost/json/serialize.hpp>
#include <string>
#include <string_view>

#include "engine/api/api.hpp"
#include "games/registry.hpp"
#include "tests/support/rules.hpp"

namespace ply::testing {

/// The bot of one match, reached through the JSON operations as a host would reach it.
class ApiBot {
 public:
  ApiBot(std::string_view game, std::string_view moves) {
    send({{"op", "create"}, {"game", game}, {"moves", moves}}).at("ok");
  }

  /// Returns "ok", or the code with which the text is refused.
  std::string load_weights(std::string_view text) {
    const Json reply = send({{"op", "load_weights"}, {"match", 1}, {"text", text}});
    if (reply.as_object().contains("ok")) return "ok";
    return std::string(reply.at("error").at("code").as_string());
  }

  /// The move that a level chooses for seat 0, with the nodes that it searched.
  std::string best(int level) {
    return boost::json::serialize(
        send({{"op", "best"}, {"match", 1}, {"seat", 0}, {"level", level}, {"seed", 1}}).at("ok"));
  }

 private:
  Json send(const boost::json::object& request) {
    return must(parse_json(api_.handle(boost::json::serialize(request))));
  }

  Api api_{registered_games(), {}};
};

}  // namespace ply::testing
