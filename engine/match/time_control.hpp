#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.hpp"

namespace ply {

/// One seat's clock. It has an increment or a delay, but not both.
struct TimeControl {
  static constexpr std::string_view defaulted_members = "increment_ms";
  static constexpr std::string_view optional_members = "delay_ms";
  /// Two weeks.
  static constexpr int max_ms = 14 * 24 * 3'600'000;
  /// The longest increment or delay, which is a day.
  static constexpr int max_turn_ms = max_ms / 14;

  int start_ms = 0;
  int increment_ms = 0;  ///< Is added after each turn.
  int delay_ms = 0;      ///< Passes in each turn before the clock starts to run down.

  bool is_valid() const;
  bool operator==(const TimeControl&) const = default;
};

/// Reads "0.5", "5+3" or "5d3": minutes for the game, and seconds of increment or of delay.
Expected<TimeControl> parse_time_control(std::string_view text);

/// Reads one clock, or one for each seat with commas between them. An empty text gives none.
Expected<std::vector<TimeControl>> parse_time_controls(std::string_view text);

/// The time in seconds, with a fraction only if it has one: "300", "0.25".
std::string seconds_text(int milliseconds);
/// The milliseconds in such a text. Empty if it is none, or is longer than any clock.
std::optional<int> parse_seconds(std::string_view text);

/// The clock that every seat has. Empty if there are no clocks, or if they differ.
std::optional<TimeControl> shared_clock(std::span<const TimeControl> clocks);

}  // namespace ply
