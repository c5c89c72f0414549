#include "games/gomoku/bot/search.hpp"

#include <algorithm>
#include <bit>

#include "engine/core/random.hpp"
#include "games/gomoku/bot/move_picker.hpp"
#include "games/gomoku/bot/threat_space_search.hpp"

namespace ply::gomoku {
namespace {

/// Depth is counted in parts of a ply, so that a forced reply can cost less than a free move.
constexpr int one_ply = 4;
constexpr int max_ply = 120;
constexpr int max_history = 1024;
constexpr int hash_move_priority = 1 << 19;

// The depth that a move costs, and the adjustments to it, in quarters of a ply.
constexpr int forced_reply_cost = 2;
constexpr int no_hash_move_reduction = 3;
constexpr int pv_reduction_relief = 3;
constexpr int threat_reduction_relief = 2;
constexpr int reduction_divisor = 12;

// The aspiration window and the pruning margins.
constexpr Score aspiration_window = 40;
constexpr Score reverse_futility_margin = 60;
constexpr Score null_move_margin = 30;
constexpr Score razoring_margin = 60;
constexpr Score razoring_margin_per_square_ply = 40;
constexpr Score trailing_margin = 100;

/// About 4·log2(n), for n from 1.
constexpr int log2_quarters(int number) {
  const auto fine = static_cast<unsigned>(number) * 4;
  const int whole = static_cast<int>(std::bit_width(fine)) - 3;
  return 4 * whole + static_cast<int>((fine >> whole) % 4);
}

}  // namespace

struct Search::Node {
  int depth;
  int ply;
  bool is_pv;
  bool is_defending;  ///< True if the side to move must answer an open three.
  Score estimate;
  Point hash_move;  ///< The best move that an earlier search found here.
};

ScoredPoint Search::best() {
  if (const auto win = immediate_win(board_)) return *win;
  Score score = estimate();
  for (int plies = 1; plies <= handicap_.plies && !budget_.exhausted(); ++plies) {
    score = search_root(plies * one_ply, score);
    // A few more iterations may find a shorter win.
    if (is_forced(score) && plies > plies_to_end(score) / 2 + 2) break;
  }
  return root_;
}

/// Searches with an aspiration window round `expected`, and widens it until it holds the score.
Score Search::search_root(int depth, Score expected) {
  Score margin =
      depth <= 4 * one_ply || is_forced(expected) ? 2 * infinite_score : aspiration_window;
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
  if (const auto win = immediate_win(board_)) return delayed(win->score, ply);
  if (ply >= max_ply) return estimate();
  if (faces_five(board_)) return search_blocks(depth, alpha, beta, ply);
  if (win_in(ply + 5) <= alpha) return alpha;
  if (loss_in(ply + 4) >= beta) return beta;
  if (depth <= 0) return at_leaf(estimate(), beta, ply);

  Node node{depth, ply, beta - alpha > 1, faces_winning_four(board_), estimate(), no_point};
  if (const auto* known = table_.find(board_.key())) {
    const Score score = delayed(known->score, ply);
    const bool is_deep_enough = known->depth >= depth || is_forced(score);
    if (!node.is_pv && is_deep_enough && known->gives_cutoff(alpha, beta, score)) return score;
    node.hash_move = known->best;
  } else if (handicap_.uses_vcf && node.estimate < beta) {
    if (const auto win = quick_vcf(board_, budget_)) return delayed(*win, ply);
  }
  if (const auto score = prune_node(node, alpha, beta)) return *score;
  if (node.hash_move == no_point && depth >= 4 * one_ply) node.depth -= no_hash_move_reduction;

  const ScoredPoint best = search_moves(node, alpha, beta);
  if (budget_.exhausted()) return 0;
  SearchTable::Bound bound = SearchTable::Bound::exact;
  if (best.score <= alpha) bound = SearchTable::Bound::at_most;
  if (best.score >= beta) bound = SearchTable::Bound::at_least;
  table_.store({board_.key(), static_cast<std::int16_t>(delayed(best.score, -ply)),
                static_cast<std::uint8_t>(std::min(depth, 255)), bound,
                static_cast<std::int16_t>(best.score > alpha ? best.point : node.hash_move)});
  return best.score;
}

/// Searches the blocks of a four. A block costs no depth.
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
  if (estimate >= beta || !handicap_.uses_vcf) return estimate;
  const auto win = quick_vcf(board_, budget_);
  return win ? delayed(*win, ply) : estimate;
}

