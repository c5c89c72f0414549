#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "engine/core/error.hpp"

namespace ply {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Reads a file or a pipe, block by block.
class FileReader {
 public:
  static Expected<FileReader> open(const std::string& path);

  /// Returns the next block, which is valid until the next call. It is empty at the end.
  Expected<std::string_view> next_block();

 private:
  explicit FileReader(File file) : file_(std::move(file)) {}

  File file_;
  std::string block_ = std::string(std::size_t{1} << 16U, '\0');
};

/// Reads a file or a pipe. If it has more than `limit` bytes, this stops reading and fails.
Expected<std::string> read_file(const std::string& path, std::size_t limit);

/// Follows symbolic links, also to a file that does not exist yet.
Expected<std::filesystem::path> link_target(std::filesystem::path path);

/// An error with that code, whose reason is what `errno` says.
std::unexpected<Error> system_failure(std::string_view code);

}  // namespace ply
