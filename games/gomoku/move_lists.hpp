#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/options.hpp"

namespace ply::gomoku {

/// Extracts the moves from the words of a list. Points may be run together ("h8i9j10"). A list of
/// only numbers is an opening in Gomocup's form: pairs of offsets right and down from the centre.
/// The list may be a table, with a heading and a column of move numbers.
std::vector<std::string> moves_in(std::span<const std::string_view> words, const Options& options);

/// The name of the point so many columns and rows from the top left, as other programs count. One
/// that is off the board is left as "COLUMN:ROW", for the rules to refuse.
std::string name_from_top(long long column, long long row, int size);

}  // namespace ply::gomoku
