#pragma once

#include <deque>
#include <optional>
#include <string>

#include "engine/match/protocol.hpp"

namespace ply::gomoku {

/// The lines that a Gomocup manager sends. Those that come during a search are kept for later,
/// except that some of them interrupt it.
class GomocupCommands {
 public:
  GomocupCommands(Channel& manager, Clock clock) : manager_(manager), clock_(clock) {}

  /// The next non-empty line, in lower case. Returns nothing once the manager has ended the session
  /// or exited.
  std::optional<std::string> next();

  void begin_search();
  /// True if the search must stop. It does not block, and it stays true until the next search
  /// begins.
  bool interrupts_search();

  bool has_ended() const { return has_ended_; }

 private:
  /// Waits for a line, and puts it at the end of the queue unless it is empty.
  bool receive();
  bool can_receive();

  Channel& manager_;
  Clock clock_;
  std::deque<std::string> queue_;
  std::optional<Error> closed_by_;
  bool has_ended_ = false;
  bool is_stopped_ = false;
  std::optional<double> deadline_;
};

}  // namespace ply::gomoku
