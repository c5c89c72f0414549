#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "games/gomoku/bot/pattern.hpp"

namespace ply::gomoku {

/// The bot's trained weights. A position's evaluation and a move's urgency are both sums of them.
/// tools/gomoku-weights fits them to the bot's own games.
struct Weights {
  /// A point has a weight for each pair of its four lines, chosen by the shapes on those two lines.
  static constexpr int pair_count = shape_count * (shape_count + 1) / 2;
  /// The ways in which a point can lie near an earlier move: see `nearness`.
  static constexpr int nearness_count = 6;

  // The index at which each group of weights starts. These make up the evaluation for the side to
  // move:
  static constexpr int own_pairs = 0;                            ///< Summed over the empty points.
  static constexpr int opponent_pairs = own_pairs + pair_count;  ///< The same, for the opponent.
  /// Added if any point has the threat.
  static constexpr int own_threats = opponent_pairs + pair_count;
  static constexpr int opponent_threats = own_threats + threat_count;
  // These make up the urgency of a move:
  /// The shapes that the move makes.
  static constexpr int attack_pairs = opponent_threats + threat_count;
  static constexpr int defence_pairs = attack_pairs + pair_count;  ///< The shapes that it prevents.
  static constexpr int near_own_move = defence_pairs + pair_count;
  static constexpr int near_opponent_move = near_own_move + nearness_count;
  static constexpr int count = near_opponent_move + nearness_count;

  /// A sum of weights is divided by this to give a score.
  static constexpr int per_score = 8;

  std::array<int, count> values{};

  static const Weights& built_in();

  /// The bound on each value, either way. It keeps the search's sums from overflowing.
  static constexpr int max_value = 32'767;

  /// Returns nothing unless `text` is `count` whole numbers within `max_value`.
  static std::optional<Weights> parse(std::string_view text);
  std::string text() const;

  /// Calls `visit` with the index of each pair of lines in `pattern`, within any `…_pairs` group.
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

  /// Returns 1 to 4 for points that many steps apart on a line, 5 for a knight's move, and
  /// otherwise 0.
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
