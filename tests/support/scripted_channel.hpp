#pragma once

#include <deque>
#include <string>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/match/protocol.hpp"

namespace ply::testing {

using Lines = std::vector<std::string>;

/// A clock that advances a millisecond at each reading, so that a search is the same in every run.
inline double ticking_clock() {
  static double now = 0;
  return ++now;
}

/// A fake program that sends fixed lines, separated by "|", and records the lines that it receives.
class ScriptedChannel final : public Channel {
 public:
  explicit ScriptedChannel(std::string_view lines) {
    for (const std::string_view line : split(lines, "|")) unread_.emplace_back(line);
  }

  void send(std::string_view line) override { received_.emplace_back(line); }

  Expected<std::string> receive(std::optional<double> /*deadline*/) override {
    while (!unread_.empty() && unread_.front() == "...") unread_.pop_front();
    if (unread_.empty()) return fail("engine_gone");
    std::string line = std::move(unread_.front());
    unread_.pop_front();
    return line;
  }

  /// The line "..." is a pause, which lasts for up to ten calls of this function.
  bool is_ready() override {
    if (unread_.empty() || unread_.front() != "...") return true;
    if (++silent_calls_ % 10 == 0) unread_.pop_front();
    return false;
  }

  const Lines& received() const { return received_; }

 private:
  std::deque<std::string> unread_;
  Lines received_;
  int silent_calls_ = 0;
};

}  // namespace ply::testing
