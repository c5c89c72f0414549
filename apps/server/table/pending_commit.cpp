#include "apps/server/table/pending_commit.hpp"

#include <algorithm>
#include <utility>

#include "apps/host/clock.hpp"
#include "apps/host/dice.hpp"
#include "engine/match/entry_text.hpp"

namespace ply::server {

// The clocks of nodes differ by a little, and a table's time never goes back.
PendingCommit::PendingCommit(Table& table, Moment now, NodeId node, int watchers)
    : table_(table), commit_{std::max(now, table.last_commit_at()), node, {}, watchers} {}

Expected<void> PendingCommit::add(TableEvent event) {
  const bool takes_seat =
      event.kind == TableEvent::Kind::sat || event.kind == TableEvent::Kind::filled;
  if (takes_seat && std::ranges::count(table_.seats(), false, &SeatState::is_taken) == 1) {
    event.date = local_date();
  }
  if (const auto applied = table_.apply(event, commit_.at); !applied) return applied;
  commit_.events.push_back(std::move(event));
  roll();
  return {};
}

Expected<void> PendingCommit::enter(Seat seat, std::string_view move) {
  return add({.seat = seat, .text = std::string(move), .spent_ms = waited_ms()});
}

Expected<void> PendingCommit::end(const Ending& ending) {
  return enter(ending.seat, entry_of(ending).move);
}

void PendingCommit::roll() {
  const AnyMatch& match = table_.match();
  while (table_.phase() == Phase::playing && match.turn().is_chance()) {
    const RandomBits draw = draw_of(*match.header().dice, match.next_draw());
    TableEvent outcome{.seat = chance_actor, .text = match.entry_for(draw).value().move};
    // Only a full log refuses it, and that expires the table.
    if (!table_.apply(outcome, commit_.at)) return;
    commit_.events.push_back(std::move(outcome));
  }
}

int PendingCommit::waited_ms() const {
  return static_cast<int>(
      std::min<Moment>(now() - table_.last_entry_at(), TimeControl::max_ms + 2 * max_lag_ms));
}

}  // namespace ply::server
