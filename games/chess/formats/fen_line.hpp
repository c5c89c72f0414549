#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ply::chess {

/// A line of a file of positions, which may be EPD, a row of a spreadsheet or a web address.
struct FenLine {
  /// The FEN, with its counters from EPD's `hmvc` and `fmvn`. It may be damaged.
  std::string fen{};
  std::string before{};         ///< Any words before the FEN, except a number or the label "FEN".
  std::string after{};          ///< Any operations or other words after the FEN.
  bool has_operations = false;  ///< True if `after` is in the form of EPD.
};

/// Returns nothing if no word of the line looks like the ranks of a FEN.
std::optional<FenLine> parse_fen_line(std::string_view line);

}  // namespace ply::chess
