#include "apps/host/files.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

namespace ply {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::unexpected<Error> system_failure(std::string_view code) {
  return fail(code, {{"reason", std::generic_category().message(errno)}});
}

std::unexpected<Error> too_large(std::size_t limit) {
  return fail("too_large", {{"megabytes", static_cast<long long>(limit >> 20U)}});
}

Expected<void> write_in_place(const std::string& path, std::string_view bytes) {
  const File file(std::fopen(path.c_str(), "wb"));
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fflush(file.get()) != 0) {
    return system_failure("cannot_write");
  }
  return {};
}

}  // namespace

Expected<std::string> read_file(const std::string& path, std::size_t limit) {
  std::error_code has_no_size;
  if (const auto size = fs::file_size(path, has_no_size); !has_no_size && size > limit) {
    return too_large(limit);
  }
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) return system_failure("cannot_read");

  std::string bytes;
  std::array<char, 1U << 16U> block{};
  while (std::feof(file.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (std::ferror(file.get()) != 0) return system_failure("cannot_read");
    if (bytes.size() > limit) return too_large(limit);
  }
  return bytes;
}

Expected<void> write_file(const std::string& path, std::string_view bytes) {
  // Renaming would replace a link, a pipe or a device, where the user means to write through it.
  std::error_code ignored;
  const fs::file_status before = fs::symlink_status(path, ignored);
  if (fs::exists(before) && !fs::is_regular_file(before)) return write_in_place(path, bytes);
  if (fs::exists(before) && access(path.c_str(), W_OK) != 0) return system_failure("cannot_write");

  const std::string draft = path + ".part" + std::to_string(getpid());
  auto written = write_in_place(draft, bytes);
  if (written && fs::exists(before)) fs::permissions(draft, before.permissions(), ignored);
  if (written && std::rename(draft.c_str(), path.c_str()) != 0) {
    written = system_failure("cannot_write");
  }
  if (!written) fs::remove(draft, ignored);
  return written;
}

}  // namespace ply
