#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "apps/host/embedded.hpp"

// What the server answers, apart from how the bytes travel.

namespace ply::server {

struct Request {
  std::string_view method{};
  std::string_view target{};
  std::string_view accept_encoding{};
  std::string_view if_none_match{};
};

struct Reply {
  unsigned status = 200;
  std::vector<std::pair<std::string_view, std::string>> headers{};
  std::string_view body{};  ///< Has static storage. A HEAD request gets only its length.
};

Reply answer(EmbeddedFiles files, const Request& request);

/// A line of plain text that no cache keeps. `text` must have static storage.
Reply plain_reply(unsigned status, std::string_view text);

}  // namespace ply::server
