#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.hpp"

namespace ply {

struct WriteOptions {
  /// The files that the output is made from. The output may be none of them, under any name.
  std::vector<std::string> inputs{};
  bool may_replace = true;
  bool is_private = false;  ///< Only the owner may read the file.
};

/// Writes a file safely. Every output file is written through this class. The bytes go to a
/// temporary file beside the target, which takes the target's place in one step at `finish`, once
/// it is safe on the disk. So a failure or a signal before that leaves what was there, and no
/// temporary file.
///
/// A symbolic link is followed. A pipe, a device or the program's own standard output is written in
/// place.
///
/// The errors `output_is_input`, `file_exists` and `cannot_write` are the fault of the path that
/// was given, and `write_failed` is the fault of the system, as when the disk is full.
class FileWriter {
 public:
  static Expected<FileWriter> create(const std::string& path, const WriteOptions& options = {});

  FileWriter(FileWriter&&) noexcept;
  FileWriter& operator=(FileWriter&&) noexcept;
  ~FileWriter();

  /// The temporary file's path, for a library or a program that fills it in place of `write`. It is
  /// empty where the target is written in place.
  const std::string& temporary_path() const;

  Expected<void> write(std::string_view bytes);
  Expected<void> finish();

 private:
  struct State;

  explicit FileWriter(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

/// Writes a whole file through a `FileWriter`.
Expected<void> write_file(const std::string& path, std::string_view bytes,
                          const WriteOptions& options = {});

}  // namespace ply
