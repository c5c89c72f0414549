#pragma once

#include <optional>
#include <string>

#include "apps/server/table/table.hpp"

// Who may do what at a table. `MessageHandler` refuses a message with these checks, and clients are
// sent their outcomes, so that they need no such rules of their own.

namespace ply::server {

/// The person on a socket, as identified by their `join`.
struct Sender {
  std::string token{};  ///< The digest of the token, or empty for a watcher.
  bool is_host = false;
  /// True if the socket has joined before, so that another `join` is no reconnection.
  bool has_joined = false;
};

Sender sender_of(const JoinRequest& join, const TableConfig& table_config);

/// What a person is to a table. People with the same role are sent the same `TableMessage`.
struct Role {
  std::optional<Seat> seat{};
  bool is_host = false;
  bool is_freed = false;  ///< True if the host has freed their seat, and they have not sat again.

  bool operator==(const Role&) const = default;
};

Role role_of(const Table& table, const Sender& sender);

/// The refusal for a table that has expired, or that its host has closed.
Expected<void> check_not_expired(const Table& table);
Expected<void> check_lobby(const Table& table);
/// The person must have a seat that is still in the game.
Expected<void> check_player(const Table& table, const Role& role);

Expected<void> check_fill(const Table& table, const Role& role);
Expected<void> check_stand(const Table& table, const Role& role, Seat seat);
Expected<void> check_start(const Table& table, const Role& role);
Expected<void> check_close(const Table& table, const Role& role);
Expected<void> check_abort(const Table& table, const Role& role);

PermissionsJson permissions_of(const Table& table, const Role& role);

}  // namespace ply::server
