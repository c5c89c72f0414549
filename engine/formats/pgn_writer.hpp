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

  /// Adds a tree whose moves are in the game's notation. `first_number` counts a move of each side
  /// as one, and `starts_pair` is true if the first move is by the side whose move follows a
  /// number.
  void add_moves(const GameTree& tree, int first_number, bool starts_pair);

  /// The tags, the moves and the result. It refuses a game that is past the limits of `PgnReader`.
  Expected<std::string> text() &&;

 private:
  /// Removes every tag with that name, and returns the first one's value or else `otherwise`.
  std::string take_tag(std::string_view name, std::string_view otherwise);
  /// `half_moves` counts from move 0. `opening` is the parenthesis of a variation, or empty.
  void add_move(const GameNode& node, long long half_moves, std::string_view opening);
  void add_comment(const std::string& comment);
  /// Adds a word to the movetext, on a new line if it does not fit.
  void add_word(std::string_view word, bool is_joined = false);

  std::string result_;
  Settings roster_;  ///< The seven tags that every game starts with.
  Settings other_tags_;
  std::string movetext_;
  std::size_t line_start_ = 0;
  std::size_t plies_ = 0;
  std::size_t deepest_nesting_ = 0;
  bool has_clock_;
  bool needs_number_ = true;
};

}  // namespace ply
