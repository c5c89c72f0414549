#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "engine/core/error.hpp"

namespace ply {

/// The bytes of a file or a pipe. One of more than `limit` bytes is refused and not read whole.
Expected<std::string> read_file(const std::string& path, std::size_t limit);

/// Replaces a file in one step, so that a failure leaves what was there.
Expected<void> write_file(const std::string& path, std::string_view bytes);

}  // namespace ply
