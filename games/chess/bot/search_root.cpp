// The search at its root: deepening, windows, hunts for mate, and the mistakes of the lower levels.

#include <algorithm>

#include "engine/core/random.hpp"
#include "games/chess/bot/mate_hunt.hpp"
#include "games/chess/bot/search.hpp"

namespace ply::chess {
namespace {

constexpr Score first_window = 14;
constexpr int first_depth_with_window = 5;

// A hunt for mate may take a share of the nodes so far, and the next waits until they have grown.
// No lower level has the nodes for the first. The last is short enough not to delay a stop.
constexpr std::int64_t first_hunt = 8'000;
constexpr std::int64_t growth_between_hunts = 3;
constexpr std::int64_t hunts_share = 16;
constexpr std::int64_t largest_hunt = 50'000;

}  // namespace

Search::Search(const Position& root, std::span<const std::uint64_t> earlier, Table& table,
               Memory& memory, Budget& budget, Inquiry inquiry)
    : root_(root),
      table_(table),
      memory_(memory),
      budget_(budget),
      inquiry_(std::move(inquiry)),
      nodes_before_(budget.used()),
      next_hunt_(first_hunt),
      keys_(earlier.begin(), earlier.end()),
      root_index_(earlier.size()) {
  keys_.resize(root_index_ + frames_.size());
  keys_[root_index_] = root.key();
  MovePicker picker(root, memory.history, {table.find(root.key()).best}, true);
  const auto& wanted = inquiry_.candidates;
  while (const BoardMove move = picker.next()) {
    if (wanted.empty() || std::ranges::count(wanted, move) > 0) candidates_.push_back({{move}});
  }
}

Variation Search::best() {
  frames_[0].estimate = root_.is_check() ? -infinite_score : memory_.evaluate(root_);
  const std::size_t wanted = std::min<std::size_t>(inquiry_.variations, candidates_.size());
  for (root_depth_ = 1; root_depth_ <= inquiry_.eyesight.plies; ++root_depth_) {
    for (std::size_t first = 0; first < wanted && !is_stopped(); ++first)
      deepen(first, root_depth_);
    if (is_stopped()) break;
    const std::span best(candidates_.data(), wanted);
    std::ranges::sort(best, std::greater{}, &Variation::score);
    if (budget_.used() - nodes_before_ >= next_hunt_ && !is_forced(best.front().score))
      hunt_mates();
    if (inquiry_.goes_on && !inquiry_.goes_on(best)) break;
  }
  return candidates_.front();
}

/// Finds the best of the candidates from `first` on, in a window that widens until it holds it.
void Search::deepen(std::size_t first, int depth) {
  const Score expected = candidates_[first].score;
  Score margin =
      depth < first_depth_with_window || is_forced(expected) ? 2 * infinite_score : first_window;
  Score alpha = std::max(expected - margin, -infinite_score);
  Score beta = std::min(expected + margin, infinite_score);
  while (true) {
    const Score score = search_root(first, depth, alpha, beta);
    if (is_stopped() || (score > alpha && score < beta)) return;
    margin *= 2;
    if (score <= alpha) {
      alpha = std::max(score - margin, -infinite_score);
    } else {
      beta = std::min(score + margin, infinite_score);
    }
  }
}

/// A move that is shown to be the best so far goes to the front at once, so that a search that is
/// cut short has not been in vain.
Score Search::search_root(std::size_t first, int depth, Score alpha, Score beta) {
  Score best = -infinite_score;
  const auto front = candidates_.begin() + static_cast<std::ptrdiff_t>(first);
  for (auto candidate = front; candidate != candidates_.end() && best < beta; ++candidate) {
    const BoardMove move = candidate->moves.front();
    const Score searched =
        search_candidate(move, static_cast<int>(candidate - front), depth, alpha, beta);
    if (is_stopped()) break;
    const Variation* proof = proof_of(move, searched);
    const Score score = proof != nullptr ? proof->score : searched;
    best = std::max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    extend_line(0, move);
    *candidate = {proof != nullptr ? proof->moves : frames_[0].line, score, depth};
    std::rotate(front, candidate, candidate + 1);
  }
  return best;
}

Score Search::search_candidate(BoardMove move, int order, int depth, Score alpha, Score beta) {
  const Position next = descend(root_, move, 0);
  const Score whim = Random(inquiry_.seed ^ next.key()).below(inquiry_.eyesight.whim + 1);
  const auto unbiased = [&](Score bound) { return is_forced(bound) ? bound : bound - whim; };
  const auto worth = [&](int plies, Score high) {
    const Score score =
        -search(next, plies, -unbiased(high), -unbiased(alpha), 1, high == alpha + 1);
    return is_forced(score) ? score : score + whim;
  };
  if (order == 0) return worth(depth - 1, beta);
  const bool is_reduced = depth >= 4 && order >= 4 && is_quiet(root_, move) && !next.is_check();
  Score score = is_reduced ? worth(depth - 2 - (order >= 12 ? 1 : 0), alpha + 1) : infinite_score;
  if (score > alpha) score = worth(depth - 1, alpha + 1);
  return score > alpha ? worth(depth - 1, beta) : score;
}

/// Looks for a mate that the search has pruned: one to give, or one that the best move allows.
void Search::hunt_mates() {
  const std::int64_t searched = budget_.used() - nodes_before_;
  const std::int64_t nodes = std::min(searched / hunts_share, largest_hunt);
  const auto hunt = [&](const Position& position, std::size_t earlier_count) {
    return budget_.with_part(nodes, [&](Budget& part) {
      return hunt_mate(position, std::span(keys_).first(earlier_count), part);
    });
  };
  const auto first_move = [](const Variation& variation) { return variation.moves.front(); };

  if (const auto mate = hunt(root_, root_index_)) {
    const auto candidate = std::ranges::find(candidates_, mate->moves.front(), first_move);
    if (candidate != candidates_.end()) {
      *candidate = {mate->moves, win_in(mate->plies), root_depth_};
      proofs_.push_back(*candidate);
      std::rotate(candidates_.begin(), candidate, candidate + 1);
      return;
    }
  }
  const BoardMove best = first_move(candidates_.front());
  if (auto mate = hunt(root_.after(best), root_index_ + 1)) {
    // The next depth finds a better move, and then that is hunted too.
    mate->moves.insert(mate->moves.begin(), best);
    proofs_.push_back({mate->moves, loss_in(mate->plies + 1)});
    return;
  }
  next_hunt_ = searched * growth_between_hunts;
}

/// What a hunt has proven of a move, unless the search has seen as quick an end.
const Variation* Search::proof_of(BoardMove move, Score searched) const {
  for (const Variation& proof : proofs_) {
    const bool says_more = proof.score > 0 ? searched < proof.score : searched > proof.score;
    if (proof.moves.front() == move && says_more) return &proof;
  }
  return nullptr;
}

/// The same reply is overlooked whatever the first move, as a person overlooks it.
bool Search::overlooks(BoardMove reply) const {
  const int percent =
      inquiry_.eyesight.overlook_percent * (distance(reply.from(), reply.to()) > 2 ? 2 : 1);
  const int path = reply.from() * square_count + reply.to();
  return percent > 0 && Random(inquiry_.seed + path).percent(percent);
}

}  // namespace ply::chess
