#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ply::gomoku {

/// Starts the name of a player who is not a program. "homo-1" and "homo-2" have no names.
inline constexpr std::string_view psq_person_prefix = "homo-";

/// A line of PSQ, which may have been saved by a spreadsheet.
struct PsqLine {
  PsqLine(std::string_view line, int line_number);

  /// Nothing unless the line has that cell, and it is a whole number.
  std::optional<int> number_at(std::size_t cell) const;

  bool is_heading() const;
  /// A column, a row and perhaps a time.
  bool is_move() const;
  /// For a move: whether it took any time.
  bool has_time() const;
  /// For a line that is no move: whether it has too much of one to be a name.
  bool is_damaged_move() const {
    return cells.size() > 1 &&
           (number_at(0) || (cells[0].size() <= 2 && number_at(1) && number_at(2)));
  }
  /// One number, such as the -1 that ends a game.
  bool is_code() const { return cells.size() == 1 && number_at(0); }
  /// `is_padded` says that a spreadsheet has filled the file's short lines with empty cells.
  std::string name(bool is_padded) const;

  std::string text;
  std::vector<std::string> cells;  ///< Trimmed, without quotes, and none of them empty.
  int number;
  bool is_ended;  ///< By a line break.
};

/// Where a heading starts in a line, as after a file that was joined to it with no line break.
std::optional<std::size_t> find_psq_heading(std::string_view line);

}  // namespace ply::gomoku
