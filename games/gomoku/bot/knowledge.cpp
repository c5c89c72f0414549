#include "games/gomoku/bot/knowledge.hpp"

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

Rating rate(Pattern pattern, const Weights& weights) {
  const auto sum = [&](int part) {
    int total = 0;
    Weights::for_pairs(pattern, [&](int pair) { total += weights.values[part + pair]; });
    return static_cast<std::int16_t>(total);
  };
  return {sum(Weights::own_pairs), sum(Weights::rival_pairs), sum(Weights::attack_pairs),
          sum(Weights::defence_pairs), threat_of(pattern)};
}

/// Black's rating in renju. A point that is or may be forbidden is worth no more than a dead one.
Rating under_fouls(Pattern pattern, Rating rating, const Rating& dead) {
  if (rating.threat == Threat::five) return rating;
  const bool is_foul = has(pattern, Shape::foul) || fours_in(pattern) > 1;
  if (!is_foul && open_threes_in(pattern) < 2) return rating;
  Rating doubtful = dead;
  doubtful.may_be_foul = true;
  if (!is_foul) {
    doubtful.threat = rating.threat == Threat::double_three ? Threat::three : rating.threat;
    doubtful.attack = rating.attack;
  }
  return doubtful;
}

/// The least pattern with the same shapes.
Pattern sorted(Pattern pattern) {
  for (const int line : {0, 1, 2, 0, 1, 0}) {
    const Shape low = shape_in(pattern, line);
    const Shape high = shape_in(pattern, line + 1);
    if (high > low) pattern = with_shape(with_shape(pattern, line, high), line + 1, low);
  }
  return pattern;
}

}  // namespace

Knowledge::Knowledge(const Variant& variant, const Weights& weights)
    : variant_(variant),
      weights_(weights),
      shapes_{ShapeTable(variant, black), ShapeTable(variant, white)},
      ratings_(variant.has_fouls ? 2 * pattern_count : pattern_count),
      first_rating_{variant.has_fouls ? pattern_count : 0, 0} {
  for (int index = 0; index < pattern_count; ++index) {
    const auto pattern = static_cast<Pattern>(index);
    const Pattern twin = sorted(pattern);
    ratings_[pattern] = twin == pattern ? rate(pattern, weights) : ratings_[twin];
    if (!variant.has_fouls) continue;
    ratings_[pattern_count + pattern] = twin == pattern
                                            ? under_fouls(pattern, ratings_[pattern], ratings_[0])
                                            : ratings_[pattern_count + twin];
  }
  const Point middle = point_at(max_size / 2, max_size / 2);
  for (int offset = -furthest_near; offset <= furthest_near; ++offset) {
    nearness_[offset + furthest_near] =
        static_cast<std::uint8_t>(Weights::nearness(middle + offset, middle));
  }
}

}  // namespace ply::gomoku
