#include "engine/coach/reviewer.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace ply {
namespace {

/// The first search of a position gets a hint's nodes divided by this.
constexpr int first_search_divisor = 22;
/// Each pass searches with this many times the nodes of the one before, up to twice a hint's.
constexpr int pass_growth = 3;
/// A game with fewer plies than this spends the nodes that are over on its positions, up to half a
/// hint's nodes for each in the first pass.
constexpr std::size_t usual_plies = 80;

/// The losses, in per cent of a mistake, at which a move is searched again.
struct Doubt {
  int least;
  int most;
};
/// For each pass after the first. A deeper search is trusted nearer to the limit of a mistake.
constexpr std::array<Doubt, 2> doubts{{{35, 220}, {70, 145}}};

}  // namespace

Reviewer::Reviewer(const Line& line, std::size_t first, std::size_t last)
    : first_(first),
      count_(last + 1 - first),
      stops_(std::min(last + 1, line.plies()) + 1 - first),
      traits_(line.position().coach()->traits()),
      next_(stops_.size()) {
  Line replayed = line.first(first);
  for (Stop& stop : stops_) {
    stop.position = replayed.position().clone();
    has_chance_ = has_chance_ || stop.position->coach()->standings();
    result_ = replayed.result();
    if (&stop == &stops_.back()) break;
    stop.step = line.steps()[replayed.plies()];
    replayed.extend(stop.step->entry, nullptr).value();
  }
  const auto plies = static_cast<std::int64_t>(std::min(stops_.size(), usual_plies));
  first_nodes_ =
      std::min(traits_.nodes * std::int64_t{usual_plies} / (plies * first_search_divisor),
               traits_.nodes / 2);
}

int Reviewer::progress() const {
  constexpr std::array<int, last_pass + 2> starts{0, 30, 60, 95, 100};
  if (is_done()) return starts.back();
  const int start = starts[pass_];
  const int end = has_chance_ ? starts.back() : starts[pass_ + 1];
  return end - static_cast<int>((end - start) * next_ / stops_.size());
}

bool Reviewer::is_graded(const Stop& stop) const {
  const SeatSet to_act = stop.position->turn().must;
  return stop.step && !stop.step->ending && !stop.step->is_forced && !to_act.empty() &&
         stop.step->entry.actor == to_act.first();
}

std::int64_t Reviewer::nodes_in_pass(int pass) const {
  std::int64_t nodes = first_nodes_;
  while (pass-- > 0) nodes *= pass_growth;
  return std::min(nodes, 2 * traits_.nodes);
}

bool Reviewer::is_in_doubt(std::size_t index) const {
  const Stop& stop = stops_[index];
  if (!stop.played || (stop.searched->is_proven && stop.played->is_proven)) return false;
  // A best move that turns out badly shows that the search has missed something.
  const int loss = 100 * (stop.searched->outlook - stop.played->outlook) / traits_.mistake;
  const Doubt doubt = doubts[pass_ - 1];
  return loss >= doubt.least &&
         (loss <= doubt.most || stop.searched->move() == stop.played->move());
}

std::optional<std::size_t> Reviewer::due_search() const {
  const std::size_t index = next_ - 1;
  const auto is_open = [&](std::size_t at) {
    const Stop& stop = stops_[at];
    return !stop.position->turn().is_over() && !(stop.best && stop.best->is_proven);
  };
  if (pass_ == 0) {
    const Stop& stop = stops_[index];
    const bool is_due = is_open(index) && (!stop.searched || stop.position->coach()->can_solve());
    return is_due ? std::optional(index) : std::nullopt;
  }
  if (pass_ == last_pass || !is_in_doubt(index)) return std::nullopt;
  for (const std::size_t at : {index + 1, index}) {
    if (is_open(at) && stops_[at].passes <= pass_) return at;
  }
  return std::nullopt;
}

std::int64_t Reviewer::search(std::size_t index) {
  Stop& stop = stops_[index];
  const auto coach = stop.position->coach();
  // A solver's table keeps its work, so a proof is made in steps of one size.
  Budget budget(coach->can_solve() ? traits_.nodes : nodes_in_pass(pass_));
  stop.searched = coach->search(budget, SearchGoal::result);
  stop.passes = pass_ + 1;
  return budget.used();
}

