#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/match/any_game.hpp"

// HTTP requests and replies, independent of the library that carries them.

namespace ply::server {

struct Request {
  std::string_view method{};
  std::string path{};  ///< Decoded, and without the base path.
  std::string_view accept_encoding{};
  std::string_view if_none_match{};
  std::string_view body{};
  /// The client's address. It is empty for one that is exempt from the limits on an address.
  std::string address{};
  bool may_read_metrics = false;

  bool only_reads() const { return method == "GET" || method == "HEAD"; }
};

struct Reply {
  unsigned status = 200;
  std::vector<std::pair<std::string_view, std::string>> headers{};
  // Only one of these three holds the body.
  std::string_view file{};  ///< An embedded file, which has static storage.
  std::string text{};
  std::shared_ptr<const std::string> shared_text{};

  std::string_view body() const {
    if (shared_text) return *shared_text;
    return text.empty() ? file : text;
  }
};

// These replies forbid caching.
Reply plain_reply(unsigned status, std::string text);
Reply json_reply(std::string text, unsigned status = 200);
Reply shared_json_reply(std::shared_ptr<const std::string> text);
/// The status follows from the error's code. `game` supplies the wording of its own codes.
Reply error_reply(const Error& error, const AnyGame* game = nullptr);
Reply wrong_method_reply(std::string_view allowed);

/// The present time, as the Date header gives it. Only the I/O thread may call it.
const std::string& http_date();

/// The path of a request's target with its escapes decoded, or nothing if it is malformed.
std::optional<std::string> path_of(std::string_view target);

}  // namespace ply::server
