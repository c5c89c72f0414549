#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "games/gomoku/bot/pattern.hpp"

namespace ply::gomoku {

/// All that the bot has learned. The worth of a position and the urgency of a move are both sums of
/// these numbers, which tools/gomoku-weights fits to the bot's own games.
struct Weights {
  /// A point has a weight for each two of its four lines, by their shapes.
  static constexpr int pair_count = shape_count * (shape_count + 1) / 2;
  /// The ways in which a point can lie near an earlier move: see `nearness`.
  static constexpr int nearness_count = 6;

  // Where each part starts. The worth of a position to the side to move:
  static constexpr int own_pairs = 0;                           ///< On every empty point.
  static constexpr int rival_pairs = own_pairs + pair_count;    ///< The same, for the opponent.
  static constexpr int own_threats = rival_pairs + pair_count;  ///< If any point has it.
  static constexpr int rival_threats = own_threats + threat_count;
  // The urgency of a move:
  static constexpr int attack_pairs = rival_threats + threat_count;  ///< What it makes.
  static constexpr int defence_pairs = attack_pairs + pair_count;    ///< What it prevents.
  static constexpr int near_own_move = defence_pairs + pair_count;
  static constexpr int near_rival_move = near_own_move + nearness_count;
  static constexpr int count = near_rival_move + nearness_count;

  /// Weights are kept finer than the scores that they add up to.
  static constexpr int per_score = 8;

  std::array<int, count> values{};

  static const Weights& shipped();

  /// The bound on each value, either way. It keeps the search's sums from overflowing.
  static constexpr int max_value = 32'767;

  /// Returns nothing unless `text` is `count` whole numbers within `max_value`.
  static std::optional<Weights> parse(std::string_view text);
  std::string text() const;

  /// Calls `visit` with the place, within any of the parts `…_pairs`, of each pair in `pattern`.
  template <class Visit>
  static void for_pairs(Pattern pattern, const Visit& visit) {
    for (int line = 1; line < 4; ++line) {
      for (int other = 0; other < line; ++other) {
        const auto [low, high] = std::minmax({static_cast<int>(shape_in(pattern, line)),
                                              static_cast<int>(shape_in(pattern, other))});
        visit(high * (high + 1) / 2 + low);
      }
    }
  }

  /// From 1 to 4 for that many steps along a line, 5 for a knight's move, and otherwise 0.
  static constexpr int nearness(Point point, Point earlier) {
    const int across =
        std::max(file_of(point) - file_of(earlier), file_of(earlier) - file_of(point));
    const int up = std::max(rank_of(point) - rank_of(earlier), rank_of(earlier) - rank_of(point));
    if (across * up == 2) return 5;
    const bool is_in_line = across == 0 || up == 0 || across == up;
    return is_in_line && std::max(across, up) < five ? std::max(across, up) : 0;
  }
};

}  // namespace ply::gomoku
