#pragma once

#include <string_view>
#include <vector>

#include "engine/formats/file_signature.hpp"

namespace ply::wasm {

struct GameSignatures {
  std::string_view game{};
  std::vector<FileSignature> signatures{};
};

/// One entry for each game that has a file_signatures.cpp. The build writes the definition.
std::vector<GameSignatures> registered_signatures();

}  // namespace ply::wasm
