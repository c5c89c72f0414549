#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/error.hpp"
#include "engine/search/budget.hpp"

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

/// Asks another program for the move of the seat to act. One is used for one match.
using Consultation = std::function<Expected<std::string>(const AnyMatch& match)>;

/// A language in which a game's engines and the programs that run them talk to each other.
struct Protocol {
  std::string_view name{};
  /// A program whose file name starts with this is expected to speak it without being asked.
  std::string_view program_prefix{};

  /// Plays the engine's part until it is told to end.
  void (*serve)(Channel& manager, Clock clock, std::string_view version) = nullptr;

  /// Refuses a match whose options the protocol cannot express.
  Expected<void> (*check)(const AnyMatch& match) = nullptr;
  /// Plays the manager's part, allowing `milliseconds` a move. The channel must outlive the result.
  Consultation (*consult)(Channel& engine, Clock clock, int milliseconds) = nullptr;
};

}  // namespace ply
