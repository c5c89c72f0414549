#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/gomoku/bot/weights.hpp"

namespace ply::gomoku {

/// The values of one pattern, in the units of `Weights`.
struct PatternValue {
  std::int16_t own_value = 0;       ///< The value for the side to move of its own pattern.
  std::int16_t opponent_value = 0;  ///< The value for the side to move of the opponent's pattern.
  std::int16_t attack = 0;
  std::int16_t defence = 0;
  Threat threat = Threat::none;
  /// If this is true, only `foul_at` can say whether the point is forbidden.
  bool may_be_foul = false;
};

/// The lookup tables of the search, for one variant and one set of weights.
class PatternTables {
 public:
  PatternTables(const Variant& variant, const Weights& weights);

  const Variant& variant() const { return variant_; }
  int weight(int index) const { return weights_.values[index]; }

  Shape shape(Stone colour, Window window) const { return shapes_[colour][window]; }

  const PatternValue& pattern_value(Stone colour, Pattern pattern) const {
    return values_[first_value_[colour] + pattern];
  }

  /// Looks up `Weights::nearness`. It is 0 if `earlier` is `no_point`.
  int nearness(Point point, Point earlier) const {
    const auto place = static_cast<unsigned>(point - earlier + furthest_near);
    return place < nearness_.size() ? nearness_[place] : 0;
  }

 private:
  static constexpr int furthest_near = (five - 1) * (stride + 1);

  Variant variant_;
  Weights weights_;
  std::array<ShapeTable, 2> shapes_;
  /// Indexed by pattern. In renju a second table follows, for Black.
  std::vector<PatternValue> values_;
  std::array<int, 2> first_value_{};
  std::array<std::uint8_t, 2 * furthest_near + 1> nearness_{};
};

}  // namespace ply::gomoku
