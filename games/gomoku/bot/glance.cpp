#include "games/gomoku/bot/glance.hpp"

#include <limits>

#include "games/gomoku/bot/tactics.hpp"

namespace ply::gomoku {

Point at_a_glance(Board& board, std::span<const Point> legal, Attention attention, Random& random) {
  const Stone colour = board.to_move();
  const Stone rival = board.waiting();
  const bool notices_fours = random.percent(attention.notices_fours_percent);
  const bool notices_threes = random.percent(attention.notices_threes_percent);
  const PointSet near = board.neighbourhood();
  const PointSet answers = faces_winning_four(board) ? answers_to_three(board) : PointSet{};

  const auto importance = [&](Point point) {
    const Threat made = board.threat(point, colour);
    const Threat stopped = board.threat(point, rival);
    if (made == Threat::five) return 5;
    if (stopped == Threat::five) return notices_fours ? 4 : 0;
    if (made == Threat::winning_four) return 3;
    if (made < Threat::four && answers.contains(point)) return notices_threes ? 2 : 0;
    return near.contains(point) ? 1 : -1;
  };

  Point best = legal.front();
  std::pair highest{std::numeric_limits<int>::min(), 0};
  for (const Point point : legal) {
    const std::pair worth{importance(point),
                          board.urgency(point) + random.below(attention.whim + 1)};
    if (worth <= highest) continue;
    best = point;
    highest = worth;
  }
  return best;
}

}  // namespace ply::gomoku
