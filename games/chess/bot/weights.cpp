#include "games/chess/bot/weights.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace ply::chess {

std::optional<Weights> Weights::parse(std::string_view text) {
  const auto numbers = parse_ints(text, ", \t\r\n");
  if (!numbers || std::ssize(*numbers) != 2LL * count) return std::nullopt;
  const auto is_in_range = [](int value) { return value >= -max_value && value <= max_value; };
  if (!std::ranges::all_of(*numbers, is_in_range)) return std::nullopt;
  Weights weights;
  for (std::size_t index = 0; index < count; ++index) {
    weights.values[index] = {(*numbers)[2 * index], (*numbers)[2 * index + 1]};
  }
  return weights;
}

std::string Weights::text() const {
  std::string text;
  for (int index = 0; index < count; ++index) {
    const bool ends_line = (index + 1 + 8 - placement) % 8 == 0 || index + 1 == count;
    text += std::to_string(values[index].opening) + ',' + std::to_string(values[index].ending) +
            (ends_line ? '\n' : ' ');
  }
  return text;
}

}  // namespace ply::chess
