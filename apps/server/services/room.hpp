#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>

#include "apps/server/logging/guard.hpp"
#include "apps/server/services/bot_pool.hpp"
#include "apps/server/services/broadcaster.hpp"
#include "apps/server/services/record_cache.hpp"
#include "apps/server/services/scheduler.hpp"
#include "apps/server/services/subscriptions.hpp"
#include "apps/server/services/table_creator.hpp"

namespace ply::server {

/// Everything that a room uses. All the rooms of a node share one.
struct RoomContext {
  Games games;
  const Config& config;
  const Heartbeat& heartbeat;
  Metrics& metrics;
  StorageQuota& quota;
  Scheduler& scheduler;
  Subscriptions& subscriptions;
  StoreWorker& store_worker;
  BackgroundWorker& worker;
  BotPool& bots;
  TableCreator& creator;
};

/// This node's cached copy of one table, with its connections and its queue of requests.
///
/// A room handles one request at a time, in three steps: check it, store the commit, and only then
/// send the result. If another node has written that commit number first, the room reloads the
/// table and handles the same request again. It also reloads after an exception, and refuses only
/// the request that caused it.
class Room final : public Scheduler::Task,
                   public Subscriptions::Subscriber,
                   public std::enable_shared_from_this<Room> {
 public:
  /// The table is loaded when it is first needed.
  Room(const RoomContext& context, std::string id);

  /// Takes a table that this node has just created, in place of loading it.
  void adopt(TableKey key, Table table);

  /// Ends the room's schedule and subscription. The owner must call it before dropping the room.
  void detach();

  void handle_message(Connection& connection, ClientMessage message);
  void disconnect(Connection& connection);
  void close_connections() const;
  void send_updates(Connection& connection) const;
  /// Calls `done` with the table as it is stored. The pointer is valid only during that call.
  void read_table(Callback<const Table*> done);
  /// Calls `done` with the record so far.
  void read_record(Callback<SharedText> done);

  /// The table has been deleted from the database.
  void on_deleted();

  /// Works through the queue and the due actions, until the room has to wait for something.
  void process() override;
  void notify(std::optional<int> commit) override;
  bool has_connections() const override { return !broadcaster_.connections().empty(); }

  /// True if the room would have work to do should another node die.
  bool depends_on_others() const;
  /// True if the room has no connection, no pending work and no action that is due soon.
  bool can_be_dropped(Moment now) const;

 private:
  /// A socket's message, or else a request to read the table.
  struct QueuedRequest {
    std::shared_ptr<Connection> connection{};
    ClientMessage message{};
    Callback<const Table*> reader{};
    Moment received_at = 0;
    bool has_caught_up = false;  ///< True once other nodes' commits were read after it arrived.
  };

  Moment now() const { return context_.heartbeat.now(); }
  void process_unguarded();
  void recover();
  void fail_requests(const Error& error);

  // Requests, in room.cpp.
  bool must_catch_up_first(const QueuedRequest& request) const;
  void handle_next_request();
  void finish_request(const Expected<void>& outcome);
  void answer_request(const QueuedRequest& request, const Expected<void>& outcome);
  void accept_join(Connection& connection, const JoinRequest& join);
  void answer(Connection& connection, const ClientMessage& message);
  const std::string& position_text();

  // Each node stores the number of its own watchers in its commits, for players on other nodes.
  int watchers_to_write() const;
  bool has_unwritten_watchers() const;
  int watchers_elsewhere() const;

  PendingCommit begin_commit(Moment moment);
  void store_commit(const PendingCommit& pending, bool is_request);
  void on_commit_stored(const Expected<bool>& is_added, bool is_request);
  void publish(bool is_reloaded = false);

  // Loading, in room_loading.cpp.
  void load();
  void on_loaded(std::optional<StoredTable> stored);
  void on_replayed(Expected<Table> table);
  void close_damaged();
  void catch_up();
  void on_caught_up(const Expected<std::vector<std::string>>& commits);

  // Scheduled actions, in room_actions.cpp.
  void run_due_work();
  void update_presence(PendingCommit& pending) const;
  Moment own_time_for(const ScheduledAction& action) const;
  bool is_ready_for(const ScheduledAction& action);
  BotPriority bot_priority() const;
  void think(const ScheduledAction& action);
  void make_rematch();
  void discard();

  /// Wraps the callback for a call to a worker thread. The room does nothing else until the answer
  /// has come and `handler` has run.
  template <class Value, class Handler>
  Callback<Value> awaited(Handler handler) {
    is_waiting_ = true;
    return [this, self = shared_from_this(), handler](Expected<Value> answer) {
      is_waiting_ = false;
      if (!guarded("table", [&] { handler(std::move(answer)); })) recover();
      process();
    };
  }

  const RoomContext& context_;
  std::string id_;
  TableKey key_ = 0;
  std::optional<Table> table_;
  TableSummary summary_;  ///< The one that the database has.
  Broadcaster broadcaster_;
  std::list<QueuedRequest> requests_;
  std::shared_ptr<RecordCache> records_;  ///< Created by the first request for the record.
  std::string position_text_;
  std::optional<int> position_commit_;  ///< The commit at which `position_text_` was written.

  bool is_waiting_ = false;
  /// True if `table_` is missing, or may hold events that were never stored.
  bool must_load_ = true;
  bool may_be_behind_ = false;
  int notified_commit_ = 0;
  bool is_gone_ = false;
  bool is_open_ = true;  ///< As of the last `publish`.
  Moment retry_at_ = 0;
  Moment used_at_ = 0;
  Moment action_at_ = never;

  /// The exceptions that no request caused, since the last scheduled action that succeeded.
  int failures_ = 0;

  std::optional<BotQueue::Ticket> bot_ticket_;  ///< Set while a bot is queued or thinking.
  BotPriority bot_priority_ = BotPriority::unattended;
  /// The bot's latest reply, with the action and the `seq` that it was asked for.
  std::optional<std::pair<ScheduledAction, BotReply>> bot_reply_;
  int bot_reply_seq_ = 0;
  bool has_made_rematch_ = false;
};

}  // namespace ply::server
