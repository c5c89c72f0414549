#pragma once

#include "apps/server/base/config.hpp"
#include "apps/server/table/table.hpp"

// What follows when a person is away, resigns or runs out of time.

namespace ply::server {

/// The time from which the others may let a bot cover a seat, and the time from which they may put
/// it out of the game. Both are `never` for a seat that is not away.
Moment cover_at(const Table& table, Seat seat, const Config& config);
Moment claim_at(const Table& table, Seat seat, const Config& config);

/// True if the seat's departure would end the game with no result.
bool departure_aborts(const Table& table, Seat seat, Cause cause);

/// The entry that the server makes for a seat that departs: the departure, or an abort.
EntryAdded departure_entry(const Table& table, Seat seat, Cause cause, int ms);
EntryAdded abort_entry(Seat seat, AbortCause cause, int ms);

}  // namespace ply::server
