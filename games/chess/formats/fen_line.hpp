#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ply::chess {

/// A line of a file of positions, which may be EPD, a row of a spreadsheet or a web address.
struct FenLine {
  std::string fen{};     ///< With the counters of EPD's `hmvc` and `fmvn`. It may be damaged.
  std::string before{};  ///< Any words in front of it, other than a number or the label "FEN".
  std::string after{};   ///< Any operations or other words behind it.
};

/// Nothing if the line has no word that is meant as the ranks of a position.
std::optional<FenLine> parse_fen_line(std::string_view line);

}  // namespace ply::chess
