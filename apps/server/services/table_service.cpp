#include "apps/server/services/table_service.hpp"

#include <algorithm>

#include "apps/host/clock.hpp"
#include "apps/host/dice.hpp"
#include "apps/server/logging/guard.hpp"
#include "apps/server/logging/log.hpp"
#include "apps/server/table/server_messages.hpp"

namespace ply::server {
namespace {

/// A socket may send this many seconds' worth of messages at once.
constexpr double burst_seconds = 4;

/// A table that no node has seen to for this long is taken up by whichever beats next.
constexpr Moment overdue_ms = 500;
constexpr int overdue_per_beat = 500;
/// Hints can be lost, so at each beat this many rooms look for themselves, in turn.
constexpr int polls_per_beat = 500;

/// Abandoned tables are looked for this many times in the time for which they are kept.
constexpr double searches_for_abandoned = 1'000;

/// The database's own clock stands still while no server runs, so it cannot keep a promise to
/// delete. An unfinished table goes when it would have gone had a server been running all the time.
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
    : games_(games),
      config_(config),
      loop_(loop),
      quota_(config),
      heartbeat_(new_node_id()),
      bots_(config.bot_threads, loop),
      worker_(loop),
      store_worker_(started(std::move(store)), loop) {}

std::unique_ptr<Store> TableService::started(std::unique_ptr<Store> store) {
  try {
    store->check();
    has_passed_check_ = true;
    for (std::vector<std::string> ids;
         !(ids = store->remove_older_than(retention_of(config_))).empty();) {
      log_deleted(ids);
    }
  } catch (const StoreError&) {
    // Most tables of a damaged database can still be served. The beats go on trying, and report it.
    has_passed_check_ = false;
  }
  ClusterStatus status = store->beat(heartbeat_.node(), /*is_after_break=*/true);
  metrics_.open_tables = status.open_tables;
  heartbeat_.update(std::move(status), steady_milliseconds());
  has_notifications_ = store->tables.listen([this](std::vector<CommitId> written) {
    loop_.post([this, written = std::move(written)] { on_notifications(written); });
  });
  return store;
}

RateLimiter::Rate TableService::message_rate() const {
  return {static_cast<double>(config_.message_rate), config_.message_rate * burst_seconds};
}

void TableService::handle_message(Connection& connection, std::string_view text) {
  if (!connection.rate_limiter.take(steady_milliseconds(), message_rate())) {
    refuse(connection, {"rate_limited"});
    if (++connection.messages_dropped >= message_rate().burst) connection.close(CloseCode::refused);
    return;
  }
  connection.messages_dropped = std::max(connection.messages_dropped - 1, 0);
  auto message = parse_message(text);
  if (!message) return refuse(connection, message.error());
  if (!connection.room && !std::holds_alternative<message::Join>(*message)) {
    return refuse(connection, {"not_joined"});
  }
  // Only a guest that has been welcomed keeps its room from being let go.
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

void TableService::refuse(Connection& connection, const Error& error, std::string_view game,
                          std::string_view id) {
  ++metrics_.refusals[error.code];
  connection.send(error_text(error, find_game(games(), game).value_or(nullptr), id));
}

void TableService::create(const TableConfig& table_config, Callback<bool> done) {
  std::shared_ptr<Table> table;
  StoredTable stored{0, table_config.id, table_config.creator};
  const bool is_ready = guarded("table", [&] {
    table = std::make_shared<Table>(Table::open(games_, table_config).value());
    stored.summary = summary_of(*table, config_);
    stored.commits = {table_config_text(games_, table_config)};
  });
  if (!is_ready) return loop_.post([done = std::move(done)] { done(fail("internal_error")); });
  quota_.charge_table(table_config.creator, stored.commits.front().size(), steady_milliseconds());
  store_worker_.create(std::move(stored), [this, table, done = std::move(done)](
                                              const Expected<std::optional<TableKey>>& key) {
    metrics_.storage_errors += key ? 0 : 1;
    if (!key) return done(failure(key));
    if (const std::string id = table->config().id; *key) {
      ++metrics_.tables_made;
      ++metrics_.open_tables;
      log_info("table_made", {{"table", logged_id(id)}, {"game", table->config().header.game}});
      if (!rooms_.contains(id)) room_of(id).adopt(**key, std::move(*table));
    }
    done(key->has_value());
  });
}

void TableService::read_record(const std::string& id, Callback<SharedText> done) {
  room_of(id).read_record(std::move(done));
}

Room& TableService::room_of(const std::string& id) {
  std::shared_ptr<Room>& room = rooms_[id];
  if (!room) room = std::make_shared<Room>(*this, id);
  return *room;
}

bool TableService::register_key(Room& room) {
  return rooms_by_key_.emplace(room.key(), &room).second;
}

void TableService::on_notifications(const std::vector<CommitId>& written) {
  for (const auto& [key, number] : written) {
    if (const auto found = rooms_by_key_.find(key); found != rooms_by_key_.end()) {
      found->second->notify(number);
    }
  }
  if (!written.empty()) return;
  for (const auto& [key, room] : rooms_by_key_) room->notify(std::nullopt);
}

void TableService::unschedule(Room& room) {
  if (const auto old = scheduled_at_.extract(&room)) schedule_.erase({old.mapped(), &room});
}

// Most moves leave a room's time as it was, or put it off. An early call does no harm.
void TableService::schedule(Room& room, Moment at) {
  if (const auto old = scheduled_at_.find(&room); old != scheduled_at_.end() && old->second <= at) {
    return;
  }
  unschedule(room);
  scheduled_at_[&room] = at;
  schedule_.emplace(at, &room);
  if (steady_milliseconds() + static_cast<double>(at - now()) < timer_ms_) set_timer();
}

void TableService::set_timer() {
  const double steady_ms = steady_milliseconds();
  double wait_ms = next_beat_ms_ - steady_ms;
  if (!schedule_.empty()) {
    wait_ms = std::min(wait_ms, static_cast<double>(schedule_.begin()->first - now()));
  }
  wait_ms = std::max(wait_ms, 1.0);
  timer_ms_ = steady_ms + wait_ms;
  loop_.wake_in(wait_ms);
}

void TableService::wake() {
  if (is_stopping_) return;
  if (steady_milliseconds() >= next_beat_ms_) guarded("heartbeat", [this] { beat(); });
  for (const Moment moment = now(); !schedule_.empty() && schedule_.begin()->first <= moment;) {
    Room& room = *schedule_.begin()->second;
    unschedule(room);
    room.process();
  }
  set_timer();
}

void TableService::beat() {
  next_beat_ms_ = steady_milliseconds() + beat_ms;
  // Their clocks may be running, and another node may be able to serve them.
  if (heartbeat_.is_cut_off()) {
    for (const auto& [key, room] : rooms_by_key_) room->close_connections();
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
    heartbeat_.note_failure();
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

  std::erase_if(rooms_, [this, moment = now()](const auto& entry) {
    Room& room = *entry.second;
    if (!room.can_be_dropped(moment)) return false;
    rooms_by_key_.erase(room.key());
    unschedule(room);
    return true;
  });
  for (const auto& [key, room] : rooms_by_key_) {
    if (!was_current || room->depends_on_others()) room->process();
  }
  for (const std::string& id : beat.overdue) {
    Room& room = room_of(id);
    if (is_shared()) {
      room.notify(std::nullopt);
    } else {
      room.process();
    }
  }
  if (is_shared()) poll_for_missed_commits();
  quota_.remove_idle(steady_milliseconds());
  metrics_.cached_tables = std::ssize(rooms_);
}

void TableService::poll_for_missed_commits() {
  auto next = rooms_by_key_.upper_bound(last_polled_);
  for (auto left = std::min<std::size_t>(polls_per_beat, rooms_by_key_.size()); left > 0; --left) {
    if (next == rooms_by_key_.end()) next = rooms_by_key_.begin();
    const auto& [key, room] = *next++;
    last_polled_ = key;
    if (room->has_connections()) room->notify(std::nullopt);
  }
}

// The clerk does things in order, so its answer to this comes after all the others.
void TableService::stop(std::function<void()> done) {
  is_stopping_ = true;
  const auto retire = [node = heartbeat_.node()](Store& store) {
    store.beat(node, false);
    store.nodes.remove(node);
    return true;
  };
  store_worker_.ask<bool>(retire,
                          [done = std::move(done)](const Expected<bool>& /*retired*/) { done(); });
}

}  // namespace ply::server
