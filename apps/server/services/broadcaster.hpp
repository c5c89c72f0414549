#pragma once

#include <string>
#include <vector>

#include "apps/server/services/connection.hpp"

namespace ply::server {

/// The guests of a table on this node, and what they may know of it. Nothing reaches them that has
/// not been through `publish`, which is only given a table whose every page is committed.
class Broadcaster {
 public:
  const std::vector<Connection*>& connections() const { return connections_; }
  void add(Connection& connection);
  void remove(const Connection& connection);

  bool holds(const SeatState& state) const;
  /// The guests who have no seat.
  int watchers() const;
  /// On all nodes, as the players were last told.
  int published_watchers() const { return published_watchers_; }

  /// With `is_reloaded` the table is another object than the last time.
  void publish(const Table& table, const Config& config, Moment now, int watchers_elsewhere,
               bool is_reloaded);

  /// Sends what a guest lacks of what was published. The table may have a draft on it.
  void send_updates(Connection& connection, const Table& table) const;

 private:
  /// A `table` message. Players and watchers each have their own, since only players learn how
  /// many watch: otherwise each watcher's arrival would cost a message to every other.
  struct CachedMessage {
    std::string text;
    int version = 0;
    bool is_stale = true;
  };

  void update_seats(const Table& table, Moment now) const;
  void rewrite(CachedMessage& message, std::string text);
  void send_chat(Connection& connection, const Table& table) const;

  std::vector<Connection*> connections_;
  int seq_ = 0;
  int chat_number_ = 0;
  bool is_chat_on_ = false;
  int published_watchers_ = 0;
  CachedMessage for_players_;
  CachedMessage for_watchers_;
  int last_version_ = 0;   ///< Of either message.
  int table_version_ = 0;  ///< The table's own, when it was last published.
};

}  // namespace ply::server
