#pragma once

#include <string>
#include <vector>

#include "games/chess/board/position.hpp"
#include "games/chess/bot/transposition_table.hpp"

// Scores as an `info` line gives them.

namespace ply::chess {

/// The moves until mate. It is negative for the side that is mated.
int moves_to_mate(Score score);

/// "cp 31" or "mate -2".
std::string score_text(Score score);

/// The chances of a win, a draw and a loss in thousandths: "wdl 310 520 170".
std::string wdl_text(Score score);

/// A search's line stops where it took a score from the table. This follows the table from there to
/// the mate that `score` promises. If it cannot, it returns false and leaves `line` as it was.
bool complete_mate_line(std::vector<BoardMove>& line, const Position& root, Score score,
                        const SharedTranspositionTable& table);

}  // namespace ply::chess
