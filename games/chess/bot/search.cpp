#include "games/chess/bot/search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "games/chess/board/endings.hpp"
#include "games/chess/bot/known_endings.hpp"

namespace ply::chess {
namespace {

constexpr int nodes_between_interruptions = 1'024;

// These margins are in centipawns for each ply of remaining depth.
constexpr int reverse_futility_margin = 65;
constexpr Score razoring_margin = 250;
constexpr int futility_margin = 80;
constexpr int quiet_see_margin = 55;
constexpr int capture_see_margin = 100;
/// Delta pruning in quiescence: how much a capture may gain beyond its victim's value.
constexpr int delta_margin = 150;
/// ProbCut: how far above beta a capture must score in a shallow search to cause a cutoff.
constexpr Score prob_cut_margin = 190;
/// A singular move is extended by two plies if all other moves fall short by this much more.
constexpr Score double_extension_margin = 22;

/// Reductions are computed in sixteenths of a ply.
constexpr int one_ply = 16;
/// The history score that changes a reduction by one ply.
constexpr int history_per_ply = 8'000;
constexpr int bad_history_per_ply = -3'000;

/// About 16·log2(n), for n from 1, in whole numbers so that every platform searches alike.
constexpr int log2_sixteenths(int number) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
  return 16 * whole + ((16 * number) >> whole) - 16;
}

/// The reduction for the `order`th move, in sixteenths of a ply.
constexpr int late_move_reduction(int depth, int order) {
  return 12 + log2_sixteenths(depth) * log2_sixteenths(order + 1) / 76;
}

constexpr Bound bound_of(Score score, Score alpha, Score beta) {
  if (score >= beta) return Bound::at_least;
  return score > alpha ? Bound::exact : Bound::at_most;
}

/// Returns the transposition table's score if that is known to be more accurate than `estimate`.
Score refined(Score estimate, const SharedTranspositionTable::Entry& tt_entry) {
  if (tt_entry.bound() == Bound::none || is_forced(tt_entry.score)) return estimate;
  return tt_entry.gives_cutoff(estimate, estimate) ? tt_entry.score : estimate;
}

SharedTranspositionTable::Entry probe(const SharedTranspositionTable& table,
                                      const Position& position, int ply) {
  SharedTranspositionTable::Entry entry = table.find(position.key());
  entry.score = static_cast<std::int16_t>(delayed(entry.score, ply));
  return entry;
}

/// The transposition table ignores the fifty-move rule, so it gives no cutoff near that limit.
bool gives_cutoff(const SharedTranspositionTable::Entry& tt_entry, const Position& position,
                  Score alpha, Score beta) {
  return position.halfmove_clock() < fifty_move_plies - 10 && tt_entry.gives_cutoff(alpha, beta);
}

/// Quiescence tests for stalemate only where it is likely: when the side has only its king and
/// pawns.
bool is_pawns_only_stalemate(const Position& position) {
  return position.minors_and_majors(position.to_move()) == 0 && count_legal_moves(position) == 0;
}

}  // namespace

struct Search::Node {
  const Position& position;
  int depth;
  int ply;
  bool is_pv;
  bool is_cut_node;
  SharedTranspositionTable::Entry tt_entry{};
  // The following members are not set when the side to move is in check.
  Score evaluation = -infinite_score;
  CorrectionHistory::Slots correction_slots{};
  Score corrected = -infinite_score;  ///< The evaluation after correction history.
  /// `corrected`, or a more accurate score from the transposition table.
  Score estimate = -infinite_score;
  bool is_improving = false;  ///< True if `corrected` is higher than it was two plies earlier.
};

void Search::evaluate_node(Node& node) {
  const Position& position = node.position;
  if (!position.is_check()) {
    const bool is_known = node.tt_entry.evaluation != -infinite_score;
    node.evaluation = is_known ? node.tt_entry.evaluation : thread_data_.evaluate(position);
    const auto [last, earlier] = previous_moves(node.ply);
    node.correction_slots = CorrectionHistory::slots_of(position, last * piece_to_count + earlier);
    // The evaluation shrinks as the fifty-move limit comes nearer.
    node.corrected =
        node.evaluation * (256 - std::min(position.halfmove_clock(), fifty_move_plies)) / 256 +
        thread_data_.correction_history.of(node.correction_slots);
    node.estimate = refined(node.corrected, node.tt_entry);
    node.is_improving = node.ply >= 2 && node.corrected > frames_[node.ply - 2].estimate;
  }
  frames_[node.ply].estimate = node.corrected;
}

