#include "games/gomoku/bot/shapes.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace ply::gomoku {
namespace {

/// The points to one side, the nearest first.
using Arm = std::array<Stone, window_reach>;
using Arms = std::array<Arm, 2>;

/// Numbers the kinds of arm. An arm starts with `length` own or empty points, which an opposing
/// stone or the edge follows unless they fill the arm. Shorter lengths get lower numbers.
int kind_of(const Arm& arm, Stone colour) {
  int own = 0;
  int length = 0;
  for (; length < window_reach && (arm[length] == colour || arm[length] == no_stone); ++length) {
    own = 2 * own + static_cast<int>(arm[length] == colour);
  }
  const int shorter = 2 * ((1 << length) - 1);
  if (length == window_reach) return shorter + own;
  return shorter + 2 * own + static_cast<int>(arm[length] == off_board);
}

Arm arm_of(Window bits) {
  Arm arm{};
  for (Stone& stone : arm) {
    stone = static_cast<Stone>(bits % 4);
    bits /= 4;
  }
  return arm;
}

/// Classifies a line recursively, from the shapes that one more stone would make of it.
class ShapeClassifier {
 public:
  ShapeClassifier(const Variant& variant, Stone colour) : variant_(variant), colour_(colour) {}

  Shape shape(const Arms& arms) {
    auto& known =
        known_[kind_of(arms[0], colour_) * ShapeTable::arm_kinds + kind_of(arms[1], colour_)];
    if (!known) known = classify(arms);
    return *known;
  }

 private:
  using Counts = std::array<int, shape_count>;

  bool has_fouls() const { return variant_.has_fouls && colour_ == black; }

  int run_along(const Arm& arm) const {
    return static_cast<int>(
        std::ranges::find_if(arm, [&](Stone stone) { return stone != colour_; }) - arm.begin());
  }

  int run(const Arms& arms) const { return 1 + run_along(arms[0]) + run_along(arms[1]); }

  bool is_five(const Arms& arms) const {
    const auto is_blocked = [&](const Arm& arm) {
      return run_along(arm) < window_reach && arm[run_along(arm)] == opposite(colour_);
    };
    const int length = run(arms);
    if (length < five || (length > five && variant_.needs_exactly_five[colour_])) return false;
    return !variant_.can_be_blocked(length) || !std::ranges::all_of(arms, is_blocked);
  }

  /// Calls `visit` with each line that has one more `stone`, at most `reach` from the middle.
  template <class Visit>
  static void with_each(Arms arms, Stone stone, int reach, const Visit& visit) {
    for (Arm& arm : arms) {
      for (int index = 0; index < reach; ++index) {
        if (arm[index] != no_stone) continue;
        arm[index] = stone;
        visit(arms);
        arm[index] = no_stone;
      }
    }
  }

  bool is_four(const Arms& arms) const {
    bool found = false;
    with_each(arms, colour_, five - 1, [&](const Arms& next) { found |= is_five(next); });
    return found;
  }

  Shape kind_of_four(const Arms& arms) const {
    bool can_be_stopped = false;
    with_each(arms, opposite(colour_), window_reach,
              [&](const Arms& next) { can_be_stopped |= !is_four(next); });
    if (can_be_stopped) return Shape::four;
    return has_fouls() && run(arms) != five - 1 ? Shape::foul : Shape::open_four;
  }

  Shape classify(const Arms& arms) {
    if (is_five(arms)) return Shape::five;
    if (run(arms) >= five) return has_fouls() ? Shape::foul : Shape::dead;
    if (is_four(arms)) return kind_of_four(arms);

    Counts counts{};
    with_each(arms, colour_, five - 1, [&](const Arms& next) {
      if (is_new_kind(arms, next)) ++counts[static_cast<int>(shape(next))];
    });
    return leading_to(counts);
  }

  /// False if the added stone lies beyond an opposing stone or the edge.
  bool is_new_kind(const Arms& before, const Arms& after) const {
    return kind_of(before[0], colour_) != kind_of(after[0], colour_) ||
           kind_of(before[1], colour_) != kind_of(after[1], colour_);
  }

  static Shape leading_to(const Counts& counts) {
    const auto ways_to = [&](Shape from, Shape to) {
      int ways = 0;
      for (int at = static_cast<int>(from); at <= static_cast<int>(to); ++at) ways += counts[at];
      return ways;
    };
    using enum Shape;
    if (const int ways = ways_to(open_four, open_four))
      return ways > 1 ? wide_open_three : open_three;
    if (const int ways = ways_to(four, four)) return ways > 2 ? wide_three : three;
    if (const int ways = ways_to(open_three, wide_open_three)) {
      if (ways > 3) return wide_open_two;
      return ways > 2 ? open_two : narrow_open_two;
    }
    if (const int ways = ways_to(three, wide_three)) return ways > 3 ? wide_two : two;
    if (ways_to(narrow_open_two, wide_open_two) > 0) return open_one;
    return ways_to(two, wide_two) > 0 ? one : dead;
  }

  Variant variant_;
  Stone colour_;
  std::vector<std::optional<Shape>> known_ =
      std::vector<std::optional<Shape>>(ShapeTable::arm_kinds * ShapeTable::arm_kinds);
};

}  // namespace

ShapeTable::ShapeTable(const Variant& variant, Stone colour) {
  std::array<Arm, arm_kinds> examples{};
  for (Window bits = 0; bits < arm_values; ++bits) {
    Arm arm = arm_of(bits);
    high_arms_[bits] = static_cast<std::uint8_t>(kind_of(arm, colour));
    examples[high_arms_[bits]] = arm;
    std::ranges::reverse(arm);
    low_arms_[bits] = static_cast<std::uint8_t>(kind_of(arm, colour));
  }
  ShapeClassifier classifier(variant, colour);
  for (int low = 0; low < arm_kinds; ++low) {
    for (int high = 0; high < arm_kinds; ++high) {
      shapes_[low][high] = classifier.shape({examples[low], examples[high]});
    }
  }
}

}  // namespace ply::gomoku
