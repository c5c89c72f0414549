#include "apps/server/services/table_service.hpp"

#include <algorithm>

#include "apps/host/clock.hpp"
#include "apps/host/dice.hpp"
#include "apps/server/logging/guard.hpp"
#include "apps/server/logging/log.hpp"
#include "apps/server/table/server_messages.hpp"

namespace ply::server {
namespace {

constexpr int tables_listed = 100;

/// A table that is this far past its due time is taken over by the next node to have a heartbeat.
constexpr Moment overdue_ms = 500;
constexpr int overdue_per_beat = 500;

/// The search for abandoned tables runs this many times in each period for which they are kept.
constexpr double searches_for_abandoned = 1'000;

/// Deletion goes by the wall clock, because the database's clock stops while no server runs. An
/// unfinished table is deleted when it would have been if a server had been running all the time.
Retention retention_of(const Config& config) {
  const std::int64_t keep_ms = config.keep_seconds * std::int64_t{1'000};
  const std::int64_t idle_ms =
      std::max(config.idle_seconds, config.lobby_seconds) * std::int64_t{1'000};
  return {keep_ms, idle_ms + keep_ms};
}

void log_deleted(const std::vector<std::string>& ids) {
  for (const std::string& id : ids) log_info("table_deleted", {{"table", logged_id(id)}});
}

NodeId new_node_id() {
  return static_cast<NodeId>(fresh_seed() % std::numeric_limits<NodeId>::max()) + 1;
}

}  // namespace

TableService::TableService(Games games, const Config& config, std::unique_ptr<Store> store,
                           EventLoop& loop)
    : config_(config),
      loop_(loop),
      quota_(config),
      heartbeat_(new_node_id()),
      scheduler_(heartbeat_, loop),
      subscriptions_(heartbeat_),
      bots_(config.bot_threads, loop),
      worker_(loop),
      store_worker_(started(std::move(store)), loop),
      creator_(games, config, store_worker_, quota_, metrics_, loop,
               [this](TableKey key, Table table) { on_created(key, std::move(table)); }),
      context_{games,          config,        heartbeat_, metrics_, quota_,  scheduler_,
               subscriptions_, store_worker_, worker_,    bots_,    creator_} {}

std::unique_ptr<Store> TableService::started(std::unique_ptr<Store> store) {
  try {
    store->check();
    has_passed_check_ = true;
    for (std::vector<std::string> ids;
         !(ids = store->remove_older_than(retention_of(config_))).empty();) {
      log_deleted(ids);
    }
  } catch (const StoreError&) {
    // Most tables of a damaged database can still be served. Each heartbeat checks again, and
    // reports the damage.
    has_passed_check_ = false;
  }
  ClusterStatus status = store->beat(heartbeat_.node(), /*is_after_break=*/true);
  metrics_.open_tables = status.open_tables;
  heartbeat_.update(std::move(status), steady_milliseconds());
  const bool has_notifications = store->tables.listen([this](std::vector<CommitId> written) {
    loop_.post([this, written = std::move(written)] { subscriptions_.deliver(written); });
  });
  if (has_notifications) subscriptions_.expect_notifications();
  return store;
}

void TableService::handle_message(Connection& connection, std::string_view text) {
  const RateLimiter::Rate rate = message_rate(config_);
  if (!connection.rate_limiter.take(steady_milliseconds(), rate)) {
    connection.refuse(metrics_, {"rate_limited"});
    if (++connection.messages_dropped >= rate.burst) connection.close(CloseCode::refused);
    return;
  }
  connection.messages_dropped = std::max(connection.messages_dropped - 1, 0);
  auto message = parse_message(text);
  if (!message) return connection.refuse(metrics_, message.error());
  if (!connection.room && !std::holds_alternative<JoinRequest>(*message)) {
    return connection.refuse(metrics_, {"not_joined"});
  }
  // A connection keeps its room in memory only once its `join` is accepted, so until then the room
  // is looked up each time.
  if (!connection.sender) connection.room = room_of(connection.table_id).shared_from_this();
  connection.room->handle_message(connection, std::move(*message));
}

void TableService::on_drained(Connection& connection) {
  if (connection.room) connection.room->send_updates(connection);
}

void TableService::disconnect(Connection& connection) {
  if (const auto room = std::exchange(connection.room, nullptr); room && connection.sender)
    room->disconnect(connection);
}

void TableService::read_table(const std::string& id, Callback<const Table*> done) {
  room_of(id).read_table(std::move(done));
}

void TableService::read_record(const std::string& id, Callback<SharedText> done) {
  room_of(id).read_record(std::move(done));
}

void TableService::list_tables(Callback<SharedText> done) {
  using Listings = std::vector<std::string>;
  store_worker_.ask<Listings>([](Store& store) { return store.tables.listings(tables_listed); },
                              [this, done = std::move(done)](const Expected<Listings>& listings) {
                                if (!listings) return done(failure(listings));
                                if (!list_.text || *listings != list_.listings)
                                  update_list(*listings);
                                done(list_.text);
                              });
}

void TableService::update_list(const std::vector<std::string>& listings) {
  const TableListReply reply = table_list(listings, config_);
  std::set<std::string> ids;
  for (const ListedTableJson& table : reply.tables) {
    // A table that is new to the list is loaded, so that a damaged one is soon taken off it.
    if (!list_.ids.contains(table.id)) room_of(table.id).process();
    ids.insert(table.id);
  }
  list_ = {listings, std::move(ids), std::make_shared<const std::string>(wire_text(reply))};
}

Room& TableService::room_of(const std::string& id) {
  std::shared_ptr<Room>& room = rooms_[id];
  if (!room) room = std::make_shared<Room>(context_, id);
  return *room;
}

void TableService::on_created(TableKey key, Table table) {
  const std::string id = table.config().id;
  if (!rooms_.contains(id)) room_of(id).adopt(key, std::move(table));
}

void TableService::wake() {
  if (is_stopping()) return;
  if (steady_milliseconds() >= next_beat_ms_) guarded("heartbeat", [this] { beat(); });
  scheduler_.run_due(next_beat_ms_);
}

void TableService::beat() {
  next_beat_ms_ = steady_milliseconds() + beat_ms;
  // The players' clocks may be running on other nodes, so let them reconnect to one of those.
  if (heartbeat_.is_cut_off()) {
    for (const auto& [id, room] : rooms_) room->close_connections();
  }
  if (std::exchange(is_beating_, true)) return;
  const auto work = [node = heartbeat_.node(), has_failed = heartbeat_.has_failed()](Store& store) {
    const double asked_ms = steady_milliseconds();
    BeatResult made{store.beat(node, has_failed), asked_ms, {}};
    made.overdue = store.tables.due_by(made.status.now - overdue_ms, overdue_per_beat);
    return made;
  };
  store_worker_.ask<BeatResult>(work, [this](Expected<BeatResult> made) {
    is_beating_ = false;
    if (made) return after_beat(std::move(*made));
    ++metrics_.storage_errors;
    heartbeat_.record_failure();
  });
  check_store();
  remove_old_tables();
}

bool TableService::is_healthy() const {
  return heartbeat_.is_current() && has_passed_check_ && !store_worker_.has_failed_lately();
}

void TableService::check_store() {
  const auto check = [](Store& store) {
    store.check();
    return true;
  };
  store_worker_.ask<bool>(
      check, [this](const Expected<bool>& passed) { has_passed_check_ = passed.has_value(); });
}

void TableService::remove_old_tables() {
  using Ids = std::vector<std::string>;
  Retention retention = retention_of(config_);
  if (const double now_ms = steady_milliseconds(); now_ms >= next_search_for_abandoned_ms_) {
    next_search_for_abandoned_ms_ =
        now_ms + static_cast<double>(*retention.unfinished_ms) / searches_for_abandoned;
  } else {
    retention.unfinished_ms.reset();
  }
  store_worker_.ask<Ids>([retention](Store& store) { return store.remove_older_than(retention); },
                         [this](const Expected<Ids>& ids) {
                           if (!ids) return;
                           log_deleted(*ids);
                           for (const std::string& id : *ids) {
                             if (rooms_.contains(id)) room_of(id).on_deleted();
                           }
                         });
}

void TableService::after_beat(BeatResult beat) {
  const bool was_current = heartbeat_.is_current();
  if (heartbeat_.has_failed()) log_info("storage_restored");
  metrics_.open_tables = beat.status.open_tables;
  metrics_.nodes = std::ssize(beat.status.nodes);
  heartbeat_.update(std::move(beat.status), beat.steady_ms);

  std::erase_if(rooms_, [moment = heartbeat_.now()](const auto& entry) {
    Room& room = *entry.second;
    if (!room.can_be_dropped(moment)) return false;
    room.detach();
    return true;
  });
  for (const auto& [id, room] : rooms_) {
    if (!was_current || room->depends_on_others()) room->process();
  }
  for (const std::string& id : beat.overdue) {
    Room& room = room_of(id);
    if (subscriptions_.may_others_write()) {
      room.notify(std::nullopt);
    } else {
      room.process();
    }
  }
  if (subscriptions_.may_others_write()) subscriptions_.poll();
  quota_.remove_idle(steady_milliseconds());
  metrics_.cached_tables = std::ssize(rooms_);
}

// The store worker answers in order, so this call's answer comes after all the others.
void TableService::stop(std::function<void()> done) {
  scheduler_.stop();
  const auto retire = [node = heartbeat_.node()](Store& store) {
    store.beat(node, false);
    store.nodes.remove(node);
    return true;
  };
  store_worker_.ask<bool>(retire,
                          [done = std::move(done)](const Expected<bool>& /*retired*/) { done(); });
}

}  // namespace ply::server
