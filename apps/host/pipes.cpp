#include "apps/host/pipes.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "apps/host/clock.hpp"
#include "engine/core/text_stream.hpp"

namespace ply {
namespace {

/// How long a program has to end by itself once its input is closed.
constexpr int exit_grace_ms = 100;

std::unexpected<Error> start_failure(int code) {
  return fail("cannot_start", {{"reason", std::generic_category().message(code)}});
}

/// A socket that is closed or full must neither raise SIGPIPE nor block the sender.
ssize_t write_some(int output, std::string_view bytes) {
  const ssize_t sent = ::send(output, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  return sent < 0 && errno == ENOTSOCK ? write(output, bytes.data(), bytes.size()) : sent;
}

}  // namespace

void PipeChannel::send(std::string_view line) {
  const std::string bytes = std::string(line) + '\n';
  for (std::string_view rest = bytes; !rest.empty() && !is_broken_;) {
    const ssize_t sent = write_some(output_, rest);
    is_broken_ = sent < 0 && errno != EINTR;
    rest.remove_prefix(std::max<ssize_t>(sent, 0));
  }
}

Expected<std::string> PipeChannel::receive(std::optional<double> deadline) {
  while (true) {
    // The deadline is checked first, so that it also stops a program that never stops writing.
    if (deadline && steady_milliseconds() > *deadline) return fail("engine_silent");
    if (const std::size_t end = unread_.find_first_of("\r\n"); end != std::string::npos) {
      const std::string line = unread_.substr(0, end);
      unread_.erase(0, end + 1);
      if (!line.empty()) return std::string(without_padding(line));
      continue;
    }
    if (unread_.size() > max_line_bytes) {
      return fail("line_too_long", {{"kilobytes", static_cast<long long>(max_line_bytes >> 10U)}});
    }
    if (const auto read = read_more(deadline); !read) {
      if (unread_.empty()) return failure(read);
      return std::string(without_padding(std::exchange(unread_, {})));
    }
  }
}

bool PipeChannel::is_ready() {
  const auto has_line = [&] {
    unread_.erase(0, unread_.find_first_not_of("\r\n"));
    return unread_.find_first_of("\r\n") != std::string::npos || unread_.size() > max_line_bytes;
  };
  constexpr double expired_deadline = 0;
  return has_line() || !read_more(expired_deadline) || has_line();
}

Expected<void> PipeChannel::read_more(std::optional<double> deadline) {
  constexpr double longest_wait = 60'000;
  const double wait = deadline ? *deadline - steady_milliseconds() + 1 : longest_wait;
  pollfd watched{.fd = input_, .events = POLLIN, .revents = 0};
  const int ready =
      poll(&watched, 1, is_broken_ ? 0 : static_cast<int>(std::clamp(wait, 0.0, longest_wait)));
  if (ready <= 0) return is_broken_ ? Expected<void>(fail("engine_gone")) : Expected<void>();

  std::array<char, 4096> block{};
  const ssize_t size = read(input_, block.data(), block.size());
  if (size > 0) unread_.append(block.data(), size);
  if (size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN)) return fail("engine_gone");
  return {};
}

Expected<void> ProcessChannel::check(const std::string& path) {
  if (access(path.c_str(), X_OK) != 0) return start_failure(errno);
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) return start_failure(EISDIR);
  return {};
}

Expected<std::unique_ptr<ProcessChannel>> ProcessChannel::start(const std::string& path) {
  auto process = ChildProcess::start({.path = path, .is_interactive = true});
  if (!process) return start_failure(process.error().value());
  return std::make_unique<ProcessChannel>(std::move(*process));
}

ProcessChannel::~ProcessChannel() {
  shutdown(process_.socket(), SHUT_WR);
  const double deadline = steady_milliseconds() + exit_grace_ms;
  while (PipeChannel::receive(deadline)) {
  }
}

}  // namespace ply
