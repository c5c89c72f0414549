#include "apps/host/temporary_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace ply {
namespace {

/// The paths of the files that exist now. A signal handler may read only such a fixed table.
std::array<std::atomic<const char*>, 16> temporary_paths{};

void remove_files_and_stop(int signal) {
  for (const auto& slot : temporary_paths) {
    if (const char* path = slot.load()) unlink(path);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// If the program already handles or ignores the signal, that is left unchanged.
void handle_if_unhandled(int signal, void (*handler)(int)) {
  struct sigaction present{};
  if (sigaction(signal, nullptr, &present) == 0 && present.sa_handler == SIG_DFL)
    std::signal(signal, handler);
}

}  // namespace

TemporaryFile::~TemporaryFile() {
  if (!path_.empty()) unlink(path_.c_str());
  if (slot_ != nullptr) slot_->store(nullptr);
}

int TemporaryFile::create_beside(const std::filesystem::path& target, mode_t mode) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    handle_if_unhandled(signal, remove_files_and_stop);
  }
  // With this signal ignored, a write past the limit on a file's size fails as it would on a full
  // disk.
  handle_if_unhandled(SIGXFSZ, SIG_IGN);

  static std::atomic<int> count = 0;
  std::string path;
  int descriptor = -1;
  do {
    const std::string name =
        "plyboard-" + std::to_string(getpid()) + '-' + std::to_string(++count) + ".part";
    path = target.parent_path() / name;
    descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  } while (descriptor < 0 && errno == EEXIST);
  if (descriptor < 0) return descriptor;

  path_ = std::move(path);
  for (auto& slot : temporary_paths) {
    const char* none = nullptr;
    if (!slot.compare_exchange_strong(none, path_.c_str())) continue;
    slot_ = &slot;
    break;
  }
  return descriptor;
}

}  // namespace ply
