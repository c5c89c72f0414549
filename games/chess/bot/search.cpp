#include "games/chess/bot/search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "games/chess/board/endings.hpp"

namespace ply::chess {
namespace {

constexpr int nodes_between_interruptions = 1'024;

// Margins in centipawns, for each ply that is left.
constexpr int safe_lead = 65;
constexpr Score hopeless_deficit = 250;
constexpr int quiet_move_hope = 80;
constexpr int quiet_move_loss = 55;
constexpr int capture_loss = 100;
/// What a capture may bring beside its victim, at the leaves.
constexpr int capture_hope = 150;
/// By how much a capture must exceed the window in a shallow search to be believed.
constexpr Score convincing_gain = 190;
/// By how much all other moves must fall short for one to be extended by two plies.
constexpr Score lonely_margin = 22;

/// A reduction is worked out in parts of a ply.
constexpr int one_ply = 16;
/// How much history is worth a ply.
constexpr int history_per_ply = 8'000;
constexpr int bad_history_per_ply = -3'000;

/// About 16·log2(n), for n from 1, in whole numbers so that every platform searches alike.
constexpr int fine_log(int number) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
  return 16 * whole + ((16 * number) >> whole) - 16;
}

/// By how many parts of a ply the `order`th move is searched less deep.
constexpr int lateness(int depth, int order) {
  return 12 + fine_log(depth) * fine_log(order + 1) / 76;
}

constexpr Bound bound_of(Score score, Score alpha, Score beta) {
  if (score >= beta) return Bound::at_least;
  return score > alpha ? Bound::exact : Bound::at_most;
}

/// The estimate, or a score from the table that is known to be nearer the truth.
Score refined(Score estimate, const Table::Entry& known) {
  if (known.bound() == Bound::none || is_forced(known.score)) return estimate;
  return known.settles(estimate, estimate) ? known.score : estimate;
}

Table::Entry recall(const Table& table, const Position& position, int ply) {
  Table::Entry entry = table.find(position.key());
  entry.score = static_cast<std::int16_t>(delayed(entry.score, ply));
  return entry;
}

/// The table knows nothing of the fifty-move rule, so it is not trusted near it.
bool settles(const Table::Entry& known, const Position& position, Score alpha, Score beta) {
  return position.quiet_plies() < fifty_moves - 10 && known.settles(alpha, beta);
}

/// A king that has no officer beside it is easily stalemated.
bool is_bare_and_stuck(const Position& position) {
  return position.officers(position.to_move()) == 0 && count_legal_moves(position) == 0;
}

}  // namespace

struct Search::Node {
  const Position& position;
  int depth;
  int ply;
  bool is_principal;
  bool expects_cut;
  Table::Entry known{};
  // In check there is none of these.
  Score evaluation = -infinite_score;
  Corrections::Places likes{};
  Score corrected =
      -infinite_score;  ///< The evaluation, with what searches have shown of its likes.
  Score estimate = -infinite_score;  ///< That, or a better figure from the table.
  bool is_improving = false;         ///< On the position of two plies earlier.
};

void Search::appraise(Node& node) {
  const Position& position = node.position;
  if (!position.is_check()) {
    const bool is_known = node.known.evaluation != -infinite_score;
    node.evaluation = is_known ? node.known.evaluation : memory_.evaluate(position);
    const auto [last, earlier] = lead_to(node.ply);
    node.likes = Corrections::places_of(position, last * arrival_count + earlier);
    // A lead fades while no progress is made.
    node.corrected = node.evaluation * (256 - std::min(position.quiet_plies(), fifty_moves)) / 256 +
                     memory_.corrections.of(node.likes);
    node.estimate = refined(node.corrected, node.known);
    node.is_improving = node.ply >= 2 && node.corrected > frames_[node.ply - 2].estimate;
  }
  frames_[node.ply].estimate = node.corrected;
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
  if (ply >= deepest_ply) return memory_.evaluate(position);
  return std::nullopt;
}

