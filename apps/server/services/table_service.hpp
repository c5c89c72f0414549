#pragma once

#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "apps/server/services/room.hpp"

namespace ply::server {

/// One node's online play. It owns the rooms and everything that they share, and runs the node's
/// heartbeat. It knows nothing of sockets or HTTP, and only the I/O thread may call it.
class TableService {
 public:
  /// Makes the first heartbeat before it returns. Throws `StoreError`.
  TableService(Games games, const Config& config, std::unique_ptr<Store> store, EventLoop& loop);

  // The transport calls these three.
  void handle_message(Connection& connection, std::string_view text);
  static void on_drained(Connection& connection);
  static void disconnect(Connection& connection);

  /// See `Room::read_table`.
  void read_table(const std::string& id, Callback<const Table*> done);
  /// Calls `done` with the text of a table's `TableRecordJson`.
  void read_record(const std::string& id, Callback<SharedText> done);
  /// Calls `done` with the text of the `TableListReply`.
  void list_tables(Callback<SharedText> done);

  /// Runs the heartbeat and the rooms that are due. The event loop's timer calls it.
  void wake();

  /// Starts no more work, and calls `done` when all work in progress has been stored and sent.
  void stop(std::function<void()> done);
  bool is_stopping() const { return scheduler_.is_stopped(); }

  /// True while games can be read and stored, as of the last heartbeat. It makes no database call.
  bool is_healthy() const;

  Games games() const { return context_.games; }
  const Config& config() const { return config_; }
  Metrics& metrics() { return metrics_; }
  const Heartbeat& heartbeat() const { return heartbeat_; }
  StoreWorker& store_worker() { return store_worker_; }
  BackgroundWorker& worker() { return worker_; }
  TableCreator& creator() { return creator_; }

 private:
  struct BeatResult {
    ClusterStatus status;
    double steady_ms = 0;
    std::vector<std::string> overdue;
  };

  /// The latest public list, which is written again only when the stored listings change.
  struct CachedList {
    std::vector<std::string> listings;
    std::set<std::string> ids;
    SharedText text;
  };

  std::unique_ptr<Store> started(std::unique_ptr<Store> store);
  Room& room_of(const std::string& id);
  void on_created(TableKey key, Table table);
  void update_list(const std::vector<std::string>& listings);
  void beat();
  void after_beat(BeatResult beat);
  void check_store();
  void remove_old_tables();

  const Config& config_;
  EventLoop& loop_;
  Metrics metrics_;
  StorageQuota quota_;
  Heartbeat heartbeat_;
  Scheduler scheduler_;
  Subscriptions subscriptions_;
  bool is_beating_ = false;
  bool has_passed_check_ = false;
  double next_beat_ms_ = 0;
  double next_search_for_abandoned_ms_ = 0;
  std::unordered_map<std::string, std::shared_ptr<Room>> rooms_;
  CachedList list_;

  // These own threads, which must end before the members above are destroyed.
  BotPool bots_;
  BackgroundWorker worker_;
  StoreWorker store_worker_;

  TableCreator creator_;
  RoomContext context_;
};

}  // namespace ply::server
