#include "games/gomoku/bot/pattern_tables.hpp"

namespace ply::gomoku {
namespace {

constexpr int pattern_count = 1 << 16;

int lines_with(Pattern pattern, Shape from, Shape to) {
  int lines = 0;
  for (int line = 0; line < 4; ++line) {
    lines += static_cast<int>(shape_in(pattern, line) >= from && shape_in(pattern, line) <= to);
  }
  return lines;
}

bool has(Pattern pattern, Shape shape) {
  return lines_with(pattern, shape, shape) > 0;
}

int fours_in(Pattern pattern) {
  return lines_with(pattern, Shape::four, Shape::open_four);
}

int open_threes_in(Pattern pattern) {
  return lines_with(pattern, Shape::open_three, Shape::wide_open_three);
}

Threat threat_of(Pattern pattern) {
  if (has(pattern, Shape::five)) return Threat::five;
  if (has(pattern, Shape::open_four) || fours_in(pattern) > 1) return Threat::winning_four;
  const int threes = open_threes_in(pattern);
  if (fours_in(pattern) == 1) {
    if (threes > 0) return Threat::four_three;
    const bool has_more = lines_with(pattern, Shape::narrow_open_two, Shape::wide_three) > 0;
    return has_more ? Threat::four_and_more : Threat::four;
  }
  if (threes > 1) return Threat::double_three;
  return threes == 1 ? Threat::three : Threat::none;
}

PatternValue value_of(Pattern pattern, const Weights& weights) {
  const auto sum = [&](int part) {
    int total = 0;
    Weights::for_pairs(pattern, [&](int pair) { total += weights.values[part + pair]; });
    return static_cast<std::int16_t>(total);
  };
  return {sum(Weights::own_pairs), sum(Weights::opponent_pairs), sum(Weights::attack_pairs),
          sum(Weights::defence_pairs), threat_of(pattern)};
}

/// A pattern's value for Black in renju. A point that is or may be forbidden is worth no more than
/// a dead one.
PatternValue renju_black_value(Pattern pattern, PatternValue pattern_value,
                               const PatternValue& dead) {
  if (pattern_value.threat == Threat::five) return pattern_value;
  const bool is_foul = has(pattern, Shape::foul) || fours_in(pattern) > 1;
  if (!is_foul && open_threes_in(pattern) < 2) return pattern_value;
  PatternValue restricted = dead;
  restricted.may_be_foul = true;
  if (!is_foul) {
    restricted.threat =
        pattern_value.threat == Threat::double_three ? Threat::three : pattern_value.threat;
    restricted.attack = pattern_value.attack;
  }
  return restricted;
}

/// The smallest pattern with the same four shapes.
Pattern sorted(Pattern pattern) {
  for (const int line : {0, 1, 2, 0, 1, 0}) {
    const Shape low = shape_in(pattern, line);
    const Shape high = shape_in(pattern, line + 1);
    if (high > low) pattern = with_shape(with_shape(pattern, line, high), line + 1, low);
  }
  return pattern;
}

}  // namespace

PatternTables::PatternTables(const Variant& variant, const Weights& weights)
    : variant_(variant),
      weights_(weights),
      shapes_{ShapeTable(variant, black), ShapeTable(variant, white)},
      values_(variant.has_fouls ? 2 * pattern_count : pattern_count),
      first_value_{variant.has_fouls ? pattern_count : 0, 0} {
  for (int index = 0; index < pattern_count; ++index) {
    const auto pattern = static_cast<Pattern>(index);
    const Pattern canonical = sorted(pattern);
    values_[pattern] = canonical == pattern ? value_of(pattern, weights) : values_[canonical];
    if (!variant.has_fouls) continue;
    values_[pattern_count + pattern] =
        canonical == pattern ? renju_black_value(pattern, values_[pattern], values_[0])
                             : values_[pattern_count + canonical];
  }
  const Point middle = point_at(max_size / 2, max_size / 2);
  for (int offset = -furthest_near; offset <= furthest_near; ++offset) {
    nearness_[offset + furthest_near] =
        static_cast<std::uint8_t>(Weights::nearness(middle + offset, middle));
  }
}

}  // namespace ply::gomoku
