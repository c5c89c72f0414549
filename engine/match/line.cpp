#include "engine/match/line.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "engine/core/json_codec.hpp"
#include "engine/match/entry_text.hpp"

namespace ply {
namespace {

/// True if each of the seats, and no other, has one more than the number of seats that did better.
bool is_ranking(const Ranks& ranks, int seats) {
  const auto taken = std::span(ranks).first(seats);
  for (Seat seat = 0; seat < max_seats; ++seat) {
    const auto better = std::ranges::count_if(taken, [&](int rank) { return rank < ranks[seat]; });
    if (ranks[seat] != (seat < seats ? better + 1 : 0)) return false;
  }
  return true;
}

}  // namespace

Line::Line(std::unique_ptr<AnyPosition> start, int seats, bool has_chance,
           std::optional<Clocks> start_clocks)
    : seats_(seats),
      has_chance_(has_chance),
      start_clocks_(start_clocks),
      position_(std::move(start)) {
  checkpoints_.emplace_back(position_->clone());
}

std::optional<Clocks> Line::clocks() const {
  return steps_.empty() ? start_clocks_ : steps_.back().clocks;
}

Turn Line::turn() const {
  return declared_result_ ? Turn::over() : position_->turn();
}

std::optional<Result> Line::result() const {
  return declared_result_ ? declared_result_ : position_->result();
}

SeatSet Line::playing() const {
  SeatSet seats;
  for (Seat seat = 0; seat < seats_ && !declared_result_; ++seat) {
    if (position_->is_playing(seat)) seats.add(seat);
  }
  return seats;
}

Expected<void> Line::check(const Ending& ending) const {
  using Kind = Ending::Kind;
  if (turn().is_over()) return fail("game_over");
  const bool is_by_seat = ending.kind == Kind::departure || ending.kind == Kind::agreement;
  if (is_by_seat && !position_->is_playing(ending.seat)) return fail("not_playing");
  if (ending.kind == Kind::agreement && seats_ != 2) return fail("draw_needs_two");
  if (ending.kind == Kind::adjudication && !is_ranking(ending.ranks, seats_))
    return fail("bad_ranks", {{"seats", seats_}});
  return position_->check_ending(ending);
}

std::optional<Result> Line::result_after(const Ending& ending) const {
  if (!check(ending)) return std::nullopt;
  if (ending.kind != Ending::Kind::departure) return ending.default_result(seats_);
  const auto next = position_->clone();
  next->forfeit(ending.seat, ending.cause, nullptr);
  return next->result();
}

Expected<Entry> Line::extend(const Entry& entry, JsonArray* events) {
  if (turn().is_over()) return fail("game_over");
  const bool is_chance = entry.actor == chance_actor;
  std::vector<std::string> listed;
  if (has_chance_ && turn().must.contains(entry.actor)) listed = position_->moves(entry.actor);
  const bool has_no_choice = listed.size() == 1 && position_->examples(entry.actor).empty();

  Step step{.entry = {entry.actor, entry.move, is_chance && entry.by_hand},
            .clocks = clocks(),
            .ending = ending_in(entry)};
  if (step.clocks && !is_chance) {
    const int spent_ms = entry.timing.value_or(Timing{}).spent_ms;
    const auto charged = step.clocks->after(entry.actor, spent_ms, step.ending, turn());
    if (!charged) return failure(charged);
    step.clocks = *charged;
    step.entry.timing = Timing{spent_ms, charged->left_ms(entry.actor)};
  }

  auto move = apply(step, events);
  if (!move) return failure(move);
  step.is_forced = has_no_choice && listed.front() == *move;
  step.entry.move = std::move(*move);

  steps_.push_back(std::move(step));
  if (is_chance) ++chance_steps_;
  if (plies() % steps_between_checkpoints == 0) checkpoints_.emplace_back(position_->clone());
  return steps_.back().entry;
}

Expected<std::string> Line::apply(const Step& step, JsonArray* events) {
  if (!step.ending) return position_->play(step.entry.actor, step.entry.move, events);
  const Ending& ending = *step.ending;
  if (const auto allowed = check(ending); !allowed) return failure(allowed);

  const Result result = ending.default_result(seats_);
  if (events != nullptr) events->push_back(to_json(SeatEvent{result.reason, ending.seat}));
  if (ending.kind == Ending::Kind::departure) {
    position_->forfeit(ending.seat, ending.cause, events);
  } else {
    declared_result_ = result;
  }
  return entry_of(ending).move;
}

void Line::cut_to(std::size_t plies) {
  if (plies >= steps_.size()) return;
  while (steps_.size() > plies) {
    if (steps_.back().entry.actor == chance_actor) --chance_steps_;
    steps_.pop_back();
  }
  declared_result_.reset();

  const std::size_t checkpoint = plies / steps_between_checkpoints;
  checkpoints_.resize(checkpoint + 1);
  position_ = checkpoints_.back()->clone();
  for (std::size_t ply = checkpoint * steps_between_checkpoints; ply < plies; ++ply) {
    apply(steps_[ply], nullptr).value();
  }
}

Line Line::first(std::size_t plies) const {
  Line copy(position_->clone(), seats_, has_chance_, start_clocks_);
  copy.checkpoints_ = checkpoints_;
  copy.steps_ = steps_;
  copy.chance_steps_ = chance_steps_;
  copy.declared_result_ = declared_result_;
  copy.cut_to(plies);
  return copy;
}

}  // namespace ply
