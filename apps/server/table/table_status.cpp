#include "apps/server/table/table_status.hpp"

#include <algorithm>

#include "apps/host/dice.hpp"
#include "apps/server/table/server_messages.hpp"

namespace ply::server {
namespace {

/// True for a quick match that is waiting for players, or has ended without them.
bool is_unpaired(const Table& table) {
  return table.config().access == Access::quick && !table.config().is_rematch() &&
         !std::ranges::all_of(table.seats(), &SeatState::is_taken);
}

/// Someone who has stopped waiting for a quick match has no seat, since the next to come frees it.
std::optional<Seat> seat_held_by(const Table& table, const std::string& digest) {
  for (Seat seat = 0; seat < table.seat_count(); ++seat) {
    const SeatState& state = table.seats()[seat];
    if (state.token != digest) continue;
    if (is_unpaired(table) && !state.is_present()) return std::nullopt;
    return seat;
  }
  return std::nullopt;
}

/// If several seats must act, the deadline is that of the asker's own.
std::optional<Moment> deadline_for(const Table& table, std::optional<Seat> own) {
  const Turn turn = table.match().turn();
  if (table.phase() != Phase::playing || turn.must.empty()) return std::nullopt;
  if (table.config().turn_ms > 0) return table.last_entry_at() + table.config().turn_ms;
  const Seat seat = own && turn.must.contains(*own) ? *own : turn.must.list().front();
  const auto clocks = table.match().line().clocks();
  if (!clocks || !clocks->is_running(seat, turn)) return std::nullopt;
  return table.last_entry_at() + clocks->allowed_ms(seat);
}

}  // namespace

Expected<StatusRequest> parse_status_request(std::string_view body) {
  const auto json = parse_json(body);
  if (!json) return std::unexpected(Error{"malformed", {}, json.error().place});
  auto request = from_json<StatusRequest>(*json);
  if (request && std::ssize(request->tables) > max_status_tables) {
    return in_field({"too_many_asked", {{"limit", max_status_tables}}}, "tables");
  }
  return request;
}

std::optional<OwnTableJson> own_table(const Table& table, std::string_view token,
                                      const Config& config) {
  const std::string digest = digest_of(token);
  const std::optional<Seat> seat = seat_held_by(table, digest);
  const bool is_host = table.config().host == digest;
  const bool is_freed = table.was_freed(digest) && (table.is_open() || table.has_started());
  if (!seat && !is_host && !is_freed) return std::nullopt;
  OwnTableJson own{.seat = seat,
                   .host = is_host,
                   .table = table_message(table, config),
                   .setup = setup_json(table.match()),
                   .position = position_json(table.match().line()),
                   .deadline = deadline_for(table, seat)};
  own.table.freed = is_freed;
  // The match has the stored names, and clients must see the same ones as in the table message.
  for (std::size_t at = 0; at < own.setup.seats.size(); ++at) {
    own.setup.seats[at].name = own.table.seats[at].name;
  }
  return own;
}

}  // namespace ply::server
