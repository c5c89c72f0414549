#include "engine/match/undo_counter.hpp"

#include <utility>

namespace ply {

void UndoCounter::Run::add_earlier(const Step& step, bool is_decision) {
  if (step.entry.actor != chance_actor) {
    roll.clear();
    has_decision |= is_decision;
    return;
  }
  if (roll.empty()) {
    has_decision_after_next_roll = std::exchange(has_decision_after_roll, has_decision);
  }
  roll.push_back(step.entry);
}

void UndoCounter::count_take_back(std::span<const Step> removed, SeatSet people, SeatSet playing) {
  if (!std::exchange(is_in_run_, true)) run_ = {.undos_before = undos_};
  SeatSet deciders;
  bool has_draw = false;
  bool has_bot_choice = false;
  for (std::size_t index = removed.size(); index-- > 0;) {
    const Step& step = removed[index];
    const Actor actor = step.entry.actor;
    const bool is_choice = actor != chance_actor && !step.is_forced;
    if (is_choice && people.contains(actor)) deciders.add(actor);
    has_bot_choice |= is_choice && !people.contains(actor);
    has_draw |= actor == chance_actor && !step.entry.by_hand;
    run_.add_earlier(step, is_choice && people.contains(actor));
  }
  has_undone_draw_ |= has_draw;

  const bool helps_all = has_draw || (has_bot_choice && deciders.empty());
  for (const Seat seat : (helps_all ? people : deciders).list()) {
    if (playing.contains(seat)) ++undos_[seat];
  }

  roll_to_correct_.clear();
  if (!removed.front().entry.by_hand) return;
  if (!run_.has_decision) {
    undos_ = run_.undos_before;
  } else if (!run_.has_decision_after_next_roll) {
    roll_to_correct_ = run_.roll;
  }
}

void UndoCounter::count_step(const Entry& entry) {
  is_in_run_ = false;
  if (roll_to_correct_.empty()) return;
  const Entry& before = roll_to_correct_.back();
  const bool is_entered_again = entry.by_hand && before.by_hand;
  if (is_entered_again && entry.move == before.move) return roll_to_correct_.pop_back();
  if (is_entered_again) undos_ = run_.undos_before;
  roll_to_correct_.clear();
}

}  // namespace ply
