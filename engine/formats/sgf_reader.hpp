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
  int line = 0;  ///< Where it starts in the file.
  SgfTree tree{};
  /// The first damage. The tree then holds only what came before it.
  std::optional<FileProblem> flaw{};
};

/// Splits a collection into games, and holds one of them at a time. Damage stays in its game:
/// the next one is known by the properties that only a root has, even where a bracket is missing.
class SgfReader {
 public:
  static constexpr std::size_t max_game_bytes = std::size_t{16} << 20U;
  static constexpr std::size_t max_game_parts = 3'000'000;  ///< Of nodes, and of values.

  explicit SgfReader(TextStream& text) : scanner_(text) {}

  /// Text between games, such as the rest of a letter, is skipped.
  std::optional<SgfGame> next_game();

 private:
  /// Moves the scanner's start to the game after `previous`, which may be null, or to the end. A
  /// node on the way is a flaw of `previous`, whose last parenthesis came too early.
  void find_game(std::size_t place, SgfGame* previous);

  SgfScanner scanner_;
  bool has_begun_ = false;
};

/// Whether a text that starts so holds a game of SGF.
bool is_sgf(std::string_view head);

/// The value of CA in the first game of a file that is not decoded yet. Empty if there is none.
std::string sgf_named_encoding(std::string_view raw_head);

}  // namespace ply
