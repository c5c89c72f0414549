#pragma once

#include <optional>
#include <string>

namespace ply::server {

/// A best guess at this machine's IPv4 address on the home network.
std::optional<std::string> home_network_address();

/// Raises the limit on open files as far as it can, and returns how many connections it allows.
int raise_open_file_limit();

}  // namespace ply::server
