#pragma once

#include <cstddef>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "engine/core/error.hpp"

namespace ply {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// A file or a pipe, block by block.
class FileReader {
 public:
  static Expected<FileReader> open(const std::string& path);

  /// Empty at the end. It lasts until the next call.
  Expected<std::string_view> next_block();

 private:
  explicit FileReader(File file) : file_(std::move(file)) {}

  File file_;
  std::string block_ = std::string(std::size_t{1} << 16U, '\0');
};

/// Replaces a file in one step at `finish`, so that a failure before that leaves what was there.
class FileWriter {
 public:
  explicit FileWriter(std::string path) : path_(std::move(path)) {}
  FileWriter(const FileWriter&) = delete;
  FileWriter& operator=(const FileWriter&) = delete;
  ~FileWriter();

  Expected<void> write(std::string_view bytes);
  /// It does nothing unless `write` was called.
  Expected<void> finish();

 private:
  Expected<void> open();

  std::string path_;
  std::string draft_;  ///< Empty where the file is written in place.
  File file_;
};

/// The bytes of a file or a pipe. One of more than `limit` bytes is refused and not read whole.
Expected<std::string> read_file(const std::string& path, std::size_t limit);

/// All at once, as a `FileWriter` does.
Expected<void> write_file(const std::string& path, std::string_view bytes);

}  // namespace ply