/// One repetition within the search counts as a draw, because the same moves could repeat it again.
bool Search::is_repeated(const Position& position, int ply) const {
  const int index = static_cast<int>(root_index_) + ply;
  int earlier_times = 0;
  for (int back = 4; back <= std::min(position.halfmove_clock(), index); back += 2) {
    if (keys_[index - back] == position.key() && (back < ply || ++earlier_times == 2)) return true;
  }
  return false;
}

/// Charges a node to the budget. Returns its score if that needs no search.
std::optional<Score> Search::enter_node(const Position& position, int ply) {
  frames_[ply].line.clear();
  if (budget_.used() % nodes_between_interruptions == nodes_between_interruptions - 1 &&
      request_.is_interrupted) {
    is_interrupted_ = is_interrupted_ || request_.is_interrupted();
  }
  if (is_interrupted_ || !budget_.spend()) return 0;
  if (position.halfmove_clock() >= fifty_move_plies) {
    return position.is_check() && count_legal_moves(position) == 0 ? loss_in(ply) : 0;
  }
  if (is_repeated(position, ply) || has_insufficient_material(position)) return 0;
  if (thread_data_.evaluate.knows_endings() && is_known_draw(position)) return 0;
  if (ply >= max_ply) return thread_data_.evaluate(position);
  return std::nullopt;
}

Position Search::make_move(const Position& position, BoardMove move, int ply) {
  Position next = position;
  if (move) {
    next.play(move);
  } else {
    next.play_null_move();
  }
  table_.prefetch(next.key());
  frames_[ply].piece_to = move ? piece_to_of(position, move) : 0;
  keys_[root_index_ + ply + 1] = next.key();
  return next;
}

void Search::update_pv(int ply, BoardMove move) {
  std::vector<BoardMove>& line = frames_[ply].line;
  line.assign(1, move);
  line.insert(line.end(), frames_[ply + 1].line.begin(), frames_[ply + 1].line.end());
}

PreviousMoves Search::previous_moves(int ply) const {
  return {frames_[ply - 1].piece_to, ply >= 2 ? frames_[ply - 2].piece_to : 0};
}

void Search::store_result(const Node& node, Score score, Bound bound, BoardMove best) {
  // A score that depends on an overlooked reply is not the position's true score.
  if (node.ply == 1 && request_.handicap.overlook_percent > 0) return;
  const Position& position = node.position;
  const SharedTranspositionTable::Entry entry{
      .best = best,
      .score = static_cast<std::int16_t>(delayed(score, -node.ply)),
      .evaluation = static_cast<std::int16_t>(node.evaluation),
      .depth = static_cast<std::uint8_t>(node.depth),
      .was_pv = node.tt_entry.was_pv,
      .bound_bits = std::to_underlying(bound)};
  table_.store(position.key(), entry);
  if (node.depth == 0 || position.is_check() || is_forced(score)) return;
  const bool is_tactical = best && !is_quiet(position, best);
  if (!is_tactical && entry.gives_cutoff(node.corrected, node.corrected))
    thread_data_.correction_history.learn(node.correction_slots, score - node.corrected,
                                          node.depth);
}

Score Search::quiesce(const Position& position, Score alpha, Score beta, int ply) {
  if (const auto score = enter_node(position, ply)) return *score;
  Node node{position, 0, ply, beta - alpha > 1, false, probe(table_, position, ply)};
  if (!node.is_pv && gives_cutoff(node.tt_entry, position, alpha, beta)) return node.tt_entry.score;

  const bool is_check = position.is_check();
  if (!is_check && is_pawns_only_stalemate(position)) return 0;
  evaluate_node(node);
  const Score stand_pat = is_check ? loss_in(ply) : node.estimate;
  if (stand_pat >= beta) {
    if (node.tt_entry.bound() == Bound::none) store_result(node, 0, Bound::none, {});
    return stand_pat;
  }
  return search_tactical_moves(node, stand_pat, alpha, beta);
}

