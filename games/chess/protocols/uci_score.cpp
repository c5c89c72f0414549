#include "games/chess/protocols/uci_score.hpp"

#include <cmath>

#include "games/chess/board/generator.hpp"

namespace ply::chess {
namespace {

// A logistic curve that was fitted to the engine's games against itself.
constexpr double even_chance_centipawns = 100;
constexpr double lead_scale = 70;

/// Keeps the completion of a line to about a millisecond.
constexpr int max_completion_nodes = 500;

int wins_in_thousand(Score score) {
  if (is_forced(score)) return score > 0 ? 1'000 : 0;
  return static_cast<int>(1'000 / (1 + std::exp((even_chance_centipawns - score) / lead_scale)));
}

bool is_checkmate(const Position& position) {
  return position.is_check() && count_legal_moves(position) == 0;
}

/// Adds the last `plies` of a mate, through positions that the table gives exactly that distance to
/// mate.
bool extend_to_mate(std::vector<BoardMove>& line, const Position& position, int plies,
                    const SharedTranspositionTable& table, int& nodes_left) {
  if (plies == 0) return is_checkmate(position);
  if (--nodes_left < 0) return false;
  const Score next_score = plies % 2 == 1 ? loss_in(plies - 1) : win_in(plies - 1);
  const BoardMove stored = table.find(position.key()).best;
  for (const BoardMove move : legal_moves(position)) {
    const Position next = position.after(move);
    // The table leaves out many of the last positions before a mate.
    const bool fits = plies == 1 || move == stored || table.find(next.key()).score == next_score ||
                      (plies == 2 && count_legal_moves(position) == 1);
    if (!fits) continue;
    line.push_back(move);
    if (extend_to_mate(line, next, plies - 1, table, nodes_left)) return true;
    line.pop_back();
  }
  return false;
}

}  // namespace

int moves_to_mate(Score score) {
  return score > 0 ? (plies_to_end(score) + 1) / 2 : -plies_to_end(score) / 2;
}

std::string score_text(Score score) {
  return is_forced(score) ? "mate " + std::to_string(moves_to_mate(score))
                          : "cp " + std::to_string(score);
}

std::string wdl_text(Score score) {
  const int wins = wins_in_thousand(score);
  const int losses = wins_in_thousand(-score);
  return "wdl " + std::to_string(wins) + ' ' + std::to_string(1'000 - wins - losses) + ' ' +
         std::to_string(losses);
}

bool complete_mate_line(std::vector<BoardMove>& line, const Position& root, Score score,
                        const SharedTranspositionTable& table) {
  const int plies = plies_to_end(score) - static_cast<int>(line.size());
  Position end = root;
  for (const BoardMove move : line) end.play(move);
  int nodes_left = max_completion_nodes;
  return plies >= 0 && extend_to_mate(line, end, plies, table, nodes_left);
}

}  // namespace ply::chess
