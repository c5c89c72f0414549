#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "engine/match/any_match.hpp"
#include "games/gomoku/rules.hpp"

// What SGF, PSQ and the Gomocup protocol have in common.

namespace ply::gomoku {

/// A match by colours, as other programs see one. The choices of swap2 leave no trace in it.
struct GameSheet {
  explicit GameSheet(const AnyMatch& match);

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

/// Gomocup's number for a value of the option `rule`.
int rule_number(std::string_view rule);

/// The value of the option `rule` for a name or a number that another program uses.
std::optional<std::string_view> rule_called(std::string_view text);

/// For a file that does not name its rule: freestyle, unless play goes on after a line that
/// standard or caro does not count.
std::string_view likely_rule(const Transcript& transcript);

}  // namespace ply::gomoku
