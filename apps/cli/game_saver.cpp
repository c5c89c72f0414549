#include "apps/cli/game_saver.hpp"

#include <algorithm>

#include "apps/cli/errors.hpp"
#include "engine/match/record_json.hpp"

namespace ply::cli {

GameSaver::GameSaver(const std::optional<std::string>& loaded_path,
                     const std::optional<std::string>& automatic_path)
    : is_automatic_(automatic_path.has_value()) {
  if (loaded_path) current_ = &files_.emplace_back(SaveFile::of_loaded(*loaded_path));
  if (automatic_path) current_ = &file_at(*automatic_path);
}

SaveFile& GameSaver::file_at(const std::string& path) {
  const auto known =
      std::ranges::find_if(files_, [&](const auto& file) { return file.is_at(path); });
  return known != files_.end() ? *known : files_.emplace_back(path);
}

void GameSaver::write(SaveFile& file, const AnyMatch& match) {
  file.write(record_text(match));
  if (is_automatic_ && &file != current_ && !has_unsaved_entries(match)) return;
  current_ = &file;
  count_as_saved(match.entries());
}

void GameSaver::save_automatically(const AnyMatch& match) {
  if (is_automatic_ && has_unsaved_entries(match)) write(*current_, match);
}

void GameSaver::save(const AnyMatch& match, const std::string& path) {
  if (path.empty() && current_ == nullptr) throw BadInput("save needs the name of a file");
  write(path.empty() ? *current_ : file_at(path), match);
}

bool GameSaver::has_unsaved_entries(const AnyMatch& match) const {
  return current_ != nullptr && saved_entries_ != match.entries();
}

}  // namespace ply::cli
