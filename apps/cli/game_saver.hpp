#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "apps/cli/save_file.hpp"
#include "engine/match/any_match.hpp"

// The functions here throw the same exceptions as `SaveFile`.

namespace ply::cli {

/// Saves a game in the terminal, and knows whether stopping now would lose moves.
class GameSaver {
 public:
  /// Takes the values of --load and --save. Construct it before the game is read.
  GameSaver(const std::optional<std::string>& loaded_path,
            const std::optional<std::string>& automatic_path);

  /// Notes that the file already holds these entries.
  void count_as_saved(const std::vector<Entry>& entries) { saved_entries_ = entries; }

  bool is_automatic() const { return is_automatic_; }

  /// Writes the file of --save, if there is one and it lacks entries.
  void save_automatically(const AnyMatch& match);

  /// Saves in that file, or in the current one if the path is empty. If the file of --save has
  /// failed, this one takes its place.
  void save(const AnyMatch& match, const std::string& path);

  /// The file that the game came from or was last saved in. Empty if there is none.
  std::string path() const { return current_ != nullptr ? current_->path() : ""; }

  /// True if the game has a file, and entries that are not in it.
  bool has_unsaved_entries(const AnyMatch& match) const;

 private:
  SaveFile& file_at(const std::string& path);
  void write(SaveFile& file, const AnyMatch& match);

  std::list<SaveFile> files_;
  SaveFile* current_ = nullptr;
  bool is_automatic_;
  std::optional<std::vector<Entry>> saved_entries_;  ///< The entries in the current file.
};

}  // namespace ply::cli
