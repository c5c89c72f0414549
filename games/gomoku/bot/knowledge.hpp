#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/gomoku/bot/weights.hpp"

namespace ply::gomoku {

/// All that follows from a pattern, in the units of `Weights`.
struct Rating {
  std::int16_t own_worth = 0;    ///< To the side to move, if the pattern is its own.
  std::int16_t rival_worth = 0;  ///< To the side to move, if the pattern is the opponent's.
  std::int16_t attack = 0;
  std::int16_t defence = 0;
  Threat threat = Threat::none;
  bool may_be_foul = false;  ///< Only the recursive test can tell.
};

/// The tables that a search looks things up in, for one variant and one set of weights.
class Knowledge {
 public:
  Knowledge(const Variant& variant, const Weights& weights);

  const Variant& variant() const { return variant_; }
  int weight(int index) const { return weights_.values[index]; }

  Shape shape(Stone colour, Window window) const { return shapes_[colour][window]; }

  const Rating& rating(Stone colour, Pattern pattern) const {
    return ratings_[first_rating_[colour] + pattern];
  }

  /// `Weights::nearness`. It is 0 where `earlier` is `no_point`.
  int nearness(Point point, Point earlier) const {
    const auto place = static_cast<unsigned>(point - earlier + furthest_near);
    return place < nearness_.size() ? nearness_[place] : 0;
  }

 private:
  static constexpr int furthest_near = (five - 1) * (stride + 1);

  Variant variant_;
  Weights weights_;
  std::array<ShapeTable, 2> shapes_;
  /// By pattern. In renju a second table follows, for Black.
  std::vector<Rating> ratings_;
  std::array<int, 2> first_rating_{};
  std::array<std::uint8_t, 2 * furthest_near + 1> nearness_{};
};

}  // namespace ply::gomoku
