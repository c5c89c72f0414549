#pragma once

#include <string>
#include <string_view>

namespace ply::wasm {

/// The reply to one request. Each kind of module defines it, and exports.cpp exports it.
std::string answer(std::string_view request);

}  // namespace ply::wasm