/// `stand_pat` is the score if no capture or promotion is played.
Score Search::search_tactical_moves(const Node& node, Score stand_pat, Score alpha, Score beta) {
  const Position& position = node.position;
  const int ply = node.ply;
  const bool is_check = position.is_check();
  Score best = stand_pat;
  BoardMove best_move{};
  MovePicker picker(position, thread_data_.history, {node.tt_entry.best, {}, previous_moves(ply)},
                    false);
  for (BoardMove move{}; best < beta && (move = picker.next());) {
    if (best > -max_estimate && (picker.is_losing() || is_quiet(position, move))) break;
    if (!is_check && ply == 1 && overlooks(move)) continue;
    const Score best_case = stand_pat + piece_values[position.victim(move)] +
                            piece_values[move.promoted()] + delta_margin;
    if (!is_check && best_case <= alpha && !picker.checks().include(position, move)) {
      best = std::max(best, best_case);
      continue;
    }
    const Score score =
        -quiesce(make_move(position, move, ply), -beta, -std::max(alpha, best), ply + 1);
    if (is_stopped()) return 0;
    if (score > std::max(alpha, best)) best_move = move;
    best = std::max(best, score);
  }
  store_result(node, best, best >= beta ? Bound::at_least : Bound::at_most, best_move);
  return best;
}

Score Search::search(const Position& position, int depth, Score alpha, Score beta, int ply,
                     bool is_cut_node) {
  if (position.is_check() && ply < 2 * root_depth_) depth = std::max(depth, 0) + 1;
  if (depth <= 0) return quiesce(position, alpha, beta, ply);
  if (const auto score = enter_node(position, ply)) return *score;
  Node node{position, depth, ply, beta - alpha > 1, is_cut_node, probe(table_, position, ply)};
  alpha = std::max(alpha, loss_in(ply));
  beta = std::min(beta, win_in(ply + 1));
  if (alpha >= beta) return alpha;

  const bool has_no_exclusion = !frames_[ply].excluded;
  if (has_no_exclusion && !node.is_pv && node.tt_entry.depth >= depth &&
      gives_cutoff(node.tt_entry, position, alpha, beta)) {
    return node.tt_entry.score;
  }
  if (!has_no_exclusion) node.tt_entry = {.evaluation = node.tt_entry.evaluation};
  node.tt_entry.was_pv = node.tt_entry.was_pv || node.is_pv;
  evaluate_node(node);
  frames_[ply + 1].killer = {};
  if (const auto score = prune_node(node, alpha, beta)) return *score;
  // Internal iterative reduction: without a hash move, a search to the full depth is costly.
  if (depth >= 4 && !node.tt_entry.best && has_no_exclusion) --node.depth;
  return search_moves(node, alpha, beta);
}

/// Reverse futility pruning, razoring, null-move pruning and ProbCut. Returns a score if the node's
/// moves need not be searched.
std::optional<Score> Search::prune_node(const Node& node, Score alpha, Score beta) {
  const Position& position = node.position;
  const int depth = node.depth;
  if (node.is_pv || position.is_check() || frames_[node.ply].excluded || is_forced(beta)) {
    return std::nullopt;
  }
  if (depth <= 8 &&
      node.estimate - reverse_futility_margin * (depth - (node.is_improving ? 1 : 0)) - 10 >=
          beta) {
    return (node.estimate + beta) / 2;
  }
  if (depth <= 3 && node.estimate + razoring_margin * depth + 100 <= alpha && node.ply > 3) {
    const Score score = quiesce(position, alpha, beta, node.ply);
    if (score <= alpha) return score;
  }
  // The null move is not tried with only pawns left, where zugzwang is common.
  const bool has_non_pawn_material = position.minors_and_majors(position.to_move()) != 0;
  if (depth >= 3 && node.estimate >= beta && has_non_pawn_material &&
      frames_[node.ply - 1].piece_to != 0) {
    const int reduced_by = 3 + depth / 3 + std::min((node.estimate - beta) / 180, 3);
    const Score score = -search(make_move(position, {}, node.ply), depth - reduced_by, -beta,
                                1 - beta, node.ply + 1, !node.is_cut_node);
    if (score >= beta) return is_forced(score) ? beta : score;
  }
  return prob_cut(node, beta);
}

