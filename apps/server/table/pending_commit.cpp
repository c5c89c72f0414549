#include "apps/server/table/pending_commit.hpp"

#include <algorithm>
#include <utility>

#include "apps/host/clock.hpp"
#include "apps/host/dice.hpp"
#include "engine/match/entry_text.hpp"

namespace ply::server {
namespace {

/// An event that starts the game by taking the last free seat records the date.
std::string date_if_last_seat(const Table& table) {
  if (table.waits_for_host()) return "";
  return std::ranges::count(table.seats(), false, &SeatState::is_taken) == 1 ? local_date() : "";
}

}  // namespace

// Nodes' clocks differ slightly, but a table's time must never go backwards.
PendingCommit::PendingCommit(Table& table, Moment now, NodeId node, int watchers)
    : table_(table), commit_{std::max(now, table.last_commit_at()), node, {}, watchers} {}

Expected<void> PendingCommit::add(TableEvent event) {
  if (auto* taken = std::get_if<SeatTaken>(&event)) taken->date = date_if_last_seat(table_);
  if (auto* filled = std::get_if<SeatFilled>(&event)) filled->date = date_if_last_seat(table_);
  if (const auto applied = table_.apply(event, commit_.at); !applied) return applied;
  commit_.events.push_back(std::move(event));
  roll();
  return {};
}

Expected<void> PendingCommit::add_entry(Seat seat, std::string_view move) {
  return add(EntryAdded{.seat = seat, .ms = waited_ms(), .text = std::string(move)});
}

Expected<void> PendingCommit::end(const Ending& ending) {
  return add_entry(ending.seat, entry_of(ending).move);
}

void PendingCommit::roll() {
  const AnyMatch& match = table_.match();
  while (table_.phase() == Phase::playing && match.turn().is_chance()) {
    const RandomBits draw = draw_of(*match.header().dice, match.next_draw());
    TableEvent outcome =
        EntryAdded{.seat = chance_actor, .text = match.entry_for(draw).value().move};
    // The outcome is refused only if the log is full, and then the table expires.
    if (!table_.apply(outcome, commit_.at)) return;
    commit_.events.push_back(std::move(outcome));
  }
}

int PendingCommit::waited_ms() const {
  return static_cast<int>(
      std::min<Moment>(now() - table_.last_entry_at(),
                       TimeControl::max_ms + TimeControl::max_turn_ms + 2 * max_lag_ms));
}

}  // namespace ply::server
