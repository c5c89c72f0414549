#include "engine/match/line.hpp"

#include <utility>

#include "engine/match/reserved_moves.hpp"

namespace ply {
namespace {

void report(JsonArray* events, std::string_view type, Seat seat) {
  if (events == nullptr) return;
  JsonObject event;
  event["type"] = type;
  event["seat"] = seat;
  events->emplace_back(std::move(event));
}

}  // namespace

Line::Line(std::unique_ptr<AnyPosition> start, int seats, bool has_chance,
           std::optional<TimeControl> clock)
    : seats_(seats), has_chance_(has_chance), clock_(clock), position_(std::move(start)) {
  checkpoints_.emplace_back(position_->clone());
}

std::optional<Clocks> Line::clocks() const {
  if (!clock_) return std::nullopt;
  return steps_.empty() ? Clocks(*clock_) : steps_.back().clocks;
}

Turn Line::turn() const {
  return is_drawn_by_agreement_ ? Turn::over() : position_->turn();
}

std::optional<Result> Line::result() const {
  if (is_drawn_by_agreement_) return Result{{1, 1}, "agreed"};
  return position_->result();
}

Expected<Entry> Line::extend(const Entry& entry, JsonArray* events) {
  if (turn().is_over()) return fail("game_over");
  const bool is_chance = entry.actor == chance_actor;
  std::vector<std::string> listed;
  if (has_chance_ && turn().must.contains(entry.actor)) listed = position_->moves(entry.actor);
  const bool has_no_choice = listed.size() == 1 && position_->examples(entry.actor).empty();

  std::optional<Clocks> next_clocks = clocks();
  std::optional<Timing> timing;
  if (next_clocks && !is_chance) {
    const auto charged = next_clocks->after(entry, turn());
    if (!charged) return failure(charged);
    next_clocks = *charged;
    timing = Timing{entry.timing.value_or(Timing{}).spent_ms, charged->left_ms(entry.actor)};
  }

  auto move = apply(entry, events);
  if (!move) return failure(move);
  const bool is_forced = has_no_choice && listed.front() == *move;

  steps_.push_back({{entry.actor, std::move(*move), is_chance && entry.by_hand, timing},
                    is_forced,
                    next_clocks});
  if (is_chance) ++chance_steps_;
  if (plies() % steps_between_checkpoints == 0) checkpoints_.emplace_back(position_->clone());
  return steps_.back().entry;
}

Expected<std::string> Line::apply(const Entry& entry, JsonArray* events) {
  if (entry.actor == chance_actor || !is_reserved_move(entry.move)) {
    return position_->play(entry.actor, entry.move, events);
  }
  if (!position_->is_playing(entry.actor)) return fail("not_playing");

  if (const auto cause = departure_of(entry.move)) {
    report(events, cause_code(*cause), entry.actor);
    position_->forfeit(entry.actor, *cause, events);
    return entry.move;
  }
  if (seats_ != 2) return fail("draw_needs_two");
  report(events, "agreed", entry.actor);
  is_drawn_by_agreement_ = true;
  return entry.move;
}

void Line::cut_to(std::size_t plies) {
  if (plies >= steps_.size()) return;
  while (steps_.size() > plies) {
    if (steps_.back().entry.actor == chance_actor) --chance_steps_;
    steps_.pop_back();
  }
  is_drawn_by_agreement_ = false;

  const std::size_t checkpoint = plies / steps_between_checkpoints;
  checkpoints_.resize(checkpoint + 1);
  position_ = checkpoints_.back()->clone();
  for (std::size_t ply = checkpoint * steps_between_checkpoints; ply < plies; ++ply) {
    apply(steps_[ply].entry, nullptr).value();
  }
}

Line Line::first(std::size_t plies) const {
  Line copy(position_->clone(), seats_, has_chance_, clock_);
  copy.checkpoints_ = checkpoints_;
  copy.steps_ = steps_;
  copy.chance_steps_ = chance_steps_;
  copy.is_drawn_by_agreement_ = is_drawn_by_agreement_;
  copy.cut_to(plies);
  return copy;
}

}  // namespace ply
