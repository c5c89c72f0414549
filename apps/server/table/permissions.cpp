#include "apps/server/table/permissions.hpp"

#include <algorithm>

#include "apps/host/dice.hpp"
#include "apps/server/base/secrets.hpp"
#include "apps/server/table/departures.hpp"

namespace ply::server {
namespace {

Expected<void> check_game(const Table& table) {
  if (table.phase() == Phase::waiting) return fail("not_started");
  if (table.phase() == Phase::over) return fail("game_over");
  return check_not_expired(table);
}

Expected<void> check_host_in_lobby(const Table& table, const Role& role) {
  if (!role.is_host) return fail("not_host");
  return check_lobby(table);
}

}  // namespace

Sender sender_of(const JoinRequest& join, const TableConfig& table_config) {
  const std::string token = digest_of(join.token);
  const bool is_host =
      table_config.host == (join.host_token.empty() ? token : digest_of(join.host_token));
  return {join.watch ? "" : token, is_host};
}

Role role_of(const Table& table, const Sender& sender) {
  return {table.seat_of(sender.token), sender.is_host, table.was_freed(sender.token)};
}

Expected<void> check_not_expired(const Table& table) {
  if (table.is_closed()) return fail("table_closed");
  if (table.phase() == Phase::expired) return fail("table_expired");
  return {};
}

Expected<void> check_lobby(const Table& table) {
  if (table.phase() == Phase::playing || table.phase() == Phase::over) return fail("started");
  return check_not_expired(table);
}

Expected<void> check_player(const Table& table, const Role& role) {
  if (!role.seat) return fail("not_seated");
  if (const auto game = check_game(table); !game) return game;
  if (!table.match().position().is_playing(*role.seat)) return fail("not_playing");
  return {};
}

Expected<void> check_fill(const Table& table, const Role& role) {
  if (role.seat && table.lets_anyone_fill()) return check_lobby(table);
  return check_host_in_lobby(table, role);
}

Expected<void> check_stand(const Table& table, const Role& role, Seat seat) {
  return seat == role.seat ? check_lobby(table) : check_host_in_lobby(table, role);
}

Expected<void> check_start(const Table& table, const Role& role) {
  if (const auto host = check_host_in_lobby(table, role); !host) return host;
  if (!table.is_full()) return fail("seats_free");
  return {};
}

Expected<void> check_close(const Table& table, const Role& role) {
  return check_host_in_lobby(table, role);
}

Expected<void> check_abort(const Table& table, const Role& role) {
  if (const auto allowed = role.is_host ? check_game(table) : check_player(table, role); !allowed) {
    return allowed;
  }
  if (table.is_under_way()) return fail("under_way");
  return {};
}

PermissionsJson permissions_of(const Table& table, const Role& role) {
  const auto is_for_anyone = [](const SeatState& state) {
    return !state.is_taken && !state.is_kept();
  };
  PermissionsJson may{
      .sit = !role.seat && check_lobby(table) && std::ranges::any_of(table.seats(), is_for_anyone),
      .fill = check_fill(table, role) && !table.is_full(),
      .start = check_start(table, role).has_value(),
      .close = check_close(table, role).has_value(),
      .abort = check_abort(table, role).has_value(),
      .resign = role.seat && check_player(table, role) &&
                !departure_aborts(table, *role.seat, Cause::resigned),
      .switch_chat = role.is_host};
  // Someone who waits for a quick match gives up the seat by leaving.
  for (Seat seat = 0; seat < table.seat_count() && !table.is_pairing(); ++seat) {
    if (!is_for_anyone(table.seats()[seat]) && check_stand(table, role, seat)) {
      may.stand.push_back(seat);
    }
  }
  return may;
}

}  // namespace ply::server
