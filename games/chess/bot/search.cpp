#include "games/chess/bot/search.hpp"

#include <algorithm>
#include <bit>

#include "games/chess/board/endings.hpp"

namespace ply::chess {
namespace {

using Bound = Table::Bound;

constexpr int fifty_moves = 100;
constexpr int nodes_between_interruptions = 1'024;

// Margins in centipawns, for each ply that is left.
constexpr Score safe_lead = 70;
constexpr Score hopeless_deficit = 250;
constexpr Score quiet_move_hope = 90;
constexpr int quiet_move_loss = 55;
constexpr int capture_loss = 100;
/// What a capture may bring beside its victim, at the leaves.
constexpr Score capture_hope = 170;

/// How much history is worth a ply.
constexpr int history_per_ply = 9'000;

/// About 16·log2(n), for n from 1, in whole numbers so that every platform searches alike.
constexpr int fine_log(int number) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
  return 16 * whole + ((16 * number) >> whole) - 16;
}

/// By how many plies the `order`th move is searched less deep.
constexpr int lateness(int depth, int order) {
  return (fine_log(depth) * fine_log(order + 1) + 900) / 1'150;
}

constexpr Bound bound_of(Score score, Score alpha, Score beta) {
  if (score >= beta) return Bound::at_least;
  return score > alpha ? Bound::exact : Bound::at_most;
}

/// The estimate, or a score from the table that is known to be nearer the truth.
Score refined(Score estimate, const Table::Entry& known) {
  if (known.bound == Bound::none || is_forced(known.score)) return estimate;
  return known.settles(estimate, estimate, known.score) ? known.score : estimate;
}

Table::Entry recall(const Table& table, const Position& position, int ply) {
  const auto* found = table.find(position.key());
  if (found == nullptr) return {};
  Table::Entry entry = *found;
  entry.score = static_cast<std::int16_t>(delayed(entry.score, ply));
  return entry;
}

/// The table knows nothing of the fifty-move rule, so it is not trusted near it.
bool settles(const Table::Entry& known, const Position& position, Score alpha, Score beta) {
  return known.bound != Bound::none && position.quiet_plies() < fifty_moves - 10 &&
         known.settles(alpha, beta, known.score);
}

}  // namespace

struct Search::Node {
  const Position& position;
  int depth;
  int ply;
  bool is_principal;
  bool expects_cut;
  Table::Entry known{};
  Score estimate = -infinite_score;  ///< There is none in check.
  bool is_improving = false;         ///< On the estimate of two plies earlier.
};

Score Search::estimate_of(const Position& position) const {
  // A lead fades while no progress is made.
  return evaluate(position, weights_) * (256 - std::min(position.quiet_plies(), fifty_moves)) / 256;
}

/// Once within the search is enough, because the same moves would repeat it again.
bool Search::is_repeated(const Position& position, int ply) const {
  const int index = static_cast<int>(root_index_) + ply;
  int earlier_times = 0;
  for (int back = 4; back <= std::min(position.quiet_plies(), index); back += 2) {
    if (keys_[index - back] == position.key() && (back < ply || ++earlier_times == 2)) return true;
  }
  return false;
}

/// Pays for a node, and gives its score if that takes no search.
std::optional<Score> Search::settled_at_once(const Position& position, int ply) {
  frames_[ply].line.clear();
  if (budget_.used() % nodes_between_interruptions == nodes_between_interruptions - 1 &&
      inquiry_.is_interrupted) {
    is_interrupted_ = is_interrupted_ || inquiry_.is_interrupted();
  }
  if (is_interrupted_ || !budget_.spend()) return 0;
  if (position.quiet_plies() >= fifty_moves) {
    return position.is_check() && count_legal_moves(position) == 0 ? loss_in(ply) : 0;
  }
  if (is_repeated(position, ply) || is_dead_by_material(position)) return 0;
  if (ply >= deepest_ply) return estimate_of(position);
  return std::nullopt;
}

Position Search::descend(const Position& position, BoardMove move, int ply) {
  Position next = position;
  if (move) {
    next.play(move);
  } else {
    next.pass();
  }
  frames_[ply].arrival = move ? arrival_of(position, move) : 0;
  keys_[root_index_ + ply + 1] = next.key();
  return next;
}

void Search::extend_line(int ply, BoardMove move) {
  std::vector<BoardMove>& line = frames_[ply].line;
  line.assign(1, move);
  line.insert(line.end(), frames_[ply + 1].line.begin(), frames_[ply + 1].line.end());
}

Lead Search::lead_to(int ply) const {
  return {frames_[ply - 1].arrival, ply >= 2 ? frames_[ply - 2].arrival : 0};
}

