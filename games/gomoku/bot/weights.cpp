#include "games/gomoku/bot/weights.hpp"

#include "engine/core/text.hpp"

namespace ply::gomoku {

const Weights& Weights::built_in() {
  constexpr std::string_view text =
#include "games/gomoku/data/weights.txt.inc"
      ;
  static const Weights weights = parse(text).value();
  return weights;
}

std::optional<Weights> Weights::parse(std::string_view text) {
  const auto numbers = parse_ints(text, whitespace);
  if (!numbers || numbers->size() != count) return std::nullopt;
  const auto is_in_range = [](int value) { return value >= -max_value && value <= max_value; };
  if (!std::ranges::all_of(*numbers, is_in_range)) return std::nullopt;
  Weights weights;
  std::ranges::copy(*numbers, weights.values.begin());
  return weights;
}

std::string Weights::text() const {
  constexpr int per_line = 8;
  std::string text;
  for (int index = 0; index < count; ++index) {
    const bool ends_line = (index + 1) % per_line == 0 || index + 1 == count;
    text += std::to_string(values[index]) + (ends_line ? '\n' : ' ');
  }
  return text;
}

}  // namespace ply::gomoku
