#include "apps/cli/save_file.hpp"

#include <sys/file.h>

#include <cerrno>
#include <filesystem>

#include "apps/cli/errors.hpp"
#include "apps/host/file_writer.hpp"

namespace ply::cli {
namespace {

bool is_regular_file(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

std::string bytes_of(const std::string& path) {
  return or_throw(read_file(path, max_json_bytes), Texts(), path);
}

/// The lock lasts until the file is closed. On a file system that has no locks, the file is left
/// unlocked.
File locked(const std::string& path) {
  File file(std::fopen(path.c_str(), "rbe"));
  if (file && flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw BadInput(path, "another plyboard is playing in this file: choose another name");
  return file;
}

}  // namespace

SaveFile SaveFile::of_loaded(const std::string& path) {
  SaveFile file(path);
  if (is_regular_file(path)) file.known_bytes_ = bytes_of(path);
  return file;
}

bool SaveFile::is_at(const std::string& path) const {
  std::error_code ignored;
  return path == path_ || std::filesystem::equivalent(path, path_, ignored);
}

void SaveFile::check_unchanged() {
  if (!lock_) lock_ = locked(path_);
  const auto bytes = read_file(path_, known_bytes_.size());
  if (bytes == known_bytes_) return;
  lock_.reset();
  throw BadInput(path_, known_bytes_.empty()
                            ? "the file exists: go on with it by --load, or choose another name"
                            : "another program has changed this file: choose another name");
}

void SaveFile::write(std::string_view text) {
  const bool exists = is_regular_file(path_);
  if (exists) check_unchanged();
  const Texts texts;
  FileWriter writer = or_throw(FileWriter::create(path_, {.may_replace = exists}), texts, path_);
  // The new file is locked before it takes the name, so the name is never without a lock.
  File next_lock = locked(writer.temporary_path());
  or_throw(writer.write(text), texts, path_);
  or_throw(writer.finish(), texts, path_);
  lock_ = std::move(next_lock);
  known_bytes_ = text;
}

}  // namespace ply::cli
