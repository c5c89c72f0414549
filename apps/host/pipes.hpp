#pragma once

#include <sys/types.h>

#include <memory>
#include <string>

#include "engine/match/protocol.hpp"

namespace ply {

/// Lines over file descriptors, which it does not own. Deadlines are on `steady_milliseconds`.
class PipeChannel : public Channel {
 public:
  static constexpr std::size_t max_line_bytes = 1U << 16U;

  PipeChannel(int input, int output) : input_(input), output_(output) {}

  void send(std::string_view line) override;
  Expected<std::string> receive(std::optional<double> deadline) override;
  bool is_ready() override;

 private:
  Expected<void> read_more(std::optional<double> deadline);

  int input_;
  int output_;
  std::string unread_;
  bool is_broken_ = false;
};

/// Another program, talked to over its standard input and output. It is killed at the end, with
/// whatever it has started.
class ChildProgram final : public PipeChannel {
 public:
  /// Refuses a path that is not a program. It must be a path: there is no search.
  static Expected<void> check(const std::string& path);
  static Expected<std::unique_ptr<ChildProgram>> start(const std::string& path);

  ChildProgram(pid_t process, int socket)
      : PipeChannel(socket, socket), process_(process), socket_(socket) {}
  ~ChildProgram() override;

 private:
  pid_t process_;
  int socket_;
};

}  // namespace ply
