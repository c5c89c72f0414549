#include "games/tictactoe/evaluator.hpp"

#include <algorithm>
#include <array>

#include "engine/core/random.hpp"

namespace ply::tictactoe {
namespace {

/// How many moves a selective search follows from each position.
constexpr std::size_t selective_breadth = 10;

/// A line that lacks n marks has a potential of 2^-n, in units of 2^-10.
constexpr int whole_potential = 1 << Grid::max_side;

/// The score of an open line, by the number of marks that it lacks.
constexpr std::array<int, Grid::max_side + 1> line_score{0, 400, 100, 24, 6, 2, 1, 1, 1, 1, 1};

/// A summary of one side's open lines.
struct OpenLines {
  Squares winning_squares;
  int fewest_missing = Grid::max_squares;
  int potential = 0;
  int score = 0;
  std::uint64_t key = 0;
};

/// Calls `visit` with the empty squares of each line that `seat` can still fill.
template <class Visitor>
void for_each_open_line(const Grid& grid, const State& state, Seat seat, const Visitor& visit) {
  for (const Squares line : grid.lines()) {
    if ((line & state.marks[opponent(seat)]).empty()) visit(line.without(state.marks[seat]));
  }
}

OpenLines open_lines_of(const Grid& grid, const State& state, Seat seat) {
  OpenLines lines;
  for_each_open_line(grid, state, seat, [&](Squares gaps) {
    const int missing = gaps.size();
    if (missing == 1) lines.winning_squares |= gaps;
    lines.fewest_missing = std::min(lines.fewest_missing, missing);
    lines.potential += whole_potential >> missing;
    lines.score += line_score[missing];
    lines.key += scramble(gaps.hash());
  });
  return lines;
}

void keep_only(std::vector<Move>& moves, Squares squares) {
  std::erase_if(moves, [&](Move move) { return !squares.contains(move.square); });
}

}  // namespace

StaticEvaluation Evaluator::evaluate(const State& state) const {
  const OpenLines mine = open_lines_of(grid_, state, state.to_move);
  const OpenLines theirs = open_lines_of(grid_, state, opponent(state.to_move));
  if (!mine.winning_squares.empty()) return {.at_least = win_in(1), .at_most = win_in(1)};
  if (theirs.winning_squares.size() > 1) return {.at_least = loss_in(2), .at_most = loss_in(2)};

  // A mark never harms its owner, so marks outside the open lines do not matter, and positions
  // that differ only in those share a key.
  StaticEvaluation evaluation{.key = mine.key ^ scramble(theirs.key + 1),
                              .at_least = loss_in(2 * theirs.fewest_missing),
                              .at_most = win_in(2 * mine.fewest_missing - 1)};

  // The Erdős–Selfridge theorem: a side can be kept from every line if its potential is below 1
  // with the defender to move, or below 1/2 with itself to move.
  if (theirs.potential < whole_potential) evaluation.at_least = 0;
  if (mine.potential < whole_potential / 2) evaluation.at_most = 0;

  // Lines are worth more to the side that can add to them first.
  if (!is_exact_) {
    evaluation.estimate =
        std::clamp(mine.score * 3 / 2 - theirs.score, -max_estimate, max_estimate);
  }
  return evaluation;
}

void Evaluator::order(const State& state, std::vector<Move>& moves) const {
  std::array<int, Grid::max_squares> priority{};
  Squares useful;
  for (const Seat seat : {state.to_move, opponent(state.to_move)}) {
    Squares winning_squares;
    for_each_open_line(grid_, state, seat, [&](Squares gaps) {
      const int missing = gaps.size();
      if (missing == 1) winning_squares |= gaps;
      useful |= gaps;
      gaps.for_each([&](Square square) { priority[square] += whole_potential >> missing; });
    });
    // Win at once, or else block at once.
    if (!winning_squares.empty()) {
      keep_only(moves, winning_squares);
      return;
    }
  }
  if (!useful.empty()) keep_only(moves, useful);

  std::ranges::sort(moves, [&](Move one, Move other) {
    const int difference = priority[one.square] - priority[other.square];
    return difference != 0 ? difference > 0 : one.square < other.square;
  });
  if (!is_exact_ && moves.size() > selective_breadth) moves.resize(selective_breadth);
}

}  // namespace ply::tictactoe
