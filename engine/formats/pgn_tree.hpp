#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/options.hpp"
#include "engine/formats/file_problem.hpp"
#include "engine/formats/results.hpp"

// The syntax of PGN, which several games share. Nothing here knows what a move means.

namespace ply {

/// A comment, a glyph or other annotation among the moves.
struct PgnNote {
  enum class Kind : std::uint8_t {
    comment,    ///< The text inside braces, or after a semicolon.
    glyph,      ///< Such as "$14", "!?" or "±".
    variation,  ///< An alternative to the move that it follows.
    remark,     ///< A word that the game's vocabulary knows, such as "resigns".
    prose,      ///< A line outside any comment that holds no moves, such as a title.
  };

  Kind kind = Kind::comment;
  std::string text{};
  int line = 0;
  std::size_t variation = 0;  ///< The index of a variation in `PgnGame::lines`.
};

struct PgnMove {
  std::string text{};  ///< The move without its number, glyphs and typography.
  int line = 0;
  int number = 0;                ///< The move number in front of it, or 0 if it has none.
  std::vector<PgnNote> notes{};  ///< The notes after the move, in order.
};

/// The main line or a variation.
struct PgnLine {
  std::vector<PgnNote> notes{};  ///< The notes before the first move.
  std::vector<PgnMove> moves{};
};

/// A game as its text gives it, before the rules have checked it.
struct PgnGame {
  int line = 0;     ///< The line of the file on which the game starts.
  Settings tags{};  ///< A tag that is repeated with the same value is here once.
  /// The main line, and then every variation in the order in which they open. They refer to each
  /// other by index, so that no code needs recursion to copy or destroy a deep game.
  std::vector<PgnLine> lines = std::vector<PgnLine>(1);
  /// The result after the moves, as `standard_result` spells it or as the vocabulary lists it. It
  /// may be empty.
  std::string result{};
  bool ends_with_number = false;  ///< The last move number has no move.
  bool ends_with_move = false;  ///< The last move is the very end of the file, and may be partial.
  /// True if `error` says only that the file ends inside a comment or a variation, with no result.
  bool ends_inside_note = false;
  /// The first syntax error. `lines` holds only what came before it.
  std::optional<FileProblem> error{};
  /// Warnings about what the reader repaired or guessed.
  std::vector<FileProblem> repairs{};

  const std::vector<PgnMove>& moves() const { return lines.front().moves; }

  /// The value of the first tag with that name in any case, or empty. `name` is in lower case.
  std::string_view tag(std::string_view name) const;

  /// The first tag of each name, with its value as plain text. It warns of the others.
  Settings distinct_tags(std::vector<Warning>& warnings) const;

  /// Every note of the main line, in order.
  std::vector<const PgnNote*> main_notes() const;

  /// The repairs, and the first prose, which is left out.
  /// `number` is the game's number in its file.
  std::vector<Warning> warnings(long long number) const;
};

/// The warning for text that is outside any comment and is not part of a game.
FileProblem text_left_out(std::string_view text, int line);

}  // namespace ply
