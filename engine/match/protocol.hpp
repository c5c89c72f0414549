#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/error.hpp"
#include "engine/match/host_services.hpp"
#include "engine/match/record.hpp"

namespace ply {

class AnyMatch;

/// Lines of text to and from another program. The host supplies it.
class Channel {
 public:
  Channel() = default;
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  virtual ~Channel() = default;

  /// A line that cannot be delivered is dropped, and `receive` then reports the end.
  virtual void send(std::string_view line) = 0;

  /// The next line, without its ending. It fails with `engine_silent` once the host's clock has
  /// passed the deadline, and with `engine_gone` when no more can come.
  virtual Expected<std::string> receive(std::optional<double> deadline) = 0;

  /// True if `receive` would return without waiting.
  virtual bool is_ready() = 0;
};

inline constexpr int engine_start_milliseconds = 10'000;
/// An engine whose answer is this late counts as hung. The margin allows for a busy machine.
inline constexpr int engine_grace_milliseconds = 2'000;

/// The time that another program has for a move.
struct MoveTime {
  /// In a timed game this is a share of the time left, for protocols that have no clocks.
  int milliseconds = 0;
  std::optional<TimeControl> clock{};  ///< The program's time left, and the increment.

  /// The moment from which a program that is asked `now` counts as hung.
  double deadline(Clock now) const {
    return now() + (clock ? clock->start_ms : milliseconds) + engine_grace_milliseconds;
  }
};

/// Asks another program for the move of the seat to act. Each match has its own.
using EngineClient =
    std::function<Expected<std::string>(const AnyMatch& match, const MoveTime& move_time)>;

/// Returns a client that passes each request to the `ask` of one new `Manager`.
template <class Manager>
EngineClient engine_client(Channel& engine, Clock clock) {
  return [manager = std::make_shared<Manager>(engine, clock)](const AnyMatch& match,
                                                              const MoveTime& move_time) {
    return manager->ask(match, move_time);
  };
}

/// A text protocol, such as UCI, between a game's engines and the managers that run them.
struct Protocol {
  std::string_view name{};
  /// A program whose file name starts with this is expected to speak it without being asked.
  std::string_view program_prefix{};

  /// Acts as the engine until the manager says to quit.
  void (*serve)(Channel& manager, const HostServices& host) = nullptr;

  /// Refuses a match whose options the protocol cannot express.
  Expected<void> (*check)(const AnyMatch& match) = nullptr;
  /// Acts as the manager. The channel must outlive the result.
  EngineClient (*connect)(Channel& engine, Clock clock) = nullptr;
};

}  // namespace ply
