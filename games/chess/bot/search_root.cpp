// The search at its root: deepening, windows, and the mistakes of the lower levels.

#include <algorithm>

#include "engine/core/random.hpp"
#include "games/chess/bot/search.hpp"

namespace ply::chess {
namespace {

constexpr Score first_window = 14;
constexpr int first_depth_with_window = 5;

}  // namespace

Search::Search(const Position& root, std::span<const std::uint64_t> earlier, Table& table,
               Memory& memory, Budget& budget, Inquiry inquiry)
    : root_(root),
      table_(table),
      memory_(memory),
      budget_(budget),
      inquiry_(std::move(inquiry)),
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
    const Score score =
        search_candidate(move, static_cast<int>(candidate - front), depth, alpha, beta);
    if (is_stopped()) break;
    best = std::max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    extend_line(0, move);
    *candidate = {frames_[0].line, score, depth};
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

/// The same reply is overlooked whatever the first move, as a person overlooks it.
bool Search::overlooks(BoardMove reply) const {
  const int percent =
      inquiry_.eyesight.overlook_percent * (distance(reply.from(), reply.to()) > 2 ? 2 : 1);
  const int path = reply.from() * square_count + reply.to();
  return percent > 0 && Random(inquiry_.seed + path).percent(percent);
}

}  // namespace ply::chess
