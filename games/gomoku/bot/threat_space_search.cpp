#include "games/gomoku/bot/threat_space_search.hpp"

#include "engine/core/random.hpp"
#include "games/gomoku/bot/move_picker.hpp"

namespace ply::gomoku {
namespace {

constexpr int max_quick_fours = 10;
/// No game has room for more fours than this.
constexpr int max_fours = max_size * max_size / 2;
constexpr int max_fours_in_vct = 8;
constexpr int max_threes = 12;

/// The attacker's score against the best reply, if `win_after` finds a win after every reply.
template <class Attack>
std::optional<Score> win_against_all(Board& board, MovePicker replies, int plies_if_none,
                                     const Attack& win_after) {
  Score least = win_in(plies_if_none);
  while (!replies.empty()) {
    const Point reply = replies.take();
    if (!board.is_legal(reply, board.to_move())) continue;
    board.play(reply);
    const std::optional<Score> win = win_after();
    board.undo();
    if (!win) return std::nullopt;
    least = std::min(least, delayed(*win, 1));
  }
  return least;
}

bool follows_up(const Board& board, Point point) {
  const Point last = board.earlier_move(2);
  const int near = Weights::nearness(point, last);
  return near > 0 && near < five;
}

std::optional<Score> quick_attack(Board& board, Budget& budget, int fours_made) {
  if (const auto win = immediate_win(board)) return win->score;
  if (fours_made == max_quick_fours) return std::nullopt;
  const Stone colour = board.to_move();
  PointSet points = board.forcing_points(colour);
  const bool must_block = faces_five(board);
  if (must_block) points &= blocks_of_five(board);
  // In renju Black's only block may be forbidden, so even a lone four of White's can win.
  const bool may_trap = board.variant().has_fouls && colour == white;

  for (const Point point : points) {
    if (!must_block) {
      if (board.threat(point, colour) == Threat::four && !may_trap) continue;
      if (fours_made > 0 && !follows_up(board, point)) continue;
    }
    if (!board.is_legal(point, colour) || !budget.spend()) continue;
    board.play(point);
    const auto win = win_against_all(board, MovePicker(blocks_of_five(board), board), 2,
                                     [&] { return quick_attack(board, budget, fours_made + 1); });
    board.undo();
    if (win) return delayed(*win, 1);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Score> quick_vcf(Board& board, Budget& budget) {
  return quick_attack(board, budget, 0);
}

std::optional<ScoredPoint> ThreatSpaceSearch::find_vcf() {
  constexpr int stepwise_until = 8;
  for (int fours = 1; !budget_.exhausted();
       fours = fours < stepwise_until ? fours + 1 : max_fours) {
    was_cut_short_ = false;
    if (const auto win = attack({.fours = fours, .threes = 0})) return win;
    if (!was_cut_short_ || fours == max_fours) break;
  }
  return std::nullopt;
}

std::optional<ScoredPoint> ThreatSpaceSearch::find_vct() {
  for (int threes = 1; threes <= max_threes && !budget_.exhausted(); ++threes) {
    const int fours = std::min(threes + 2, max_fours_in_vct);
    if (const auto win = attack({.fours = fours, .threes = threes})) return win;
  }
  return std::nullopt;
}

std::optional<Score> ThreatSpaceSearch::loss() {
  for (int threes = 0; threes <= max_threes && !budget_.exhausted(); ++threes) {
    if (const auto win = defend({.fours = max_fours_in_vct, .threes = threes})) return -*win;
  }
  return std::nullopt;
}

std::optional<ScoredPoint> ThreatSpaceSearch::attack(ThreatLimits limits) {
  if (const auto win = immediate_win(board_)) return win;
  // A forced block does not count against the limits, and the attack goes on if a threat remains.
  if (faces_five(board_)) return try_each(blocks_of_five(board_), limits);

  const std::uint64_t key = board_.key() ^ scramble(scramble(limits.fours) + limits.threes);
  if (const auto* known = tried_.find(key)) {
    if (known->best == no_point) return std::nullopt;
    return {{known->best, known->score}};
  }

  const Stone colour = board_.to_move();
  PointSet points = board_.forcing_points(colour);
  if (limits.fours == 0) {
    was_cut_short_ |= !points.empty();
    points = {};
  }
  if (limits.threes > 0) {
    for (const Point point : candidate_moves(board_)) {
      const Threat threat = board_.threat(point, colour);
      if (threat == Threat::three || threat == Threat::double_three) points.add(point);
    }
  }
  const auto win = try_each(points, limits);
  const ScoredPoint kept = win.value_or(ScoredPoint{});
  tried_.store({.key = key,
                .score = static_cast<std::int16_t>(kept.score),
                .bound = decltype(tried_)::Bound::exact,
                .best = static_cast<std::int16_t>(kept.point)});
  return win;
}

std::optional<ScoredPoint> ThreatSpaceSearch::try_each(const PointSet& points,
                                                       ThreatLimits limits) {
  const Stone colour = board_.to_move();
  const bool is_free = faces_five(board_);
  for (MovePicker moves(points, board_); !moves.empty() && budget_.spend();) {
    const Point point = moves.take();
    if (!board_.is_legal(point, colour)) continue;
    ThreatLimits left = limits;
    if (!is_free) --(board_.threat(point, colour) >= Threat::four ? left.fours : left.threes);
    board_.play(point);
    const auto win = defend(left);
    board_.undo();
    if (win) return {{point, delayed(*win, 1)}};
  }
  return std::nullopt;
}

std::optional<Score> ThreatSpaceSearch::defend(ThreatLimits limits) {
  if (board_.has(board_.to_move(), Threat::five)) return std::nullopt;
  const auto attack_again = [&]() -> std::optional<Score> {
    const auto win = budget_.spend() ? attack(limits) : std::nullopt;
    if (!win) return std::nullopt;
    return win->score;
  };
  if (faces_five(board_)) {
    return win_against_all(board_, MovePicker(blocks_of_five(board_), board_), 2, attack_again);
  }
  if (!faces_winning_four(board_)) return std::nullopt;
  return win_against_all(board_, MovePicker(defences_to_three(board_), board_), 4, attack_again);
}

}  // namespace ply::gomoku
