#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/error.hpp"
#include "engine/match/record.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/crew.hpp"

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

  /// Whether `receive` would return without waiting.
  virtual bool is_ready() = 0;
};

inline constexpr int engine_start_milliseconds = 10'000;
/// An engine that is this late has hung. One that is less so may only have met a busy machine.
inline constexpr int engine_grace_milliseconds = 2'000;

/// The time that another program has for a move.
struct Allowance {
  int milliseconds = 0;  ///< On a clock, a fair share of it, for a protocol that has no clocks.
  std::optional<TimeControl> clock{};  ///< What is left of the program's own, and the increment.

  /// When a program that is asked `now` has hung.
  double deadline(Clock now) const {
    return now() + (clock ? clock->start_ms : milliseconds) + engine_grace_milliseconds;
  }
};

/// Asks another program for the move of the seat to act. One is used for one match.
using Consultation =
    std::function<Expected<std::string>(const AnyMatch& match, const Allowance& allowance)>;

/// One that passes its questions to the `ask` of a new `Manager`.
template <class Manager>
Consultation consultation_with(Channel& engine, Clock clock) {
  return [manager = std::make_shared<Manager>(engine, clock)](const AnyMatch& match,
                                                              const Allowance& allowance) {
    return manager->ask(match, allowance);
  };
}

/// What a native program lends to an engine that it serves.
struct Host {
  Clock clock = nullptr;
  std::string_view version{};
  Crew crew = nullptr;  ///< Without one, an engine has one thread.
};

/// A language in which a game's engines and the programs that run them talk to each other.
struct Protocol {
  std::string_view name{};
  /// A program whose file name starts with this is expected to speak it without being asked.
  std::string_view program_prefix{};

  /// Plays the engine's part until it is told to end.
  void (*serve)(Channel& manager, const Host& host) = nullptr;

  /// Refuses a match whose options the protocol cannot express.
  Expected<void> (*check)(const AnyMatch& match) = nullptr;
  /// Plays the manager's part. The channel must outlive the result.
  Consultation (*consult)(Channel& engine, Clock clock) = nullptr;
};

}  // namespace ply
