#pragma once

#include <string>
#include <vector>

#include "apps/server/services/connection.hpp"

namespace ply::server {

/// Holds one table's connections on this node, and sends each what it may see. They are sent only
/// state that has been passed to `publish`, which must be given a table whose commits are all
/// stored.
class Broadcaster {
 public:
  const std::vector<Connection*>& connections() const { return connections_; }
  void add(Connection& connection);
  void remove(const Connection& connection);

  bool holds(const SeatState& state) const;
  bool holds_host() const;
  /// The number of connections that have no seat.
  int watchers() const;
  /// The number of watchers on all nodes, as last sent to the players.
  int published_watchers() const { return published_watchers_; }

  /// `is_reloaded` means that the table has been loaded again, so its version cannot be compared
  /// with the last one.
  void publish(const Table& table, const Config& config, Moment now, int watchers_elsewhere,
               bool is_reloaded);

  /// Sends the published state that a connection has not had yet. The table may have a pending
  /// commit, which is not sent.
  void send_updates(Connection& connection, const Table& table) const;

 private:
  /// The text of the `TableMessage` for one role. Only players are sent the number of watchers.
  /// Otherwise each new watcher would cost a message to every other.
  struct CachedMessage {
    Role role;
    std::string text;
    int version = 0;
    bool is_stale = true;
  };

  void update_roles(const Table& table, Moment now) const;
  void update_message(const Role& role, const Table& table, const Config& config);
  void send_chat(Connection& connection, const Table& table) const;

  std::vector<Connection*> connections_;
  int seq_ = 0;
  int chat_number_ = 0;
  bool is_chat_on_ = false;
  int published_watchers_ = 0;
  std::vector<CachedMessage> messages_;
  int last_version_ = 0;   ///< All the messages share this counter.
  int table_version_ = 0;  ///< `Table::version` at the last `publish`.
};

}  // namespace ply::server
