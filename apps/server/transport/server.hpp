#pragma once

#include <functional>
#include <memory>
#include <string>

#include "apps/host/embedded.hpp"
#include "apps/server/base/config.hpp"
#include "apps/server/store/store.hpp"
#include "engine/match/any_game.hpp"

namespace ply::server {

struct Addresses {
  std::string own{};  ///< The address on this machine.
  /// The address for other devices, or empty if they cannot reach the server.
  std::string shared{};
};

/// Serves `files` and online play until SIGINT or SIGTERM. `on_listening` is called as soon as
/// requests can be made. Throws `StoreError` if the store fails before that.
Expected<void> serve(Games games, const Config& config, EmbeddedFiles files,
                     std::unique_ptr<Store> store,
                     const std::function<void(const Addresses&)>& on_listening);

}  // namespace ply::server
