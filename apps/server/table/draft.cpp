#include "apps/server/table/draft.hpp"

#include <algorithm>
#include <utility>

#include "apps/host/clock.hpp"
#include "apps/host/dice.hpp"
#include "engine/match/entry_text.hpp"

namespace ply::server {

// The clocks of nodes differ by a little, and a table's time never goes back.
Draft::Draft(Table& table, Moment now, NodeId node, int watchers)
    : table_(table), page_{std::max(now, table.last_page_at()), node, {}, watchers} {}

Expected<void> Draft::add(Fact fact) {
  const bool takes_seat = fact.kind == Fact::Kind::sat || fact.kind == Fact::Kind::filled;
  if (takes_seat && std::ranges::count(table_.chairs(), false, &Chair::is_taken) == 1) {
    fact.date = local_date();
  }
  if (const auto applied = table_.apply(fact, page_.at); !applied) return applied;
  page_.facts.push_back(std::move(fact));
  roll();
  return {};
}

Expected<void> Draft::enter(Seat seat, std::string_view move) {
  return add({.seat = seat, .text = std::string(move), .spent_ms = waited_ms()});
}

Expected<void> Draft::end(const Ending& ending) {
  return enter(ending.seat, entry_of(ending).move);
}

void Draft::roll() {
  const AnyMatch& match = table_.match();
  while (table_.phase() == Phase::playing && match.turn().is_chance()) {
    const RandomBits draw = draw_of(*match.header().dice, match.next_draw());
    Fact outcome{.seat = chance_actor, .text = match.entry_for(draw).value().move};
    // Only a full log refuses it, and that expires the table.
    if (!table_.apply(outcome, page_.at)) return;
    page_.facts.push_back(std::move(outcome));
  }
}

int Draft::waited_ms() const {
  return static_cast<int>(
      std::min<Moment>(now() - table_.last_entry_at(), TimeControl::max_ms + 2 * max_lag_ms));
}

}  // namespace ply::server
