#pragma once

#include <sys/types.h>

#include <atomic>
#include <filesystem>
#include <string>

namespace ply {

/// A file that is removed when this object is destroyed, or when a signal such as Ctrl-C ends the
/// program.
class TemporaryFile {
 public:
  TemporaryFile() = default;
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile();

  /// Makes the file in the folder of `target`, under a name that is free. It returns a descriptor
  /// for writing, which the caller closes, or -1 with `errno` set.
  int create_beside(const std::filesystem::path& target, mode_t mode);

  const std::string& path() const { return path_; }

 private:
  std::string path_;
  std::atomic<const char*>* slot_ = nullptr;  ///< Where the signal handler finds the path.
};

}  // namespace ply
