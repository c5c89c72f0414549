#pragma once

#include <span>
#include <string_view>

namespace ply {

/// A file that the build put inside the program (see cmake/embed.cmake).
struct EmbeddedFile {
  std::string_view name{};  ///< Its path from the folder that was embedded.
  std::string_view bytes{};
  std::string_view digest{};  ///< Differs whenever the bytes do.
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

/// Null if there is none of that name.
inline const EmbeddedFile* find_file(EmbeddedFiles files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return &file;
  }
  return nullptr;
}

/// One file: the engine's English texts. Each game carries its own.
EmbeddedFiles text_files();

/// What a one-file page may need: the texts in every language, and each game's gallery.json.
EmbeddedFiles page_files();

/// The web app. Empty if it had not been built when the program was.
EmbeddedFiles web_files();

}  // namespace ply
