#include "apps/host/files.hpp"

#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

namespace ply {
namespace {

namespace fs = std::filesystem;

std::unexpected<Error> system_failure(std::string_view code) {
  return fail(code, {{"reason", std::generic_category().message(errno)}});
}

std::unexpected<Error> too_large(std::size_t limit) {
  return fail("too_large", {{"megabytes", static_cast<long long>(limit >> 20U)}});
}

}  // namespace

Expected<FileReader> FileReader::open(const std::string& path) {
  File file(std::fopen(path.c_str(), "rb"));
  if (!file) return system_failure("cannot_read");
  return FileReader(std::move(file));
}

Expected<std::string_view> FileReader::next_block() {
  if (std::feof(file_.get()) != 0) return "";
  const std::size_t size = std::fread(block_.data(), 1, block_.size(), file_.get());
  if (std::ferror(file_.get()) != 0) return system_failure("cannot_read");
  return std::string_view(block_).substr(0, size);
}

FileWriter::~FileWriter() {
  if (!draft_.empty()) std::remove(draft_.c_str());
}

Expected<void> FileWriter::open() {
  // Renaming would replace a link, a pipe or a device, where the user means to write through it.
  std::error_code ignored;
  const fs::file_status before = fs::symlink_status(path_, ignored);
  const bool is_in_place = fs::exists(before) && !fs::is_regular_file(before);
  if (fs::is_regular_file(before) && access(path_.c_str(), W_OK) != 0)
    return system_failure("cannot_write");
  if (!is_in_place) draft_ = path_ + ".part" + std::to_string(getpid());
  file_.reset(std::fopen((is_in_place ? path_ : draft_).c_str(), "wb"));
  if (!file_) return system_failure("cannot_write");
  if (fs::is_regular_file(before)) fs::permissions(draft_, before.permissions(), ignored);
  return {};
}

Expected<void> FileWriter::write(std::string_view bytes) {
  if (auto opened = file_ ? Expected<void>() : open(); !opened) return opened;
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
    return system_failure("cannot_write");
  return {};
}

Expected<void> FileWriter::finish() {
  if (!file_) return {};
  if (std::fflush(file_.get()) != 0 ||
      (!draft_.empty() && std::rename(draft_.c_str(), path_.c_str()) != 0)) {
    return system_failure("cannot_write");
  }
  draft_.clear();
  return {};
}

Expected<std::string> read_file(const std::string& path, std::size_t limit) {
  std::error_code has_no_size;
  if (const auto size = fs::file_size(path, has_no_size); !has_no_size && size > limit) {
    return too_large(limit);
  }
  auto reader = FileReader::open(path);
  if (!reader) return failure(reader);
  std::string bytes;
  while (bytes.size() <= limit) {
    const auto block = reader->next_block();
    if (!block) return failure(block);
    if (block->empty()) return bytes;
    bytes += *block;
  }
  return too_large(limit);
}

Expected<void> write_file(const std::string& path, std::string_view bytes) {
  FileWriter writer(path);
  if (auto written = writer.write(bytes); !written) return written;
  return writer.finish();
}

}  // namespace ply