/// Reverse futility pruning, razoring and null-move pruning. Returns a score if the node's moves
/// need not be searched.
std::optional<Score> Search::prune_node(const Node& node, Score alpha, Score beta) {
  if (node.is_pv || node.is_defending || is_forced(beta)) return std::nullopt;
  const int depth = node.depth;
  if (node.estimate - reverse_futility_margin * depth / one_ply >= beta) return node.estimate;
  if (node.estimate + razoring_margin_per_square_ply * depth * depth / (one_ply * one_ply) +
          razoring_margin <=
      alpha)
    return node.estimate;

  // A stone never hurts its player, so a position that is good even after a pass is good.
  if (depth < 3 * one_ply || node.estimate < beta + null_move_margin ||
      board_.earlier_move(1) == no_point) {
    return std::nullopt;
  }
  board_.play(no_point);
  const Score score = -search(depth - 3 * one_ply - depth / 4, -beta, 1 - beta, node.ply + 1);
  board_.undo();
  if (score < beta) return std::nullopt;
  return is_forced(score) ? beta : score;
}

ScoredPoint Search::search_moves(const Node& node, Score alpha, Score beta) {
  const Stone colour = board_.to_move();
  MovePicker moves(candidate_moves(board_), [&](Point point) {
    if (point == node.hash_move) return hash_move_priority;
    return board_.urgency(point) + history_[colour][point];
  });
  ScoredPoint best{no_point, -infinite_score};
  for (int order = 0; !moves.empty() && best.score < beta;) {
    if (best.score > -max_estimate && prunes_late_moves(node, order, alpha)) break;
    const Point point = moves.take();
    if (!board_.is_legal(point, colour)) continue;
    const Score score = search_move(node, point, order++, alpha, beta);
    if (budget_.exhausted()) return best;
    if (score > best.score) best = {point, score};
    if (node.ply == 0 && (score > alpha || root_.point == no_point)) root_ = best;
    alpha = std::max(alpha, score);
  }
  if (best.score >= beta) update_history(best.point, node.depth);
  if (best.point != no_point) return best;
  if (faces_five(board_)) return {no_point, loss_in(node.ply + 2)};
  return {no_point, node.is_defending ? loss_in(node.ply + 4) : 0};
}

/// True if the moves from the `order`th on are not worth trying.
bool Search::prunes_late_moves(const Node& node, int order, Score alpha) const {
  if (node.ply == 0) return false;
  int wanted = 3 + node.depth / one_ply + node.depth * node.depth / 160;
  if (node.estimate + trailing_margin < alpha) wanted = wanted * 2 / 3;
  return order >= (node.is_pv ? 2 * wanted : wanted);
}

int Search::reduction(const Node& node, Point point, int order) const {
  if (order == 0 || node.depth < 2 * one_ply) return 0;
  int reduced_by =
      log2_quarters(order + 1) * log2_quarters(node.depth / one_ply) / reduction_divisor;
  if (node.is_pv) reduced_by -= pv_reduction_relief;
  if (!node.is_defending && board_.threat(point, board_.to_move()) != Threat::none)
    reduced_by -= threat_reduction_relief;
  return std::min(reduced_by, node.depth - one_ply - 1);
}

Score Search::search_move(const Node& node, Point point, int order, Score alpha, Score beta) {
  const bool is_four = board_.threat(point, board_.to_move()) >= Threat::four;
  const int depth = node.depth - (node.is_defending && !is_four ? forced_reply_cost : one_ply);
  const int reduced_by = std::max(0, reduction(node, point, order));
  const int ply = node.ply + 1;
  board_.play(point);
  Score score = infinite_score;
  if (reduced_by > 0) score = -search(depth - reduced_by, -alpha - 1, -alpha, ply);
  if (score > alpha && order > 0 && node.is_pv) score = -search(depth, -alpha - 1, -alpha, ply);
  if (score > alpha) score = -search(depth, -beta, -alpha, ply);
  board_.undo();
  return score;
}

void Search::update_history(Point point, int depth) {
  std::int16_t& history = history_[board_.to_move()][point];
  const int bonus = std::min(depth * 2, max_history / 4);
  history = static_cast<std::int16_t>(history + bonus - history * bonus / max_history);
}

Score Search::estimate() const {
  if (handicap_.eval_noise == 0) return board_.estimate();
  const auto spread = static_cast<std::uint64_t>(2 * handicap_.eval_noise) + 1;
  return board_.estimate() - handicap_.eval_noise +
         static_cast<int>(scramble(board_.key() ^ seed_) % spread);
}

}  // namespace ply::gomoku