/// A capture that scores far above beta in a shallow search is assumed to reach beta in a deep one.
std::optional<Score> Search::prob_cut(const Node& node, Score beta) {
  constexpr int reduced_by = 4;
  const Score threshold = beta + prob_cut_margin;
  const bool table_is_below =
      node.tt_entry.depth > node.depth - reduced_by && node.tt_entry.score < threshold;
  if (node.depth <= reduced_by || table_is_below || node.ply == 1) return std::nullopt;
  MovePicker picker(node.position, thread_data_.history, {node.tt_entry.best}, false);
  for (BoardMove move = picker.next(); move && !picker.is_losing(); move = picker.next()) {
    if (!see_at_least(node.position, move, threshold - node.corrected)) continue;
    const Position next = make_move(node.position, move, node.ply);
    Score score = -quiesce(next, -threshold, 1 - threshold, node.ply + 1);
    if (score >= threshold)
      score = -search(next, node.depth - reduced_by, -threshold, 1 - threshold, node.ply + 1,
                      !node.is_cut_node);
    if (is_stopped()) return 0;
    if (score >= threshold) return is_forced(score) ? score : score - prob_cut_margin;
  }
  return std::nullopt;
}

Score Search::search_moves(const Node& node, Score alpha, Score beta) {
  const Position& position = node.position;
  Frame& frame = frames_[node.ply];
  MovePicker picker(position, thread_data_.history,
                    {node.tt_entry.best, frame.killer, previous_moves(node.ply)}, true);
  Score best = -infinite_score;
  BoardMove best_move{};
  MoveList tried;
  int order = -1;
  for (BoardMove move{}; best < beta && (move = picker.next());) {
    if (move == frame.excluded) continue;
    if (node.ply == 1 && !position.is_check() && overlooks(move)) continue;
    const Score floor = std::max(alpha, best);
    ++order;
    if (best > -max_estimate && prunes_move(node, picker, move, order, floor)) continue;
    const auto extended_by = extension(node, move, beta);
    if (!extended_by) return beta;
    const MoveDepth move_depth{node.depth - 1 + *extended_by, reduction(node, picker, move, order),
                               order == 0};
    const Score score = search_move(node, move, move_depth, floor, beta);
    if (is_stopped()) return 0;
    tried.add(move);
    best = std::max(best, score);
    if (score <= floor) continue;
    best_move = move;
    if (node.is_pv) update_pv(node.ply, move);
  }
  if (tried.empty()) return score_without_moves(node, alpha);
  if (best >= beta) update_history(node, best_move, tried);
  if (!frame.excluded) store_result(node, best, bound_of(best, alpha, beta), best_move);
  return best;
}

Score Search::score_without_moves(const Node& node, Score alpha) const {
  if (frames_[node.ply].excluded) return alpha;
  if (node.position.is_check()) return loss_in(node.ply);
  return count_legal_moves(node.position) == 0 ? 0 : node.estimate;
}

bool Search::prunes_move(const Node& node, MovePicker& picker, BoardMove move, int order,
                         Score alpha) const {
  const Position& position = node.position;
  const int depth = node.depth;
  if (depth > 10 || position.minors_and_majors(position.to_move()) == 0) return false;
  if (!is_quiet(position, move))
    return picker.is_losing() && !see_at_least(position, move, -capture_see_margin * depth);
  if (position.is_check()) return false;
  if (picker.checks().include(position, move))
    return !see_at_least(position, move, -capture_see_margin * depth);

  const int history = thread_data_.history.of_quiet(position, move, previous_moves(node.ply));
  const int likely_depth =
      std::max(depth - late_move_reduction(depth, order) / one_ply + history / history_per_ply, 0);
  const bool is_late = order > (3 + depth * depth) / (node.is_improving || node.is_pv ? 1 : 2);
  const bool is_futile_move = node.corrected + futility_margin * (likely_depth + 1) <= alpha;
  const bool has_failed_often = depth <= 4 && history < bad_history_per_ply * depth;
  if (is_late || is_futile_move || has_failed_often) {
    if (move != frames_[node.ply].killer) picker.skip_quiet_moves();
    return true;
  }
  return !see_at_least(position, move, -quiet_see_margin * std::max(likely_depth, 1));
}

