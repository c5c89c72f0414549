#include "apps/host/file_writer.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <optional>

#include "apps/host/files.hpp"
#include "apps/host/temporary_file.hpp"

namespace ply {
namespace {

using FileStatus = struct stat;

std::optional<FileStatus> status_of(const std::string& path) {
  FileStatus status{};
  return stat(path.c_str(), &status) == 0 ? std::optional(status) : std::nullopt;
}

bool is_same_file(const FileStatus& one, const FileStatus& other) {
  return one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

/// The descriptor of the standard stream that leads to this file, if one does.
std::optional<int> standard_stream_to(const FileStatus& file) {
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
    FileStatus stream{};
    if (fstat(descriptor, &stream) == 0 && is_same_file(file, stream)) return descriptor;
  }
  return std::nullopt;
}

/// Syncs by name, since another program may have filled the file.
bool sync_path(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return false;
  // EINVAL comes from a file system that cannot sync, where nothing more can be done.
  const bool is_synced = fsync(descriptor) == 0 || errno == EINVAL;
  close(descriptor);
  return is_synced;
}

/// Unlike a rename, making a link fails if the name is taken.
Expected<void> move_to_new_name(const std::string& from, const std::string& to) {
  if (link(from.c_str(), to.c_str()) == 0) return {};
  // Some file systems have no links.
  if (errno == EEXIST || status_of(to)) return fail("file_exists");
  if (std::rename(from.c_str(), to.c_str()) != 0) return system_failure("write_failed");
  return {};
}

}  // namespace

struct FileWriter::State {
  std::filesystem::path target;
  bool may_replace = true;
  std::optional<TemporaryFile> temporary;
  File file;

  Expected<void> adopt(int descriptor) {
    if (descriptor >= 0) file.reset(fdopen(descriptor, "wb"));
    if (file) return {};
    return system_failure(errno == ENOSPC || errno == EDQUOT ? "write_failed" : "cannot_write");
  }

  Expected<void> open_temporary(const std::string& path, const std::optional<FileStatus>& earlier,
                                bool is_private) {
    if (earlier && access(path.c_str(), W_OK) != 0) return system_failure("cannot_write");
    const auto resolved = link_target(path);
    if (!resolved) return failure(resolved);
    target = *resolved;
    const int descriptor =
        temporary.emplace().create_beside(target, is_private || earlier ? 0600 : 0666);
    if (descriptor >= 0 && earlier && !is_private) {
      // Only root may give a file away, and some file systems have no owners or modes.
      std::ignore = fchown(descriptor, earlier->st_uid, earlier->st_gid);
      fchmod(descriptor, earlier->st_mode & 0777U);
    }
    return adopt(descriptor);
  }
};

FileWriter::FileWriter(std::unique_ptr<State> state) : state_(std::move(state)) {}
FileWriter::FileWriter(FileWriter&&) noexcept = default;
FileWriter& FileWriter::operator=(FileWriter&&) noexcept = default;
FileWriter::~FileWriter() = default;

Expected<FileWriter> FileWriter::create(const std::string& path, const WriteOptions& options) {
  const auto earlier = status_of(path);
  const bool is_regular = earlier && S_ISREG(earlier->st_mode);
  for (const std::string& input : options.inputs) {
    const auto source = status_of(input);
    if (is_regular && source && is_same_file(*earlier, *source)) return fail("output_is_input");
  }
  const auto stream = earlier ? standard_stream_to(*earlier) : std::nullopt;
  if (is_regular && !stream && !options.may_replace) return fail("file_exists");

  auto state = std::make_unique<State>();
  state->may_replace = options.may_replace;
  Expected<void> opened;
  if (stream) {
    std::fflush(stdout);
    opened = state->adopt(dup(*stream));
  } else if (earlier && !is_regular) {
    opened = state->adopt(open(path.c_str(), O_WRONLY | O_CLOEXEC));
  } else {
    opened = state->open_temporary(path, earlier, options.is_private);
  }
  if (!opened) return failure(opened);
  return FileWriter(std::move(state));
}

const std::string& FileWriter::temporary_path() const {
  static const std::string none;
  return state_->temporary ? state_->temporary->path() : none;
}

Expected<void> FileWriter::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), state_->file.get()) != bytes.size())
    return system_failure("write_failed");
  return {};
}

Expected<void> FileWriter::finish() {
  const bool has_failed_before = std::ferror(state_->file.get()) != 0;
  if (std::fclose(state_->file.release()) != 0 || has_failed_before)
    return system_failure("write_failed");
  if (!state_->temporary) return {};

  const std::string& temporary = temporary_path();
  const std::filesystem::path& target = state_->target;
  if (!sync_path(temporary)) return system_failure("write_failed");
  if (!state_->may_replace) {
    if (auto moved = move_to_new_name(temporary, target); !moved) return moved;
  } else if (std::rename(temporary.c_str(), target.c_str()) != 0) {
    return system_failure("cannot_write");
  }
  state_->temporary.reset();
  // Syncing the folder makes the new name survive a crash. The file is whole either way, so a
  // failure is not reported.
  sync_path(target.has_parent_path() ? target.parent_path() : ".");
  return {};
}

Expected<void> write_file(const std::string& path, std::string_view bytes,
                          const WriteOptions& options) {
  auto writer = FileWriter::create(path, options);
  if (!writer) return failure(writer);
  if (auto written = writer->write(bytes); !written) return written;
  return writer->finish();
}

}  // namespace ply
