#include "engine/match/time_control.hpp"

#include <algorithm>
#include <cstdint>
#include <string>

#include "engine/core/text.hpp"

namespace ply {
namespace {

/// A decimal number of some unit in milliseconds, or a value that no clock allows.
int milliseconds_in(std::string_view figure, std::int64_t unit_ms) {
  const std::size_t point = std::min(figure.find('.'), figure.size());
  const std::string thousandths =
      (std::string(figure.substr(std::min(point + 1, figure.size()))) + "000").substr(0, 3);
  const auto scaled = parse_int(std::string(figure.substr(0, point)) + thousandths);
  if (!scaled || figure.empty() ||
      figure.find_first_not_of("0123456789.") != std::string_view::npos) {
    return -1;
  }
  return static_cast<int>(
      std::min<std::int64_t>(*scaled * unit_ms / 1'000, TimeControl::max_ms + 1LL));
}

}  // namespace

bool TimeControl::is_valid() const {
  return start_ms >= 1'000 && start_ms <= max_ms && std::min(increment_ms, delay_ms) == 0 &&
         std::max(increment_ms, delay_ms) <= max_turn_ms;
}

Expected<TimeControl> parse_time_control(std::string_view text) {
  const std::size_t sign = text.find_first_of("+dD");
  TimeControl control{milliseconds_in(trimmed(text.substr(0, sign)), 60'000)};
  if (sign != std::string_view::npos) {
    int& turn_ms = text[sign] == '+' ? control.increment_ms : control.delay_ms;
    turn_ms = milliseconds_in(trimmed(text.substr(sign + 1)), 1'000);
  }
  if (!control.is_valid()) return fail("bad_clock");
  return control;
}

Expected<std::vector<TimeControl>> parse_time_controls(std::string_view text) {
  std::vector<TimeControl> clocks;
  if (trimmed(text).empty()) return clocks;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    const auto control = parse_time_control(text.substr(start, end - start));
    if (!control) return failure(control);
    clocks.push_back(*control);
    start = end + 1;
  }
  return clocks;
}

std::optional<int> parse_seconds(std::string_view text) {
  const int milliseconds = milliseconds_in(text, 1'000);
  if (milliseconds < 0 || milliseconds > TimeControl::max_ms) return std::nullopt;
  return milliseconds;
}

std::string seconds_text(int milliseconds) {
  std::string fraction = std::to_string(1'000 + milliseconds % 1'000).substr(1);
  fraction.erase(fraction.find_last_not_of('0') + 1);
  return std::to_string(milliseconds / 1'000) + (fraction.empty() ? "" : "." + fraction);
}

std::optional<TimeControl> shared_clock(std::span<const TimeControl> clocks) {
  const auto is_like_first = [&](const TimeControl& clock) { return clock == clocks.front(); };
  if (clocks.empty() || !std::ranges::all_of(clocks, is_like_first)) return std::nullopt;
  return clocks.front();
}

}  // namespace ply
