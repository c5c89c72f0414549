#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "engine/match/record.hpp"

namespace ply {

/// Writes one game in PGN's export format. A game sets its own tags, adds its moves and calls
/// `text`. The two kinds of call may come in any order.
class PgnWriter {
 public:
  /// Takes the players, the date, the time control and the other tags from `header`. White has
  /// seat 0. `result` is in its standard spelling.
  PgnWriter(const Header& header, std::string_view result);

  /// Replaces any tag with that name, whatever its case.
  void set_tag(std::string_view name, std::string value);
  /// Like `set_tag`, but keeps the value if the header has that tag.
  void set_default_tag(std::string_view name, std::string_view value);

  /// `number` counts a move of each side as one, and `is_first_of_pair` is true for the side whose
  /// move follows that number. If the entry was timed, its clock follows in a comment.
  void add_move(int number, bool is_first_of_pair, std::string_view move, const Entry& entry);

  /// The tags, the moves and the result. It refuses a game that is past the limits of `PgnReader`.
  Expected<std::string> text() &&;

 private:
  /// Removes every tag with that name, and returns the first one's value or else `otherwise`.
  std::string take_tag(std::string_view name, std::string_view otherwise);
  /// Adds a word to the movetext, on a new line if it does not fit.
  void add_word(std::string_view word);

  std::string result_;
  Settings roster_;  ///< The seven tags that every game starts with.
  Settings other_tags_;
  std::string movetext_;
  std::size_t line_start_ = 0;
  std::size_t plies_ = 0;
  bool needs_number_ = true;
};

}  // namespace ply
