#include "games/gomoku/bot/tactics.hpp"

namespace ply::gomoku {
namespace {

/// The first of `points` where `colour` may play to make `threat`.
Point find(Board& board, const PointSet& points, Stone colour, Threat threat) {
  for (const Point point : points) {
    if (board.threat(point, colour) == threat && board.is_legal(point, colour)) return point;
  }
  return no_point;
}

Point find_forcing(Board& board, Stone colour, Threat threat) {
  if (!board.has(colour, threat)) return no_point;
  return find(board, board.forcing_points(colour), colour, threat);
}

/// The moves that reduce the opponent's `threat` on `point` to a lesser one.
PointSet defences(const Board& board, Point point, Threat threat) {
  const Stone opponent = board.opponent_colour();
  PointSet points;
  points.add(point);
  for (int line = 0; line < 4; ++line) {
    if (shape_in(board.pattern(point, opponent), line) < Shape::four) continue;
    for (int offset = -window_reach; offset <= window_reach; ++offset) {
      const Point block = point + offset * steps[line];
      if (offset == 0 || !board.grid().is_empty(block)) continue;
      if (board.threat_if_blocked(point, opponent, line, offset) < threat) points.add(block);
    }
  }
  return points;
}

/// The moves that defend against all of the opponent's threats of that kind.
PointSet common_defences(Board& board, Threat threat) {
  const Stone opponent = board.opponent_colour();
  PointSet points = board.empty_points();
  for (const Point point : board.forcing_points(opponent)) {
    if (board.threat(point, opponent) == threat && board.is_legal(point, opponent)) {
      points &= defences(board, point, threat);
    }
  }
  return points;
}

}  // namespace

std::optional<ScoredPoint> immediate_win(Board& board) {
  const Stone colour = board.to_move();
  if (const Point point = find_forcing(board, colour, Threat::five)) return {{point, win_in(1)}};
  if (faces_five(board)) return std::nullopt;
  if (const Point point = find_forcing(board, colour, Threat::winning_four)) {
    return {{point, win_in(3)}};
  }
  if (board.has(colour, Threat::double_three) &&
      board.forcing_points(board.opponent_colour()).empty()) {
    return {{find(board, board.empty_points(), colour, Threat::double_three), win_in(5)}};
  }
  return std::nullopt;
}

bool faces_winning_four(Board& board) {
  const Stone opponent = board.opponent_colour();
  if (!board.has(opponent, Threat::winning_four)) return false;
  return !board.variant().has_fouls ||
         find_forcing(board, opponent, Threat::winning_four) != no_point;
}

PointSet blocks_of_five(Board& board) {
  PointSet blocks;
  if (board.variant().blocked_rows != BlockedRows::none)
    return common_defences(board, Threat::five);
  for (const Point point : board.forcing_points(board.opponent_colour())) {
    if (board.threat(point, board.opponent_colour()) != Threat::five) continue;
    if (!blocks.empty() || !board.is_legal(point, board.to_move())) return {};
    blocks.add(point);
  }
  return blocks;
}

PointSet defences_to_three(Board& board) {
  PointSet answers = common_defences(board, Threat::winning_four);
  answers |= board.forcing_points(board.to_move());
  return answers;
}

PointSet candidate_moves(Board& board) {
  if (faces_five(board)) return blocks_of_five(board);
  return faces_winning_four(board) ? defences_to_three(board) : board.neighbourhood();
}

}  // namespace ply::gomoku
