#pragma once

#include <functional>
#include <string>

#include "apps/host/embedded.hpp"
#include "engine/core/error.hpp"

namespace ply::server {

struct Address {
  std::string host = "127.0.0.1";
  int port = 8080;  ///< 0 takes any that is free.
};

/// Serves `files` over HTTP until SIGINT or SIGTERM. `on_listening` is told the server's URL as
/// soon as requests can be made.
Expected<void> serve(const Address& address, EmbeddedFiles files,
                     const std::function<void(const std::string& url)>& on_listening);

}  // namespace ply::server
