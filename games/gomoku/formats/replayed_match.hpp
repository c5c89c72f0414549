#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/match/any_match.hpp"
#include "games/gomoku/rules.hpp"

// The writers of SGF and PSQ and the Gomocup protocol share this view of a match.

namespace ply::gomoku {

/// A match replayed by colours, as other programs see one. The choices of swap2 are left out.
struct ReplayedMatch {
  explicit ReplayedMatch(const AnyMatch& match);

  /// The name of the rule, followed by its revision if the game would differ under the newest one.
  std::string rule_for_file() const;

  Rules rules;
  State start;
  State end;  ///< `end.played` holds the moves.
  std::string rule;
  std::array<std::string, 2> names{};  ///< Indexed by colour.
  std::optional<Result> result{};
  std::optional<Stone> winner{};
};

/// False for the choices of swap2.
inline bool is_stone_or_pass(std::string_view move) {
  return move == "pass" || is_digit(move.back());
}

/// Other programs count rows from the top.
inline int row_of(Point point, int size) {
  return size - 1 - rank_of(point);
}

}  // namespace ply::gomoku
