#include "games/gomoku/bot/threat_search.hpp"

#include "engine/core/random.hpp"
#include "games/gomoku/bot/move_list.hpp"

namespace ply::gomoku {
namespace {

constexpr int most_quick_fours = 10;
/// No game has room for more.
constexpr int most_fours = max_size * max_size / 2;
constexpr int most_fours_among_threes = 8;
constexpr int most_threes = 12;

/// The worth to the attacker of the least of the wins that `win_after` finds after each reply.
template <class Attack>
std::optional<Score> win_against_all(Board& board, MoveList replies, int plies_if_none,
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
  if (const auto win = sure_win(board)) return win->score;
  if (fours_made == most_quick_fours) return std::nullopt;
  const Stone colour = board.to_move();
  PointSet points = board.forcing_points(colour);
  const bool must_block = faces_five(board);
  if (must_block) points &= blocks_of_five(board);
  // Where Black may be unable to block, a bare four can win too.
  const bool may_trap = board.variant().has_fouls && colour == white;

  for (const Point point : points) {
    if (!must_block) {
      if (board.threat(point, colour) == Threat::four && !may_trap) continue;
      if (fours_made > 0 && !follows_up(board, point)) continue;
    }
    if (!board.is_legal(point, colour) || !budget.spend()) continue;
    board.play(point);
    const auto win = win_against_all(board, MoveList(blocks_of_five(board), board), 2,
                                     [&] { return quick_attack(board, budget, fours_made + 1); });
    board.undo();
    if (win) return delayed(*win, 1);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Score> quick_win_by_fours(Board& board, Budget& budget) {
  return quick_attack(board, budget, 0);
}

std::optional<Verdict> ThreatSearch::win_by_fours() {
  constexpr int stepwise_until = 8;
  for (int fours = 1; !budget_.exhausted();
       fours = fours < stepwise_until ? fours + 1 : most_fours) {
    was_cut_short_ = false;
    if (const auto win = attack({.fours = fours, .threes = 0})) return win;
    if (!was_cut_short_ || fours == most_fours) break;
  }
  return std::nullopt;
}

std::optional<Verdict> ThreatSearch::win_by_threats() {
  for (int threes = 1; threes <= most_threes && !budget_.exhausted(); ++threes) {
    const int fours = std::min(threes + 2, most_fours_among_threes);
    if (const auto win = attack({.fours = fours, .threes = threes})) return win;
  }
  return std::nullopt;
}

std::optional<Score> ThreatSearch::loss() {
  for (int threes = 0; threes <= most_threes && !budget_.exhausted(); ++threes) {
    if (const auto win = defend({.fours = most_fours_among_threes, .threes = threes})) return -*win;
  }
  return std::nullopt;
}

std::optional<Verdict> ThreatSearch::attack(Allowance allowance) {
  if (const auto win = sure_win(board_)) return win;
  // A block is free, and keeps the attack going if a threat still stands.
  if (faces_five(board_)) return try_each(blocks_of_five(board_), allowance);

  const std::uint64_t key = board_.key() ^ scramble(scramble(allowance.fours) + allowance.threes);
  if (const auto* known = tried_.find(key)) {
    if (known->best == no_point) return std::nullopt;
    return {{known->best, known->score}};
  }

  const Stone colour = board_.to_move();
  PointSet points = board_.forcing_points(colour);
  if (allowance.fours == 0) {
    was_cut_short_ |= !points.empty();
    points = {};
  }
  if (allowance.threes > 0) {
    for (const Point point : sensible_moves(board_)) {
      const Threat threat = board_.threat(point, colour);
      if (threat == Threat::three || threat == Threat::double_three) points.add(point);
    }
  }
  const auto win = try_each(points, allowance);
  const Verdict kept = win.value_or(Verdict{});
  tried_.store({.key = key,
                .score = static_cast<std::int16_t>(kept.score),
                .bound = decltype(tried_)::Bound::exact,
                .best = static_cast<std::int16_t>(kept.point)});
  return win;
}

std::optional<Verdict> ThreatSearch::try_each(const PointSet& points, Allowance allowance) {
  const Stone colour = board_.to_move();
  const bool is_free = faces_five(board_);
  for (MoveList moves(points, board_); !moves.empty() && budget_.spend();) {
    const Point point = moves.take();
    if (!board_.is_legal(point, colour)) continue;
    Allowance left = allowance;
    if (!is_free) --(board_.threat(point, colour) >= Threat::four ? left.fours : left.threes);
    board_.play(point);
    const auto win = defend(left);
    board_.undo();
    if (win) return {{point, delayed(*win, 1)}};
  }
  return std::nullopt;
}

std::optional<Score> ThreatSearch::defend(Allowance allowance) {
  if (board_.has(board_.to_move(), Threat::five)) return std::nullopt;
  const auto attack_again = [&]() -> std::optional<Score> {
    const auto win = budget_.spend() ? attack(allowance) : std::nullopt;
    if (!win) return std::nullopt;
    return win->score;
  };
  if (faces_five(board_)) {
    return win_against_all(board_, MoveList(blocks_of_five(board_), board_), 2, attack_again);
  }
  if (!faces_winning_four(board_)) return std::nullopt;
  return win_against_all(board_, MoveList(answers_to_three(board_), board_), 4, attack_again);
}

}  // namespace ply::gomoku
