#pragma once

#include <array>
#include <optional>
#include <string>

#include "engine/match/any_match.hpp"
#include "games/gomoku/rules.hpp"

// What SGF, PSQ and the Gomocup protocol have in common.

namespace ply::gomoku {

/// A match by colours, as other programs see one. The choices of swap2 leave no trace in it.
struct GameSheet {
  explicit GameSheet(const AnyMatch& match);

  /// The name of the rule, with its revision if the game would go otherwise under the newest.
  std::string rule_for_file() const;

  Rules rules;
  State start;
  State end;  ///< Its `played` are the moves.
  std::string rule;
  std::array<std::string, 2> names{};  ///< By colour.
  std::optional<Result> result{};
  std::optional<Stone> winner{};
};

/// Other programs count rows from the top.
inline int row_of(Point point, int size) {
  return size - 1 - rank_of(point);
}

}  // namespace ply::gomoku
