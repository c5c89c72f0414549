#pragma once

#include <optional>
#include <string>

// What the server asks of the operating system.

namespace ply::server {

/// This machine's IPv4 address on the home network, as far as that can be told.
std::optional<std::string> home_network_address();

/// Raises the limit on open files as far as it goes, and returns how many connections fit in it.
int raise_open_file_limit();

}  // namespace ply::server
