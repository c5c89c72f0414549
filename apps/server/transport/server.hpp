#pragma once

#include <functional>
#include <memory>
#include <string>

#include "apps/host/embedded.hpp"
#include "apps/server/base/config.hpp"
#include "apps/server/store/store.hpp"

namespace ply::server {

struct Addresses {
  std::string own{};     ///< Where the server listens, as seen from this machine.
  std::string shared{};  ///< For other devices, if they can reach it.
};

/// Serves `files` and online play until SIGINT or SIGTERM. `on_listening` is called as soon as
/// requests can be made. Throws `StoreError` if the store fails before that.
Expected<void> serve(const Config& config, EmbeddedFiles files, std::unique_ptr<Store> store,
                     const std::function<void(const Addresses&)>& on_listening);

}  // namespace ply::server
