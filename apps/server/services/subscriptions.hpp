#pragma once

#include <map>
#include <optional>
#include <span>

#include "apps/server/services/heartbeat.hpp"

namespace ply::server {

/// Notifies the room that caches a table when another node has written to that table.
class Subscriptions {
 public:
  class Subscriber {
   public:
    /// Another node has written the commit with this number. With no number, it may have written
    /// any.
    virtual void notify(std::optional<int> commit) = 0;
    /// Only a subscriber that has connections is worth polling for.
    virtual bool has_connections() const = 0;

   protected:
    Subscriber() = default;
    Subscriber(const Subscriber&) = default;
    Subscriber& operator=(const Subscriber&) = default;
    ~Subscriber() = default;
  };

  explicit Subscriptions(const Heartbeat& heartbeat) : heartbeat_(heartbeat) {}

  /// For a database that sends notifications. Another node may then write before its first
  /// heartbeat is seen here.
  void expect_notifications() { has_notifications_ = true; }
  bool may_others_write() const { return has_notifications_ || heartbeat_.has_other_nodes(); }

  /// Returns false if the table already has a subscriber.
  bool subscribe(TableKey key, Subscriber& subscriber);
  void unsubscribe(TableKey key) { subscribers_.erase(key); }

  /// See `CommitListener`.
  void deliver(std::span<const CommitId> written) const;
  /// Notifications can be lost, so each call makes the next few subscribers check for new commits.
  void poll();

 private:
  const Heartbeat& heartbeat_;
  bool has_notifications_ = false;
  std::map<TableKey, Subscriber*> subscribers_;
  TableKey last_polled_ = 0;
};

}  // namespace ply::server
