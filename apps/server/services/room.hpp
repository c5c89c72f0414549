#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>

#include "apps/server/logging/guard.hpp"
#include "apps/server/services/bot_queue.hpp"
#include "apps/server/services/broadcaster.hpp"
#include "apps/server/services/record_cache.hpp"
#include "apps/server/services/store_worker.hpp"
#include "apps/server/table/scheduled_actions.hpp"

namespace ply::server {

class TableService;

/// What a table looks like from outside its log.
TableSummary summary_of(const Table& table, const Config& config);

/// This node's cache of one table, and its line of things to do there.
///
/// It has one call to the database out at a time, and does one thing at a time: judge, commit, and
/// only then tell. Where another node has taken the page first, it reads the table anew and judges
/// the same message again. After an exception it also reads the table anew, and only the message
/// that caused it is refused.
class Room : public std::enable_shared_from_this<Room> {
 public:
  /// The table is read when it is first needed.
  Room(TableService& service, std::string id);

  /// For a table that this node has just made.
  void adopt(TableKey key, Table table);

  const std::string& id() const { return id_; }
  TableKey key() const { return key_; }

  void handle_message(Connection& connection, ClientMessage message);
  void disconnect(Connection& connection);
  void close_connections() const;
  void send_updates(Connection& connection) const;
  /// Gives the record so far.
  void read_record(Callback<SharedText> done);

  /// Another node has written that page. With none it may have written any.
  void notify(std::optional<int> commit);

  /// The store no longer has the table.
  void on_deleted();

  /// Does whatever can be done now.
  void process();

  bool has_connections() const { return !broadcaster_.connections().empty(); }
  /// Whether it has something to do if another node goes.
  bool depends_on_others() const;
  /// Whether nobody would miss it.
  bool can_be_dropped(Moment now) const;

 private:
  struct QueuedRequest {
    std::shared_ptr<Connection> connection{};  ///< Or none, and `record` instead.
    ClientMessage message{};
    Callback<SharedText> record{};
    Moment received_at = 0;
    bool has_caught_up = false;  ///< For what other nodes have written.
  };

  void process_unguarded();
  void recover();

  // Reading.
  void load();
  void on_loaded(std::optional<StoredTable> stored);
  void on_replayed(Expected<Table> table);
  void close_damaged();
  void catch_up();
  void fail_requests(const Error& error);

  // Errands.
  bool must_catch_up_first(const QueuedRequest& request) const;
  void handle_next_request();
  void finish_request(const Expected<void>& outcome);
  void answer_request(const QueuedRequest& request, const Expected<void>& outcome);
  void accept_join(Connection& connection, const message::Join& join);
  void answer(Connection& connection, const ClientMessage& message);
  const std::string& position_text();

  // Chores.
  void run_due_work();
  void update_presence(PendingCommit& pending) const;
  Moment own_time_for(const ScheduledAction& action) const;
  bool is_ready_for(const ScheduledAction& action);
  BotPriority bot_priority() const;
  void think(const ScheduledAction& action);
  void make_rematch();
  void discard();

  // Watchers. Each node writes the number of its own on its pages, for the players on other nodes.
  int watchers_to_write() const;
  bool has_unwritten_watchers() const;
  int watchers_elsewhere() const;

  PendingCommit begin_commit(Moment moment);
  void store_commit(const PendingCommit& pending, bool is_request);
  void on_commit_stored(const Expected<bool>& is_added, bool is_request);
  void publish(bool is_reloaded = false);

  /// Wraps a callback of the clerk's or the worker's: the room waits for it, and afterwards goes
  /// on.
  template <class Value, class Handler>
  Callback<Value> awaited(Handler handler) {
    is_waiting_ = true;
    return [this, self = shared_from_this(), handler](Expected<Value> answer) {
      is_waiting_ = false;
      if (!guarded("table", [&] { handler(std::move(answer)); })) recover();
      process();
    };
  }

  TableService& service_;
  std::string id_;
  TableKey key_ = 0;
  std::optional<Table> table_;
  TableSummary summary_;  ///< As it is stored.
  Broadcaster broadcaster_;
  std::list<QueuedRequest> requests_;
  std::shared_ptr<RecordCache> records_;  ///< Made when first asked for.
  std::string position_text_;
  std::optional<int> position_commit_;  ///< The last page that `position_text_` knows.

  bool is_waiting_ = false;
  /// The table may hold facts that were never committed.
  bool must_load_ = true;
  bool may_be_behind_ = false;
  int notified_commit_ = 0;
  bool is_gone_ = false;
  bool is_open_ = true;  ///< As it was last published.
  Moment retry_at_ = 0;
  Moment used_at_ = 0;
  Moment action_at_ = never;

  /// Exceptions with no message to blame, since the last chore that was done.
  int failures_ = 0;

  std::optional<BotQueue::Ticket> bot_ticket_;  ///< While a bot thinks or waits to.
  BotPriority bot_priority_ = BotPriority::unattended;
  /// What the bot has come to, and the chore that it is for.
  std::optional<std::pair<ScheduledAction, BotReply>> bot_reply_;
  int bot_reply_seq_ = 0;
  bool has_made_rematch_ = false;
};

}  // namespace ply::server
