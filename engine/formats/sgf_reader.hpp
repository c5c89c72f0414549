#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "engine/formats/file_problem.hpp"
#include "engine/formats/sgf_scanner.hpp"
#include "engine/formats/sgf_tree.hpp"

namespace ply {

struct SgfGame {
  int line = 0;  ///< The line of the file on which the game starts.
  SgfTree tree{};
  /// The first syntax error. The tree then holds only what came before it.
  std::optional<FileProblem> error{};
};

/// Splits a collection into games, and holds only one in memory. An error in one game does not
/// affect others: even if a bracket is missing, the next game is recognised by the properties that
/// only a root node has.
class SgfReader {
 public:
  static constexpr std::size_t max_game_bytes = std::size_t{16} << 20U;
  /// The limit on nodes, and also on values.
  static constexpr std::size_t max_game_parts = 3'000'000;

  explicit SgfReader(TextStream& text) : scanner_(text) {}

  /// Returns nothing at the end of the text. Text between games, such as a covering letter, is
  /// skipped.
  std::optional<SgfGame> next_game();

 private:
  /// Moves the scanner's start to the game after `previous`, which may be null, or to the end. A
  /// node found on the way is an error in `previous`, whose last parenthesis came too early.
  void find_game(std::size_t offset, SgfGame* previous);

  SgfScanner scanner_;
  bool has_begun_ = false;
};

/// True if a text that starts with `head` holds an SGF game.
bool is_sgf(std::string_view head);

/// The value of CA in the first game of a file that is not decoded yet. Empty if there is none.
std::string sgf_named_encoding(std::string_view raw_head);

}  // namespace ply
