#pragma once

#include <deque>
#include <string>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/match/protocol.hpp"

namespace ply::testing {

using Lines = std::vector<std::string>;

/// A millisecond passes whenever it is read, so a search takes the same course in every run.
inline double ticking_clock() {
  static double now = 0;
  return ++now;
}

/// The other program, which says its lines whatever it is told. They are separated by "|".
class Script final : public Channel {
 public:
  explicit Script(std::string_view lines) {
    for (const std::string_view line : split(lines, "|")) unread_.emplace_back(line);
  }

  void send(std::string_view line) override { heard_.emplace_back(line); }

  Expected<std::string> receive(std::optional<double> /*deadline*/) override {
    while (!unread_.empty() && unread_.front() == "...") unread_.pop_front();
    if (unread_.empty()) return fail("engine_gone");
    std::string line = std::move(unread_.front());
    unread_.pop_front();
    return line;
  }

  /// A line that is "..." is a silence, which lasts for some of these calls.
  bool is_ready() override {
    if (unread_.empty() || unread_.front() != "...") return true;
    if (++silent_calls_ % 10 == 0) unread_.pop_front();
    return false;
  }

  const Lines& heard() const { return heard_; }

 private:
  std::deque<std::string> unread_;
  Lines heard_;
  int silent_calls_ = 0;
};

}  // namespace ply::testing