void Search::remember(const Position& position, int depth, int ply, Score score, Bound bound,
                      BoardMove best) {
  // What rests on an overlooked reply is not true of the position.
  if (ply == 1 && inquiry_.eyesight.overlook_percent > 0) return;
  if (const auto* known = memory_.table.find(position.key())) {
    if (known->depth > depth + 3 && bound != Bound::exact) return;
    if (!best) best = known->best;
  }
  memory_.table.store({position.key(), static_cast<std::int16_t>(delayed(score, -ply)),
                       static_cast<std::uint8_t>(depth), bound, best});
}

Score Search::quiesce(const Position& position, Score alpha, Score beta, int ply) {
  if (const auto score = settled_at_once(position, ply)) return *score;
  const Table::Entry known = recall(memory_.table, position, ply);
  if (beta - alpha == 1 && settles(known, position, alpha, beta)) return known.score;

  const bool is_check = position.is_check();
  // A king that has no officer beside it is easily stalemated.
  if (!is_check && position.officers(position.to_move()) == 0 && count_legal_moves(position) == 0)
    return 0;
  const Score standing = is_check ? loss_in(ply) : refined(estimate_of(position), known);
  if (standing >= beta) return standing;

  Score best = standing;
  BoardMove best_move{};
  MovePicker picker(position, memory_.history, {known.best, {}, lead_to(ply)}, false);
  const DirectChecks& checks = picker.checks();
  for (BoardMove move = picker.next(); move && best < beta; move = picker.next()) {
    if (best > -max_estimate && (picker.is_losing() || is_quiet(position, move))) break;
    if (!is_check && ply == 1 && overlooks(move)) continue;
    const Score hope =
        standing + rough_worth[position.victim(move)] + rough_worth[move.promoted()] + capture_hope;
    if (!is_check && hope <= alpha && !checks.include(position, move)) {
      best = std::max(best, hope);
      continue;
    }
    const Score score =
        -quiesce(descend(position, move, ply), -beta, -std::max(alpha, best), ply + 1);
    if (is_stopped()) return 0;
    if (score > std::max(alpha, best)) best_move = move;
    best = std::max(best, score);
  }
  remember(position, 0, ply, best, best >= beta ? Bound::at_least : Bound::at_most, best_move);
  return best;
}

Score Search::search(const Position& position, int depth, Score alpha, Score beta, int ply,
                     bool expects_cut) {
  if (position.is_check() && ply < 2 * root_depth_) depth = std::max(depth, 0) + 1;
  if (depth <= 0) return quiesce(position, alpha, beta, ply);
  if (const auto score = settled_at_once(position, ply)) return *score;
  Node node{position, depth, ply, beta - alpha > 1, expects_cut};
  alpha = std::max(alpha, loss_in(ply));
  beta = std::min(beta, win_in(ply + 1));
  if (alpha >= beta) return alpha;

  Frame& frame = frames_[ply];
  if (!frame.excluded) node.known = recall(memory_.table, position, ply);
  if (!node.is_principal && node.known.depth >= depth &&
      settles(node.known, position, alpha, beta)) {
    return node.known.score;
  }
  if (!frame.excluded)
    frame.estimate = position.is_check() ? -infinite_score : estimate_of(position);
  if (!position.is_check()) {
    node.estimate = refined(frame.estimate, node.known);
    node.is_improving = ply >= 2 && frame.estimate > frames_[ply - 2].estimate;
  }
  frames_[ply + 1].killer = {};
  if (const auto score = cut_early(node, alpha, beta)) return *score;
  // Without a move to try first, the search would be dear.
  if (depth >= 4 && !node.known.best && !frame.excluded) --node.depth;
  return search_moves(node, alpha, beta);
}

/// Gives a score where the estimate is so far outside the window that no move need be tried.
std::optional<Score> Search::cut_early(const Node& node, Score alpha, Score beta) {
  const Position& position = node.position;
  const int depth = node.depth;
  if (node.is_principal || position.is_check() || frames_[node.ply].excluded || is_forced(beta)) {
    return std::nullopt;
  }
  // With only pawns left, having to move is often the trouble.
  const bool has_officers = position.officers(position.to_move()) != 0;
  if (depth <= 7 &&
      node.estimate - safe_lead * (depth - (node.is_improving ? 1 : 0)) - 20 >= beta) {
    return (node.estimate + beta) / 2;
  }
  if (depth <= 2 && node.estimate + hopeless_deficit * depth + 150 <= alpha && node.ply > 3) {
    const Score score = quiesce(position, alpha, beta, node.ply);
    if (score <= alpha) return score;
  }
  if (depth < 3 || node.estimate < beta || !has_officers || frames_[node.ply - 1].arrival == 0) {
    return std::nullopt;
  }
  const int less = 3 + depth / 4 + std::min((node.estimate - beta) / 200, 2);
  const Score score = -search(descend(position, {}, node.ply), depth - less, -beta, 1 - beta,
                              node.ply + 1, !node.expects_cut);
  if (score < beta) return std::nullopt;
  return is_forced(score) ? beta : score;
}

