#include "games/gomoku/bot/search.hpp"

#include <algorithm>
#include <bit>

#include "engine/core/random.hpp"
#include "games/gomoku/bot/move_list.hpp"
#include "games/gomoku/bot/threat_search.hpp"

namespace ply::gomoku {
namespace {

/// Depth is counted in parts of a ply, so that a forced reply can cost less than a free move.
constexpr int one_ply = 4;
constexpr int deepest_ply = 120;
constexpr int most_history = 1024;
constexpr int first_priority = 1 << 19;

// What a move costs in depth, and by how much that is lessened or added to.
constexpr int forced_reply_cost = 2;
constexpr int unknown_node_discount = 3;  ///< Where the table has no move to try first.
constexpr int principal_allowance = 3;
constexpr int threat_allowance = 2;
constexpr int reduction_divisor = 12;

// How far an estimate must be from the window for a search to be cut short.
constexpr Score first_window = 40;
constexpr Score lead_per_ply = 60;
constexpr Score lead_for_a_pass = 30;
constexpr Score hopeless_deficit = 60;
constexpr Score deficit_per_square_ply = 40;
constexpr Score trailing_margin = 100;

/// About 4·log2(n), for n from 1.
constexpr int quarter_log(int number) {
  const auto fine = static_cast<unsigned>(number) * 4;
  const int whole = static_cast<int>(std::bit_width(fine)) - 3;
  return 4 * whole + static_cast<int>((fine >> whole) % 4);
}

}  // namespace

struct Search::Node {
  int depth;
  int ply;
  bool is_principal;
  bool is_defending;  ///< Against an open three.
  Score estimate;
  Point remembered;  ///< The best move of an earlier search.
};

Verdict Search::best() {
  if (const auto win = sure_win(board_)) return *win;
  Score score = estimate();
  for (int plies = 1; plies <= eyesight_.plies && !budget_.exhausted(); ++plies) {
    score = search_root(plies * one_ply, score);
    // A few more rounds may find a shorter win.
    if (is_forced(score) && plies > plies_to_end(score) / 2 + 2) break;
  }
  return root_;
}

/// Tries a window round the score that is expected, and widens it until it holds the real one.
Score Search::search_root(int depth, Score expected) {
  Score margin = depth <= 4 * one_ply || is_forced(expected) ? 2 * infinite_score : first_window;
  while (true) {
    const Score alpha = std::max(expected - margin, -infinite_score);
    const Score beta = std::min(expected + margin, infinite_score);
    const Node root{depth, 0, true, faces_winning_four(board_), estimate(), root_.point};
    const Score score = search_moves(root, alpha, beta).score;
    if (budget_.exhausted() || (score > alpha && score < beta)) return score;
    expected = score;
    margin = is_forced(score) ? 2 * infinite_score : 2 * margin;
  }
}

Score Search::search(int depth, Score alpha, Score beta, int ply) {
  if (!budget_.spend() || board_.grid().is_full()) return 0;
  if (const auto win = sure_win(board_)) return delayed(win->score, ply);
  if (ply >= deepest_ply) return estimate();
  if (faces_five(board_)) return search_blocks(depth, alpha, beta, ply);
  if (win_in(ply + 5) <= alpha) return alpha;
  if (loss_in(ply + 4) >= beta) return beta;
  if (depth <= 0) return at_leaf(estimate(), beta, ply);

  Node node{depth, ply, beta - alpha > 1, faces_winning_four(board_), estimate(), no_point};
  if (const auto* known = table_.find(board_.key())) {
    const Score score = delayed(known->score, ply);
    const bool is_deep_enough = known->depth >= depth || is_forced(score);
    if (!node.is_principal && is_deep_enough && known->gives_cutoff(alpha, beta, score))
      return score;
    node.remembered = known->best;
  } else if (eyesight_.sees_fours && node.estimate < beta) {
    if (const auto win = quick_win_by_fours(board_, budget_)) return delayed(*win, ply);
  }
  if (const auto score = cut_early(node, alpha, beta)) return *score;
  if (node.remembered == no_point && depth >= 4 * one_ply) node.depth -= unknown_node_discount;

  const Verdict best = search_moves(node, alpha, beta);
  if (budget_.exhausted()) return 0;
  Table::Bound bound = Table::Bound::exact;
  if (best.score <= alpha) bound = Table::Bound::at_most;
  if (best.score >= beta) bound = Table::Bound::at_least;
  table_.store({board_.key(), static_cast<std::int16_t>(delayed(best.score, -ply)),
                static_cast<std::uint8_t>(std::min(depth, 255)), bound,
                static_cast<std::int16_t>(best.score > alpha ? best.point : node.remembered)});
  return best.score;
}

/// A block costs no depth.
Score Search::search_blocks(int depth, Score alpha, Score beta, int ply) {
  Score best = loss_in(ply + 2);
  for (const Point point : blocks_of_five(board_)) {
    board_.play(point);
    best = std::max(best, -search(depth, -beta, -std::max(alpha, best), ply + 1));
    board_.undo();
    if (best >= beta) break;
  }
  return best;
}

Score Search::at_leaf(Score estimate, Score beta, int ply) {
  if (estimate >= beta || !eyesight_.sees_fours) return estimate;
  const auto win = quick_win_by_fours(board_, budget_);
  return win ? delayed(*win, ply) : estimate;
}

/// Gives a score where the estimate is so far outside the window that no move need be tried.
std::optional<Score> Search::cut_early(const Node& node, Score alpha, Score beta) {
  if (node.is_principal || node.is_defending || is_forced(beta)) return std::nullopt;
  const int depth = node.depth;
  if (node.estimate - lead_per_ply * depth / one_ply >= beta) return node.estimate;
  if (node.estimate + deficit_per_square_ply * depth * depth / (one_ply * one_ply) +
          hopeless_deficit <=
      alpha)
    return node.estimate;

  // A stone never hurts its player, so a position that is good even after a pass is good.
  if (depth < 3 * one_ply || node.estimate < beta + lead_for_a_pass ||
      board_.earlier_move(1) == no_point) {
    return std::nullopt;
  }
  board_.play(no_point);
  const Score score = -search(depth - 3 * one_ply - depth / 4, -beta, 1 - beta, node.ply + 1);
  board_.undo();
  if (score < beta) return std::nullopt;
  return is_forced(score) ? beta : score;
}

Verdict Search::search_moves(const Node& node, Score alpha, Score beta) {
  const Stone colour = board_.to_move();
  MoveList moves(sensible_moves(board_), [&](Point point) {
    if (point == node.remembered) return first_priority;
    return board_.urgency(point) + history_[colour][point];
  });
  Verdict best{no_point, -infinite_score};
  for (int order = 0; !moves.empty() && best.score < beta;) {
    if (best.score > -max_estimate && is_hopeless(node, order, alpha)) break;
    const Point point = moves.take();
    if (!board_.is_legal(point, colour)) continue;
    const Score score = search_move(node, point, order++, alpha, beta);
    if (budget_.exhausted()) return best;
    if (score > best.score) best = {point, score};
    if (node.ply == 0 && (score > alpha || root_.point == no_point)) root_ = best;
    alpha = std::max(alpha, score);
  }
  if (best.score >= beta) remember_cut(best.point, node.depth);
  if (best.point != no_point) return best;
  if (faces_five(board_)) return {no_point, loss_in(node.ply + 2)};
  return {no_point, node.is_defending ? loss_in(node.ply + 4) : 0};
}

/// Whether the moves from the `order`th on are not worth trying.
bool Search::is_hopeless(const Node& node, int order, Score alpha) const {
  if (node.ply == 0) return false;
  int wanted = 3 + node.depth / one_ply + node.depth * node.depth / 160;
  if (node.estimate + trailing_margin < alpha) wanted = wanted * 2 / 3;
  return order >= (node.is_principal ? 2 * wanted : wanted);
}

int Search::reduction(const Node& node, Point point, int order) const {
  if (order == 0 || node.depth < 2 * one_ply) return 0;
  int less = quarter_log(order + 1) * quarter_log(node.depth / one_ply) / reduction_divisor;
  if (node.is_principal) less -= principal_allowance;
  if (!node.is_defending && board_.threat(point, board_.to_move()) != Threat::none)
    less -= threat_allowance;
  return std::min(less, node.depth - one_ply - 1);
}

Score Search::search_move(const Node& node, Point point, int order, Score alpha, Score beta) {
  const bool is_four = board_.threat(point, board_.to_move()) >= Threat::four;
  const int depth = node.depth - (node.is_defending && !is_four ? forced_reply_cost : one_ply);
  const int less = std::max(0, reduction(node, point, order));
  const int ply = node.ply + 1;
  board_.play(point);
  Score score = infinite_score;
  if (less > 0) score = -search(depth - less, -alpha - 1, -alpha, ply);
  if (score > alpha && order > 0 && node.is_principal)
    score = -search(depth, -alpha - 1, -alpha, ply);
  if (score > alpha) score = -search(depth, -beta, -alpha, ply);
  board_.undo();
  return score;
}

void Search::remember_cut(Point point, int depth) {
  std::int16_t& history = history_[board_.to_move()][point];
  const int bonus = std::min(depth * 2, most_history / 4);
  history = static_cast<std::int16_t>(history + bonus - history * bonus / most_history);
}

Score Search::estimate() const {
  if (eyesight_.error == 0) return board_.estimate();
  const auto spread = static_cast<std::uint64_t>(2 * eyesight_.error) + 1;
  return board_.estimate() - eyesight_.error +
         static_cast<int>(scramble(board_.key() ^ seed_) % spread);
}

}  // namespace ply::gomoku
