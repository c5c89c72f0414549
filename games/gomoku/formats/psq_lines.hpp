#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ply::gomoku {

/// This prefix marks a player who is a person. "homo-1" and "homo-2" are people without names.
inline constexpr std::string_view psq_person_prefix = "homo-";

/// A line of PSQ, which may have been saved by a spreadsheet.
struct PsqLine {
  PsqLine(std::string_view line, int line_number);

  /// Returns nothing unless the line has that cell and it is a whole number.
  std::optional<int> number_at(std::size_t cell) const;

  bool is_heading() const;
  /// True if the line has a column, a row and perhaps a time.
  bool is_move() const;
  /// True if this move's time is above zero.
  bool has_time() const;
  /// The milliseconds that this move took, if they are a whole number.
  std::optional<int> time() const;
  /// True if this line is not a move, but looks too much like a move to be a name.
  bool is_damaged_move() const {
    return cells.size() > 1 &&
           (number_at(0) || (cells[0].size() <= 2 && number_at(1) && number_at(2)));
  }
  /// True if the line is one number, such as the -1 that ends a game.
  bool is_code() const { return cells.size() == 1 && number_at(0); }
  /// `is_padded` says that a spreadsheet has filled the file's short lines with empty cells.
  std::string name(bool is_padded) const;

  std::string text;
  std::vector<std::string> cells;  ///< The non-empty cells, trimmed and without quotes.
  int number;
  bool is_ended;  ///< True if the line ends in a line break.
};

/// The offset of a heading in a line. It is above 0 if two files were joined with no line break.
std::optional<std::size_t> find_psq_heading(std::string_view line);

}  // namespace ply::gomoku