/// Judges a step in a game whose coach evaluates each move itself.
std::int64_t Reviewer::evaluate(Stop& stop) {
  const AnyPosition& position = *stop.position;
  if (position.turn().is_over()) return 0;
  stop.finding.standings = position.coach()->standings().value();
  if (position.turn().is_chance() && stop.step && !stop.step->ending)
    stop.finding.luck = luck_of(position, stop.step->entry.move);
  if (!is_graded(stop)) return 0;
  const std::string& move = stop.step->entry.move;
  Budget for_best(traits_.nodes);
  Budget for_played(traits_.nodes);
  stop.best = position.coach()->best(for_best);
  stop.played = move == stop.best->move() ? *stop.best : assess(position, move, for_played);
  return for_best.used() + for_played.used();
}

/// Works out the values of the best move and the played move from the searches so far.
void Reviewer::compare(std::size_t index) {
  Stop& stop = stops_[index];
  if (!stop.searched) return;
  const Seat seat = seat_to_act(*stop.position);
  stop.best = stop.searched;
  if (is_graded(stop)) {
    const Stop& next = stops_[index + 1];
    const std::string& move = stop.step->entry.move;
    stop.played = next.best ? value_before(*next.best, *next.position, seat, move)
                            : assess_final_move(*stop.position, move);
    const bool is_better = stop.played->score > stop.best->score;
    if (!is_better && stop.best->is_proven && move == stop.best->move()) stop.played = stop.best;
    if (is_better && (stop.played->is_proven || !stop.best->is_proven)) {
      // That this move is proven to draw or lose says nothing of the others.
      const bool is_proven = stop.best->is_proven || stop.played->is_won();
      stop.best = stop.played;
      stop.best->is_proven = is_proven;
    }
  }
  stop.finding.standings[seat] = stop.best->outlook;
  stop.finding.standings[1 - seat] = won_outlook - stop.best->outlook;
}

void Reviewer::judge(Stop& stop, std::int64_t nodes_for_lines) {
  Finding& finding = stop.finding;
  finding = {.standings = finding.standings, .luck = finding.luck};
  if (stop.step) finding.actor = stop.step->entry.actor;
  if (stop.played)
    judge_move(finding, *stop.position, *stop.played, *stop.best, Budget(nodes_for_lines));
  // If nobody comes first, as after an abort, the position is judged instead of the result.
  if (!stop.step && result_ && std::ranges::count(result_->ranks, 1) > 0)
    finding.standings = final_standings(*result_, stop.position->team(0).size());
  stop.has_changed = true;
}

std::int64_t Reviewer::step() {
  const std::size_t index = next_ - 1;
  Stop& stop = stops_[index];
  std::int64_t nodes = 0;
  if (has_chance_) {
    nodes = evaluate(stop);
    judge(stop, 0);
  } else if (pass_ == last_pass) {
    nodes = stop.finding.mistake ? first_nodes_ : 0;
    if (stop.finding.mistake) judge(stop, traits_.nodes / 2);
  } else {
    const auto old_best = stop.best;
    const auto old_played = stop.played;
    const auto due = due_search();
    if (due) nodes = search(*due);
    if (due > index) {
      compare(*due);
      judge(stops_[*due], 0);
    }
    compare(index);
    if (pass_ == 0 || stop.best != old_best || stop.played != old_played) judge(stop, 0);
    if (due_search()) return nodes;
  }
  if (--next_ == 0) {
    pass_ = has_chance_ ? last_pass + 1 : pass_ + 1;
    next_ = stops_.size();
  }
  return nodes;
}

std::vector<std::size_t> Reviewer::take_changes() {
  std::vector<std::size_t> changes;
  for (std::size_t index = 0; index < count_; ++index) {
    if (std::exchange(stops_[index].has_changed, false)) changes.push_back(first_ + index);
  }
  return changes;
}

std::vector<Finding> review_line(const Line& line) {
  Reviewer reviewer(line);
  while (!reviewer.is_done()) reviewer.step();
  std::vector<Finding> findings;
  for (const std::size_t plies : reviewer.take_changes())
    findings.push_back(reviewer.finding(plies));
  return findings;
}

Finding review_step(const Line& line, std::size_t plies) {
  Reviewer reviewer(line, plies, plies);
  while (!reviewer.is_done()) reviewer.step();
  return reviewer.finding(plies);
}

}  // namespace ply
