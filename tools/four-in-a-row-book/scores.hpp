#pragma once

#include <string>

#include "tools/four-in-a-row-book/journal.hpp"

namespace ply::four_in_a_row {

/// The text of a book with the exact score of every position of up to `scored_discs` discs.
std::string exact_scores(const Rules& rules, Journal& journal, int threads);

}  // namespace ply::four_in_a_row
