#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>

#include "apps/server/services/background_worker.hpp"
#include "apps/server/services/bot_pool.hpp"
#include "apps/server/services/heartbeat.hpp"
#include "apps/server/services/metrics.hpp"
#include "apps/server/services/room.hpp"
#include "apps/server/services/storage_quota.hpp"

namespace ply::server {

/// One node's online play: its rooms, its heartbeat, and the timers of its tables. It knows nothing
/// of sockets or HTTP, and belongs to the I/O thread.
class TableService {
 public:
  /// Beats once before it returns. Throws `StoreError`.
  TableService(Games games, const Config& config, std::unique_ptr<Store> store, EventLoop& loop);

  // What happens on a guest's socket.
  void handle_message(Connection& connection, std::string_view text);
  static void on_drained(Connection& connection);
  static void disconnect(Connection& connection);
  void refuse(Connection& connection, const Error& error, std::string_view game = {},
              std::string_view id = {});

  /// Stores a new table. Gives false if its id or its pool is there already.
  void create(const TableConfig& table_config, Callback<bool> done);
  void read_record(const std::string& id, Callback<SharedText> done);
  /// Reads a table unless this node has it, and does what is due there.
  void process_table(const std::string& id) { room_of(id).process(); }

  /// See `EventLoop::wake_in`.
  void wake();

  /// Starts nothing more. `done` is called when what was begun is stored and told.
  void stop(std::function<void()> done);
  bool is_stopping() const { return is_stopping_; }

  /// True while games can be read and stored. It goes by the last beat, and asks the store nothing.
  bool is_healthy() const;

  // For rooms and for the API.
  Games games() const { return games_; }
  const Config& config() const { return config_; }
  Metrics& metrics() { return metrics_; }
  const Heartbeat& heartbeat() const { return heartbeat_; }
  Moment now() const { return heartbeat_.now(); }
  StoreWorker& store_worker() { return store_worker_; }
  BotPool& bots() { return bots_; }
  BackgroundWorker& worker() { return worker_; }
  StorageQuota& quota() { return quota_; }
  RateLimiter::Rate message_rate() const;
  /// Whether other nodes may be writing.
  bool is_shared() const { return has_notifications_ || heartbeat_.has_other_nodes(); }

  /// Lets hints reach a room. Returns false if they already did.
  bool register_key(Room& room);
  /// Has a room attended to at a time, in place of any other.
  void schedule(Room& room, Moment at);

 private:
  struct BeatResult {
    ClusterStatus status;
    double steady_ms = 0;
    std::vector<std::string> overdue;
  };

  std::unique_ptr<Store> started(std::unique_ptr<Store> store);
  Room& room_of(const std::string& id);
  void on_notifications(const std::vector<CommitId>& written);
  void beat();
  void after_beat(BeatResult beat);
  void check_store();
  void remove_old_tables();
  void poll_for_missed_commits();
  void unschedule(Room& room);
  void set_timer();

  Games games_;
  const Config& config_;
  EventLoop& loop_;
  Metrics metrics_;
  StorageQuota quota_;
  Heartbeat heartbeat_;
  bool has_notifications_ = false;
  bool is_stopping_ = false;
  bool is_beating_ = false;
  bool has_passed_check_ = false;
  double next_beat_ms_ = 0;
  double next_search_for_abandoned_ms_ = 0;
  double timer_ms_ = 0;

  std::unordered_map<std::string, std::shared_ptr<Room>> rooms_;
  std::map<TableKey, Room*> rooms_by_key_;
  TableKey last_polled_ = 0;
  std::set<std::pair<Moment, Room*>> schedule_;
  std::unordered_map<const Room*, Moment> scheduled_at_;

  // Last, so that their threads end before anything else does.
  BotPool bots_;
  BackgroundWorker worker_;
  StoreWorker store_worker_;
};

}  // namespace ply::server