/// Singular extension: returns the plies to add if the hash move is much better than all others.
/// Returns nothing if another move also reaches beta, so that the node can be cut off (multi-cut).
std::optional<int> Search::extension(const Node& node, BoardMove move, Score beta) {
  const SharedTranspositionTable::Entry& tt_entry = node.tt_entry;
  if (move != tt_entry.best || node.depth < 6 || tt_entry.depth < node.depth - 3 ||
      tt_entry.bound() == Bound::at_most || is_forced(tt_entry.score) ||
      node.ply >= 2 * root_depth_ || node.position.is_check()) {
    return 0;
  }
  const Score threshold = tt_entry.score - 3 * node.depth / 2;
  frames_[node.ply].excluded = move;
  const Score others = search(node.position, (node.depth - 1) / 2, threshold - 1, threshold,
                              node.ply, node.is_cut_node);
  frames_[node.ply].excluded = {};
  frames_[node.ply].line.clear();
  if (others < threshold) {
    const bool extends_twice = !node.is_pv && others < threshold - double_extension_margin;
    return extends_twice && node.ply < root_depth_ ? 2 : 1;
  }
  if (threshold >= beta && !node.is_pv) return std::nullopt;
  return tt_entry.score >= beta || node.is_cut_node ? -1 : 0;
}

int Search::reduction(const Node& node, const MovePicker& picker, BoardMove move, int order) const {
  const Position& position = node.position;
  const bool is_quiet_move = is_quiet(position, move);
  if (node.depth < 3 || order < (node.is_pv ? 2 : 1) || !(is_quiet_move || picker.is_losing()))
    return 0;
  int reduced_by =
      late_move_reduction(node.depth, order) -
      thread_data_.history.of(position, move, previous_moves(node.ply)) * one_ply / history_per_ply;
  if (node.is_cut_node) reduced_by += 3 * one_ply / 2;
  if (!node.is_improving) reduced_by += 3 * one_ply / 4;
  if (node.tt_entry.best && !is_quiet(position, node.tt_entry.best)) reduced_by += one_ply / 2;
  if (node.tt_entry.was_pv) reduced_by -= one_ply;
  if (!is_quiet_move || move == frames_[node.ply].killer) reduced_by -= one_ply;
  if (picker.checks().include(position, move)) reduced_by -= one_ply;
  return std::clamp(reduced_by / one_ply, 0, node.depth - 2);
}

Score Search::search_move(const Node& node, BoardMove move, MoveDepth move_depth, Score alpha,
                          Score beta) {
  const int ply = node.ply + 1;
  const int depth = move_depth.depth;
  const Position next = make_move(node.position, move, node.ply);
  if (move_depth.is_first)
    return -search(next, depth, -beta, -alpha, ply, !node.is_pv && !node.is_cut_node);

  Score score = infinite_score;
  if (move_depth.reduction > 0)
    score = -search(next, depth - move_depth.reduction, -alpha - 1, -alpha, ply, true);
  if (score > alpha) score = -search(next, depth, -alpha - 1, -alpha, ply, !node.is_cut_node);
  if (score > alpha && node.is_pv) score = -search(next, depth, -beta, -alpha, ply, false);
  return score;
}

void Search::update_history(const Node& node, BoardMove best, const MoveList& tried) {
  const Position& position = node.position;
  const int bonus = std::min(250 * node.depth - 150, 2'000);
  const bool was_quiet = is_quiet(position, best);
  if (was_quiet) frames_[node.ply].killer = best;
  for (const BoardMove move : tried) {
    // A cutoff by a capture is no evidence against the quiet moves.
    if (!was_quiet && is_quiet(position, move)) continue;
    thread_data_.history.update(position, move, previous_moves(node.ply),
                                move == best ? bonus : -bonus);
  }
}

}  // namespace ply::chess
