#include "engine/coach/analysis.hpp"

#include <algorithm>

namespace ply {
namespace {

/// Each step of the first round gets a hint's nodes divided by this.
constexpr int first_round_divisor = 64;
/// At most this many moves get a reason, and only if they are nearly as good as the best.
constexpr std::size_t max_explained_moves = 12;
/// The moves whose lines a page shows. Each but the best gets this share of a step's nodes again.
constexpr std::size_t shown_lines = 3;
constexpr int shown_line_divisor = 4;
/// A solver's table keeps its work, so its steps stop growing at this many times a hint's nodes.
constexpr int max_solving_step = 2;
/// A move is poor if its outlook is more than this below that of the best.
constexpr int poor_move_loss = 80;

bool is_settled(const AnyAssessment& value, bool can_solve) {
  return value.is_proven && !(can_solve && value.is_bound);
}

}  // namespace

Analyser::Analyser(const AnyPosition& position)
    : position_(position.clone()),
      traits_(position.coach()->traits()),
      can_solve_(position.coach()->can_solve()),
      step_nodes_(traits_.nodes / first_round_divisor + 1) {
  for (std::string& move : position.moves(position.turn().must.first()))
    moves_.push_back({{std::move(move)}});
}

bool Analyser::can_step(const Budget& budget) const {
  if (is_first_round_ || best_) return true;
  return !is_final_ && !budget.exhausted() && budget.left() / 2 >= step_nodes_;
}

bool Analyser::step(Budget& budget) {
  const std::int64_t used_before = budget.used();
  if (!best_) {
    best_ =
        budget.with_part(step_nodes_, [&](Budget& part) { return position_->coach()->best(part); });
    used_in_round_ = budget.used() - used_before;
    if (!budget.exhausted()) return false;
    // The time ran out. An estimate from an unfinished search is worse than the last round's.
    if (!is_first_round_ && !best_->is_proven) {
      best_.reset();
      return false;
    }
  }
  const std::int64_t used_before_moves = budget.used();
  search_each_move(budget);
  used_in_round_ += budget.used() - used_before_moves;
  sort_below(*best_);

  // A coach that leaves most of a large round unused has reached a limit of its own.
  const bool is_at_own_limit = step_nodes_ > traits_.nodes && !budget.exhausted() &&
                               used_in_round_ < step_nodes_ / first_round_divisor;
  is_final_ = (is_at_own_limit && !can_solve_) || unsettled_moves() == 0;
  best_.reset();
  is_first_round_ = false;
  step_nodes_ *= 2;
  if (can_solve_) step_nodes_ = std::min(step_nodes_, max_solving_step * traits_.nodes);
  return true;
}

std::ptrdiff_t Analyser::unsettled_moves() const {
  return std::ranges::count_if(
      moves_, [&](const AnyAssessment& move) { return !is_settled(move, can_solve_); });
}

void Analyser::search_each_move(Budget& budget) {
  const std::int64_t share = step_nodes_ / std::max<std::ptrdiff_t>(unsettled_moves(), 1) + 1;
  for (std::size_t place = 0; place < moves_.size(); ++place) {
    AnyAssessment& known = moves_[place];
    if (is_settled(known, can_solve_) || (budget.exhausted() && !is_first_round_)) continue;
    const bool is_shown = !is_first_round_ && place > 0 && place < shown_lines;
    AnyAssessment found =
        budget.with_part(share + (is_shown ? step_nodes_ / shown_line_divisor : 0),
                         [&](Budget& part) { return assess(*position_, known.move(), part); });
    if (found.is_proven || (!known.is_proven && (is_first_round_ || !budget.exhausted())))
      known = std::move(found);
  }
}

/// The search for the best move was far deeper than the others, so no estimate may rank above it.
void Analyser::sort_below(const AnyAssessment& best) {
  auto own = std::ranges::find(moves_, best.move(), &AnyAssessment::move);
  if (own == moves_.end()) own = moves_.insert(own, best);
  if (!own->is_proven || (best.is_proven && (best.score > own->score || !best.is_bound)))
    *own = best;
  std::rotate(moves_.begin(), own, own + 1);

  const AnyAssessment& top = moves_.front();
  for (AnyAssessment& other : moves_) {
    const bool is_bounded = best.is_lost() || !top.is_lost();
    if (other.is_proven || !is_bounded || other.score < top.score) continue;
    other.score = top.score;
    other.outlook = top.outlook;
    other.is_proven = best.is_lost();
    other.is_bound = other.is_proven;
  }
  // An insertion sort is stable, and compiles to less code than std::stable_sort.
  for (auto next = moves_.begin(); next != moves_.end(); ++next) {
    const auto is_as_good = [&](const AnyAssessment& one) { return one.score >= next->score; };
    std::rotate(std::partition_point(moves_.begin(), next, is_as_good), next, next + 1);
  }
}

Analysis Analyser::result() const {
  Analysis analysis{.seat = position_->turn().must.first(), .is_final = is_final_};
  for (const AnyAssessment& move : moves_) {
    const std::size_t place = analysis.moves.size();
    const int loss = moves_.front().outlook - move.outlook;
    const bool is_good =
        place < max_explained_moves && loss <= traits_.mistake / 2 && !move.is_lost();
    Advice advice =
        place == 0 || is_good ? advice_for(*position_, move) : brief_advice_for(*position_, move);
    if (place < shown_lines && !is_good) {
      Budget unlimited;
      extend_line(*position_, advice.assessment, unlimited);
    }
    if (place > 0 && advice.reason.code == "estimate") advice.reason.code = "close";
    advice.is_poor = loss > poor_move_loss;
    analysis.moves.push_back(std::move(advice));
  }
  return analysis;
}

Analysis analyse(const AnyPosition& position, Budget& budget) {
  Analyser analyser(position);
  while (analyser.can_step(budget)) analyser.step(budget);
  return analyser.result();
}

}  // namespace ply