Score Search::search_moves(const Node& node, Score alpha, Score beta) {
  const Position& position = node.position;
  Frame& frame = frames_[node.ply];
  MovePicker picker(position, memory_.history, {node.known.best, frame.killer, lead_to(node.ply)},
                    true);
  if (picker.has_no_moves()) return position.is_check() ? loss_in(node.ply) : 0;

  Score best = -infinite_score;
  BoardMove best_move{};
  MoveList tried;
  int order = -1;
  for (BoardMove move = picker.next(); move && best < beta; move = picker.next()) {
    if (move == frame.excluded) continue;
    if (node.ply == 1 && !position.is_check() && overlooks(move)) continue;
    const Score floor = std::max(alpha, best);
    ++order;
    if (best > -max_estimate && is_futile(node, picker, move, order, floor)) continue;
    const Score score = search_move(node, move, order, floor, beta);
    if (is_stopped()) return 0;
    tried.add(move);
    best = std::max(best, score);
    if (score <= floor) continue;
    best_move = move;
    if (node.is_principal) extend_line(node.ply, move);
  }
  if (tried.empty()) return frame.excluded ? alpha : node.estimate;
  if (best >= beta) learn_from_cut(node, best_move, tried);
  if (!frame.excluded)
    remember(position, node.depth, node.ply, best, bound_of(best, alpha, beta), best_move);
  return best;
}

bool Search::is_futile(const Node& node, MovePicker& picker, BoardMove move, int order,
                       Score alpha) const {
  const Position& position = node.position;
  const int depth = node.depth;
  if (depth > 8 || position.officers(position.to_move()) == 0) return false;
  if (!is_quiet(position, move))
    return picker.is_losing() && !gains_at_least(position, move, -capture_loss * depth);
  if (position.is_check()) return false;
  if (picker.checks().include(position, move))
    return !gains_at_least(position, move, -capture_loss * depth);

  const int likely_depth = std::max(depth - lateness(depth, order), 0);
  if (order >= (4 + depth * depth) / (node.is_improving || node.is_principal ? 1 : 2) + 1) {
    picker.skip_quiet_moves();
    return true;
  }
  const bool is_in_vain = node.estimate + quiet_move_hope * (likely_depth + 1) <= alpha;
  if (is_in_vain) return true;
  return !gains_at_least(position, move, -quiet_move_loss * depth);
}

/// A move that the table shows to be much better than all others is searched deeper.
int Search::extension(const Node& node, BoardMove move) {
  const Table::Entry& known = node.known;
  if (move != known.best || node.depth < 7 || known.depth < node.depth - 3 ||
      known.bound == Bound::at_most || is_forced(known.score) || node.ply >= 2 * root_depth_ ||
      node.position.is_check()) {
    return 0;
  }
  const Score bar = known.score - 2 * node.depth;
  frames_[node.ply].excluded = move;
  const Score others =
      search(node.position, (node.depth - 1) / 2, bar - 1, bar, node.ply, node.expects_cut);
  frames_[node.ply].excluded = {};
  if (others < bar) return 1;
  return node.expects_cut ? -1 : 0;
}

Score Search::search_move(const Node& node, BoardMove move, int order, Score alpha, Score beta) {
  const int depth = node.depth - 1 + extension(node, move);
  const int ply = node.ply + 1;
  const Position next = descend(node.position, move, node.ply);
  if (order == 0)
    return -search(next, depth, -beta, -alpha, ply, !node.is_principal && !node.expects_cut);

  int less = 0;
  if (node.depth >= 3 && order >= 2 && is_quiet(node.position, move)) {
    less = lateness(node.depth, order) + static_cast<int>(node.expects_cut) +
           static_cast<int>(!node.is_improving) - static_cast<int>(node.is_principal) -
           static_cast<int>(next.is_check()) -
           memory_.history.of(node.position, move, lead_to(node.ply)) / history_per_ply;
    less = std::clamp(less - static_cast<int>(move == frames_[node.ply].killer), 0, depth - 1);
  }
  Score score =
      less > 0 ? -search(next, depth - less, -alpha - 1, -alpha, ply, true) : infinite_score;
  if (score > alpha) score = -search(next, depth, -alpha - 1, -alpha, ply, !node.expects_cut);
  if (score > alpha && node.is_principal) score = -search(next, depth, -beta, -alpha, ply, false);
  return score;
}

void Search::learn_from_cut(const Node& node, BoardMove best, const MoveList& tried) {
  const Position& position = node.position;
  const int bonus = std::min(250 * node.depth - 150, 2'000);
  const bool was_quiet = is_quiet(position, best);
  if (was_quiet) frames_[node.ply].killer = best;
  for (const BoardMove move : tried) {
    // That a capture was good says nothing against a quiet move.
    if (!was_quiet && is_quiet(position, move)) continue;
    memory_.history.reward(position, move, lead_to(node.ply), move == best ? bonus : -bonus);
  }
}

}  // namespace ply::chess