Position Search::descend(const Position& position, BoardMove move, int ply) {
  Position next = position;
  if (move) {
    next.play(move);
  } else {
    next.pass();
  }
  table_.prefetch(next.key());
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

void Search::conclude(const Node& node, Score score, Bound bound, BoardMove best) {
  // What rests on an overlooked reply is not true of the position.
  if (node.ply == 1 && inquiry_.eyesight.overlook_percent > 0) return;
  const Position& position = node.position;
  const Table::Entry entry{.best = best,
                           .score = static_cast<std::int16_t>(delayed(score, -node.ply)),
                           .evaluation = static_cast<std::int16_t>(node.evaluation),
                           .depth = static_cast<std::uint8_t>(node.depth),
                           .was_principal = node.known.was_principal,
                           .bound_bits = std::to_underlying(bound)};
  table_.store(position.key(), entry);
  if (node.depth == 0 || position.is_check() || is_forced(score)) return;
  const bool is_tactical = best && !is_quiet(position, best);
  if (!is_tactical && entry.settles(node.corrected, node.corrected))
    memory_.corrections.learn(node.likes, score - node.corrected, node.depth);
}

Score Search::quiesce(const Position& position, Score alpha, Score beta, int ply) {
  if (const auto score = settled_at_once(position, ply)) return *score;
  Node node{position, 0, ply, beta - alpha > 1, false, recall(table_, position, ply)};
  if (!node.is_principal && settles(node.known, position, alpha, beta)) return node.known.score;

  const bool is_check = position.is_check();
  if (!is_check && is_bare_and_stuck(position)) return 0;
  appraise(node);
  const Score standing = is_check ? loss_in(ply) : node.estimate;
  if (standing >= beta) {
    if (node.known.bound() == Bound::none) conclude(node, 0, Bound::none, {});
    return standing;
  }
  return search_forcing_moves(node, standing, alpha, beta);
}

/// `standing` is the score if none of them is played.
Score Search::search_forcing_moves(const Node& node, Score standing, Score alpha, Score beta) {
  const Position& position = node.position;
  const int ply = node.ply;
  const bool is_check = position.is_check();
  Score best = standing;
  BoardMove best_move{};
  MovePicker picker(position, memory_.history, {node.known.best, {}, lead_to(ply)}, false);
  for (BoardMove move{}; best < beta && (move = picker.next());) {
    if (best > -max_estimate && (picker.is_losing() || is_quiet(position, move))) break;
    if (!is_check && ply == 1 && overlooks(move)) continue;
    const Score hope =
        standing + rough_worth[position.victim(move)] + rough_worth[move.promoted()] + capture_hope;
    if (!is_check && hope <= alpha && !picker.checks().include(position, move)) {
      best = std::max(best, hope);
      continue;
    }
    const Score score =
        -quiesce(descend(position, move, ply), -beta, -std::max(alpha, best), ply + 1);
    if (is_stopped()) return 0;
    if (score > std::max(alpha, best)) best_move = move;
    best = std::max(best, score);
  }
  conclude(node, best, best >= beta ? Bound::at_least : Bound::at_most, best_move);
  return best;
}

Score Search::search(const Position& position, int depth, Score alpha, Score beta, int ply,
                     bool expects_cut) {
  if (position.is_check() && ply < 2 * root_depth_) depth = std::max(depth, 0) + 1;
  if (depth <= 0) return quiesce(position, alpha, beta, ply);
  if (const auto score = settled_at_once(position, ply)) return *score;
  Node node{position, depth, ply, beta - alpha > 1, expects_cut, recall(table_, position, ply)};
  alpha = std::max(alpha, loss_in(ply));
  beta = std::min(beta, win_in(ply + 1));
  if (alpha >= beta) return alpha;

  const bool is_whole = !frames_[ply].excluded;
  if (is_whole && !node.is_principal && node.known.depth >= depth &&
      settles(node.known, position, alpha, beta)) {
    return node.known.score;
  }
  if (!is_whole) node.known = {.evaluation = node.known.evaluation};
  node.known.was_principal = node.known.was_principal || node.is_principal;
  appraise(node);
  frames_[ply + 1].killer = {};
  if (const auto score = cut_early(node, alpha, beta)) return *score;
  // Without a move to try first, the search would be dear.
  if (depth >= 4 && !node.known.best && is_whole) --node.depth;
  return search_moves(node, alpha, beta);
}

/// Gives a score where the estimate is so far outside the window that no move need be tried.
std::optional<Score> Search::cut_early(const Node& node, Score alpha, Score beta) {
  const Position& position = node.position;
  const int depth = node.depth;
  if (node.is_principal || position.is_check() || frames_[node.ply].excluded || is_forced(beta)) {
    return std::nullopt;
  }
  if (depth <= 8 &&
      node.estimate - safe_lead * (depth - (node.is_improving ? 1 : 0)) - 10 >= beta) {
    return (node.estimate + beta) / 2;
  }
  if (depth <= 3 && node.estimate + hopeless_deficit * depth + 100 <= alpha && node.ply > 3) {
    const Score score = quiesce(position, alpha, beta, node.ply);
    if (score <= alpha) return score;
  }
  // With only pawns left, having to move is often the trouble.
  const bool has_officers = position.officers(position.to_move()) != 0;
  if (depth >= 3 && node.estimate >= beta && has_officers && frames_[node.ply - 1].arrival != 0) {
    const int less = 3 + depth / 3 + std::min((node.estimate - beta) / 180, 3);
    const Score score = -search(descend(position, {}, node.ply), depth - less, -beta, 1 - beta,
                                node.ply + 1, !node.expects_cut);
    if (score >= beta) return is_forced(score) ? beta : score;
  }
  return cut_by_capture(node, beta);
}

/// A capture that is far above the window in a shallow search would be above it in a deep one.
std::optional<Score> Search::cut_by_capture(const Node& node, Score beta) {
  constexpr int less = 4;
  const Score bar = beta + convincing_gain;
  const bool is_known_short = node.known.depth > node.depth - less && node.known.score < bar;
  if (node.depth <= less || is_known_short || node.ply == 1) return std::nullopt;
  MovePicker picker(node.position, memory_.history, {node.known.best}, false);
  for (BoardMove move = picker.next(); move && !picker.is_losing(); move = picker.next()) {
    if (!gains_at_least(node.position, move, bar - node.corrected)) continue;
    const Position next = descend(node.position, move, node.ply);
    Score score = -quiesce(next, -bar, 1 - bar, node.ply + 1);
    if (score >= bar)
      score = -search(next, node.depth - less, -bar, 1 - bar, node.ply + 1, !node.expects_cut);
    if (is_stopped()) return 0;
    if (score >= bar) return is_forced(score) ? score : score - convincing_gain;
  }
  return std::nullopt;
}

Score Search::search_moves(const Node& node, Score alpha, Score beta) {
  const Position& position = node.position;
  Frame& frame = frames_[node.ply];
  MovePicker picker(position, memory_.history, {node.known.best, frame.killer, lead_to(node.ply)},
                    true);
  Score best = -infinite_score;
  BoardMove best_move{};
  MoveList tried;
  int order = -1;
  for (BoardMove move{}; best < beta && (move = picker.next());) {
    if (move == frame.excluded) continue;
    if (node.ply == 1 && !position.is_check() && overlooks(move)) continue;
    const Score floor = std::max(alpha, best);
    ++order;
    if (best > -max_estimate && is_futile(node, picker, move, order, floor)) continue;
    const auto more = extension(node, move, beta);
    if (!more) return beta;
    const Trial trial{node.depth - 1 + *more, reduction(node, picker, move, order), order == 0};
    const Score score = search_move(node, move, trial, floor, beta);
    if (is_stopped()) return 0;
    tried.add(move);
    best = std::max(best, score);
    if (score <= floor) continue;
    best_move = move;
    if (node.is_principal) extend_line(node.ply, move);
  }
  if (tried.empty()) return without_moves(node, alpha);
  if (best >= beta) learn_from_cut(node, best_move, tried);
  if (!frame.excluded) conclude(node, best, bound_of(best, alpha, beta), best_move);
  return best;
}

/// The score of a node at which no move was tried.
Score Search::without_moves(const Node& node, Score alpha) const {
  if (frames_[node.ply].excluded) return alpha;
  if (node.position.is_check()) return loss_in(node.ply);
  return count_legal_moves(node.position) == 0 ? 0 : node.estimate;
}

bool Search::is_futile(const Node& node, MovePicker& picker, BoardMove move, int order,
                       Score alpha) const {
  const Position& position = node.position;
  const int depth = node.depth;
  if (depth > 10 || position.officers(position.to_move()) == 0) return false;
  if (!is_quiet(position, move))
    return picker.is_losing() && !gains_at_least(position, move, -capture_loss * depth);
  if (position.is_check()) return false;
  if (picker.checks().include(position, move))
    return !gains_at_least(position, move, -capture_loss * depth);

  const int history = memory_.history.of_quiet(position, move, lead_to(node.ply));
  const int likely_depth =
      std::max(depth - lateness(depth, order) / one_ply + history / history_per_ply, 0);
  const bool is_late =
      order > (3 + depth * depth) / (node.is_improving || node.is_principal ? 1 : 2);
  const bool is_in_vain = node.corrected + quiet_move_hope * (likely_depth + 1) <= alpha;
  const bool has_failed_often = depth <= 4 && history < bad_history_per_ply * depth;
  if (is_late || is_in_vain || has_failed_often) {
    if (move != frames_[node.ply].killer) picker.skip_quiet_moves();
    return true;
  }
  return !gains_at_least(position, move, -quiet_move_loss * std::max(likely_depth, 1));
}

/// A move that the table shows to be much better than all others is searched deeper. It gives
/// nothing where another move too is good enough for a cut.
std::optional<int> Search::extension(const Node& node, BoardMove move, Score beta) {
  const Table::Entry& known = node.known;
  if (move != known.best || node.depth < 6 || known.depth < node.depth - 3 ||
      known.bound() == Bound::at_most || is_forced(known.score) || node.ply >= 2 * root_depth_ ||
      node.position.is_check()) {
    return 0;
  }
  const Score bar = known.score - 3 * node.depth / 2;
  frames_[node.ply].excluded = move;
  const Score others =
      search(node.position, (node.depth - 1) / 2, bar - 1, bar, node.ply, node.expects_cut);
  frames_[node.ply].excluded = {};
  frames_[node.ply].line.clear();
  if (others < bar) {
    const bool is_lonely = !node.is_principal && others < bar - lonely_margin;
    return is_lonely && node.ply < root_depth_ ? 2 : 1;
  }
  if (bar >= beta && !node.is_principal) return std::nullopt;
  return known.score >= beta || node.expects_cut ? -1 : 0;
}

int Search::reduction(const Node& node, const MovePicker& picker, BoardMove move, int order) const {
  const Position& position = node.position;
  const bool is_calm = is_quiet(position, move);
  if (node.depth < 3 || order < (node.is_principal ? 2 : 1) || !(is_calm || picker.is_losing()))
    return 0;
  int less = lateness(node.depth, order) -
             memory_.history.of(position, move, lead_to(node.ply)) * one_ply / history_per_ply;
  if (node.expects_cut) less += 3 * one_ply / 2;
  if (!node.is_improving) less += 3 * one_ply / 4;
  if (node.known.best && !is_quiet(position, node.known.best)) less += one_ply / 2;
  if (node.known.was_principal) less -= one_ply;
  if (!is_calm || move == frames_[node.ply].killer) less -= one_ply;
  if (picker.checks().include(position, move)) less -= one_ply;
  return std::clamp(less / one_ply, 0, node.depth - 2);
}

Score Search::search_move(const Node& node, BoardMove move, Trial trial, Score alpha, Score beta) {
  const int ply = node.ply + 1;
  const int depth = trial.depth;
  const Position next = descend(node.position, move, node.ply);
  if (trial.is_first)
    return -search(next, depth, -beta, -alpha, ply, !node.is_principal && !node.expects_cut);

  Score score = infinite_score;
  if (trial.reduction > 0)
    score = -search(next, depth - trial.reduction, -alpha - 1, -alpha, ply, true);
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
