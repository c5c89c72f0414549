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

/// Something that is written beside the moves.
struct PgnNote {
  enum class Kind : std::uint8_t {
    comment,    ///< The text inside braces, or after a semicolon.
    glyph,      ///< Such as "$14", "!?" or "±".
    variation,  ///< An alternative to the move that it follows.
    remark,     ///< A word that the dialect knows, such as "resigns".
    prose,      ///< A line that stands outside any comment and holds no moves, such as a title.
  };

  Kind kind = Kind::comment;
  std::string text{};
  int line = 0;
  std::size_t variation = 0;  ///< The index of a variation in `PgnGame::lines`.
};

struct PgnMove {
  std::string text{};  ///< In plain signs, without its number and glyphs.
  int line = 0;
  int number = 0;                ///< The move number in front of it, or 0 if it has none.
  std::vector<PgnNote> notes{};  ///< All that follows it, in order.
};

/// The main line or a variation.
struct PgnLine {
  std::vector<PgnNote> notes{};  ///< Those before the first move.
  std::vector<PgnMove> moves{};
};

/// A game as its text gives it, before any rule has been asked.
struct PgnGame {
  int line = 0;     ///< Where it starts in the file.
  Settings tags{};  ///< A tag that is repeated with the same value is here once.
  /// The main line, and then every variation in the order in which they open. They refer to each
  /// other by index, so that no code needs recursion to copy or destroy a deep game.
  std::vector<PgnLine> lines = std::vector<PgnLine>(1);
  /// What ends the moves, as `standard_result` gives it or as the dialect lists it. It may be
  /// empty.
  std::string result{};
  bool ends_in_number = false;  ///< The last move number has no move.
  bool ends_in_move = false;    ///< The last move is the very end of the file, and may be partial.
  /// `flaw` is only that the file ends inside a comment or a variation, and not in a result.
  bool ends_in_note = false;
  /// The first damage. `lines` holds only what came before it.
  std::optional<FileProblem> flaw{};
  /// What the reader repaired or guessed. The codes are those of warnings.
  std::vector<FileProblem> repairs{};

  const std::vector<PgnMove>& moves() const { return lines.front().moves; }

  /// The value of the first tag of that name in any case, or nothing. `name` is in lower case.
  std::string_view tag(std::string_view name) const;

  /// The first tag of each name, with its value as plain text. It warns of the others.
  Settings distinct_tags(std::vector<Warning>& warnings) const;

  /// Every note of the main line, in order.
  std::vector<const PgnNote*> main_notes() const;

  /// For a reader that takes only the main line: the repairs, and what it leaves out. `number`
  /// is the game's in its file.
  std::vector<Warning> main_line_warnings(long long number) const;
};

/// The warning for words that stand outside any comment and are no part of a game.
FileProblem text_left_out(std::string_view text, int line);

}  // namespace ply
