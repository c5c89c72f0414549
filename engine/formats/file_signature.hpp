#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/match/file_format.hpp"

namespace ply {

/// The part of a `FileFormat` that recognises its files. The web app's recogniser module is built
/// from these alone, so it has no reader, writer or bot.
struct FileSignature {
  std::string_view format{};
  decltype(FileFormat::recognises) recognises = nullptr;
  decltype(FileFormat::named_encoding) named_encoding = nullptr;
};

/// A game with formats returns this from `file_signatures()`, in its file_signatures.cpp. The call
/// is inlined along with the functions that make the formats, so their other members are not
/// linked.
template <class... Formats>
[[gnu::always_inline]] inline std::vector<FileSignature> signatures_of(const Formats&... formats) {
  return {{formats.name, formats.recognises, formats.named_encoding}...};
}

}  // namespace ply
