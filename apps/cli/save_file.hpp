#pragma once

#include <string>
#include <string_view>

#include "apps/host/files.hpp"

// Everything here throws BadInput, or std::runtime_error where the system is at fault.

namespace ply::cli {

/// The file that a game in the terminal is saved in. It replaces only what it has itself read or
/// written there, and holds a lock against a second `play` from its first write.
class SaveFile {
 public:
  /// The file must not exist yet, or must be empty.
  explicit SaveFile(std::string path) : path_(std::move(path)) {}

  /// Makes a `SaveFile` for the file that holds the game now. Call it before the game is read.
  static SaveFile of_loaded(const std::string& path);

  const std::string& path() const { return path_; }

  /// True if that path leads to this file.
  bool is_at(const std::string& path) const;

  void write(std::string_view text);

 private:
  void check_unchanged();

  std::string path_;
  std::string known_bytes_;  ///< What the file held when it was last read or written.
  File lock_;
};

}  // namespace ply::cli
