#pragma once

#include <memory>
#include <string>
#include <utility>

#include "apps/host/child_process.hpp"
#include "engine/match/protocol.hpp"

namespace ply {

/// Sends and receives lines over file descriptors that it does not own. A deadline is a value of
/// `steady_milliseconds`.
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

/// Exchanges lines with another program over its standard input and output. The destructor kills
/// that program, and any that it has started.
class ProcessChannel final : public PipeChannel {
 public:
  /// Refuses a path that is not an executable file. PATH is not searched.
  static Expected<void> check(const std::string& path);
  static Expected<std::unique_ptr<ProcessChannel>> start(const std::string& path);

  explicit ProcessChannel(ChildProcess process)
      : PipeChannel(process.socket(), process.socket()), process_(std::move(process)) {}
  ~ProcessChannel() override;

 private:
  ChildProcess process_;
};

}  // namespace ply
