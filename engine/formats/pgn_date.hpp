#pragma once

#include <string>
#include <string_view>

namespace ply {

struct PgnDate {
  /// The date in the standard's form, with question marks for unknown parts: "1992.11.??".
  std::string text;
  /// False if a part of what was written could not be read, or could be read in two ways.
  bool is_unambiguous;
};

/// Reads a date as people write it: "2024.3.5", "2024-03-05", "25/3/2024", "5 March 2024", "1992".
PgnDate parse_pgn_date(std::string_view written);

}  // namespace ply
