// A room's errands and commits. Its reading is in room_reading.cpp, and its chores are in
// room_chores.cpp.

#include "apps/server/services/room.hpp"

#include <algorithm>

#include "apps/host/clock.hpp"
#include "apps/server/logging/log.hpp"
#include "apps/server/services/table_service.hpp"
#include "apps/server/table/server_messages.hpp"

namespace ply::server {
namespace {

constexpr Moment retry_ms = 500;
/// A room stays this long after its last use, for the socket that follows a request.
constexpr Moment linger_ms = 5'000;
/// A message that writes to the disk counts as this many, unless it is a move.
constexpr double cost_of_writing = 5;

/// A socket that has a seat and joins again with no token does not want a second.
bool keeps_seat(const message::Join& join, const Connection& connection) {
  return connection.sent.seat && join.is_token_new && !join.only_watches;
}

Sender sender_after(const message::Join& join, const Connection& connection,
                    const TableConfig& table_config) {
  return keeps_seat(join, connection) ? *connection.sender : sender_of(join, table_config);
}

bool is_for_rematch(const ClientMessage& message) {
  const auto* vote = std::get_if<message::Vote>(&message);
  return vote != nullptr && vote->offer == OfferKind::rematch && vote->is_in_favour;
}

}  // namespace

TableSummary summary_of(const Table& table, const Config& config) {
  return {table.is_open(), next_action(table, config).at,
          table.is_pairing() ? pool_of(table.config()) : "", listing_of(table)};
}

Room::Room(TableService& service, std::string id)
    : service_(service), id_(std::move(id)), used_at_(service.now()) {}

void Room::adopt(TableKey key, Table table) {
  key_ = key;
  table_ = std::move(table);
  summary_ = summary_of(*table_, service_.config());
  must_load_ = false;
  service_.register_key(*this);
  if (!guarded("table", [this] { publish(true); })) recover();
  process();
}

void Room::handle_message(Connection& connection, ClientMessage message) {
  requests_.push_back({connection.shared_from_this(), std::move(message), {}, service_.now()});
  process();
}

void Room::disconnect(Connection& connection) {
  broadcaster_.remove(connection);
  used_at_ = service_.now();
  process();
}

void Room::close_connections() const {
  for (Connection* connection : broadcaster_.connections()) connection->close(CloseCode::busy);
}

void Room::send_updates(Connection& connection) const {
  if (connection.sender) broadcaster_.send_updates(connection, *table_);
}

void Room::read_record(Callback<SharedText> done) {
  used_at_ = service_.now();
  requests_.push_back({.record = std::move(done)});
  process();
}

void Room::on_deleted() {
  is_gone_ = true;
  process();
}

void Room::notify(std::optional<int> commit) {
  if (commit) {
    notified_commit_ = std::max(notified_commit_, *commit);
  } else {
    may_be_behind_ = true;
  }
  process();
}

bool Room::can_be_dropped(Moment now) const {
  const bool is_idle = !is_waiting_ && !bot_ticket_ && requests_.empty() && !has_connections();
  if (!is_idle || is_gone_) return is_idle;
  return now - used_at_ > linger_ms && action_at_ > now + linger_ms && !has_unwritten_watchers();
}

void Room::process() {
  while (!guarded("table", [this] { process_unguarded(); })) recover();
}

/// An exception may have left the table half changed.
void Room::recover() {
  must_load_ = true;
  bot_reply_.reset();
  if (!requests_.empty()) return finish_request(fail("internal_error"));
  retry_at_ = service_.now() + retry_ms * ++failures_;
}

void Room::process_unguarded() {
  while (!is_waiting_ && !service_.is_stopping()) {
    if (is_gone_) return fail_requests({"no_such_table"});
    if (requests_.empty() && service_.now() < retry_at_) return service_.schedule(*this, retry_at_);
    if (must_load_) return load();
    if (may_be_behind_ || notified_commit_ > table_->commits()) return catch_up();
    if (requests_.empty()) return run_due_work();
    handle_next_request();
  }
}

/// Nothing can be done for now, or ever. Whoever is waiting is told so.
void Room::fail_requests(const Error& error) {
  while (!requests_.empty()) finish_request(std::unexpected(error));
  retry_at_ = service_.now() + retry_ms;
  if (!is_gone_) return;
  for (Connection* connection : broadcaster_.connections()) {
    service_.refuse(*connection, error);
    connection->close(CloseCode::done);
  }
}

/// A client can know more than this node: it may have been at another one just before.
bool Room::must_catch_up_first(const QueuedRequest& request) const {
  if (request.has_caught_up || !service_.is_shared()) return false;
  if (const auto* move = std::get_if<message::Move>(&request.message))
    return move->seq > table_->seq();
  return !request.connection || std::holds_alternative<message::Join>(request.message);
}

void Room::handle_next_request() {
  const QueuedRequest& request = requests_.front();
  if (must_catch_up_first(request)) return catch_up();
  if (!request.connection) return finish_request({});

  const auto* join = std::get_if<message::Join>(&request.message);
  const std::optional<Sender> sender =
      join != nullptr ? sender_after(*join, *request.connection, table_->config())
                      : request.connection->sender;
  if (!sender) return finish_request(fail("not_joined"));

  if (is_for_rematch(request.message)) {
    const auto allowed =
        service_.quota().allow_table(table_->config().creator, steady_milliseconds());
    if (!allowed) return finish_request(allowed);
  }

  PendingCommit pending = begin_commit(request.received_at);
  // The one who is waiting may have been on a node that has gone.
  if (join != nullptr && table_->is_pairing()) update_presence(pending);
  const auto outcome = MessageHandler(pending, *sender, service_.config()).handle(request.message);
  if (pending.commit().events.empty()) return finish_request(outcome);
  // A game is never too fast, because each move waits for the one before.
  const bool is_move = std::holds_alternative<message::Move>(request.message);
  request.connection->rate_limiter.spend(steady_milliseconds(), service_.message_rate(),
                                         is_move ? -1 : cost_of_writing - 1);
  store_commit(pending, true);
}

void Room::finish_request(const Expected<void>& outcome) {
  const QueuedRequest request = std::move(requests_.front());
  requests_.pop_front();
  if (guarded("table", [&] { answer_request(request, outcome); })) return;
  guarded("table", [&] { answer_request(request, fail("internal_error")); });
}

void Room::answer_request(const QueuedRequest& request, const Expected<void>& outcome) {
  if (!request.connection) {
    if (!outcome) return request.record(failure(outcome));
    if (!records_) records_ = std::make_shared<RecordCache>(service_.worker(), service_.config());
    return records_->read(*table_, request.record,
                          [&service = service_, id = id_](Callback<SharedText> done) {
                            service.read_record(id, std::move(done));
                          });
  }
  Connection& connection = *request.connection;
  if (!connection.room) return;
  if (outcome) return answer(connection, request.message);

  const auto* move = std::get_if<message::Move>(&request.message);
  service_.refuse(connection, outcome.error(), table_ ? table_->config().header.game : "",
                  move != nullptr ? move->id : "");
  if (!connection.sender && std::holds_alternative<message::Join>(request.message)) {
    connection.close(is_gone_ ? CloseCode::done : CloseCode::busy);
  }
}

/// What the sender alone is told of a message that was not refused.
void Room::answer(Connection& connection, const ClientMessage& message) {
  if (const auto* join = std::get_if<message::Join>(&message))
    return accept_join(connection, *join);
  if (std::holds_alternative<message::Ping>(message))
    connection.send(pong_text(*table_, service_.now()));
  if (std::holds_alternative<message::Show>(message)) connection.send(position_text());
  if (const auto* move = std::get_if<message::Move>(&message);
      move != nullptr && connection.sent.seat) {
    const auto seq = table_->seq_of(*connection.sent.seat, move->id);
    if (seq && *seq <= connection.sent.seq) connection.send(entry_message_text(*table_, *seq));
  }
}

/// A crowd of watchers may all ask for the same position.
const std::string& Room::position_text() {
  if (position_commit_ != table_->commits()) {
    position_text_ = position_message_text(*table_);
    position_commit_ = table_->commits();
  }
  return position_text_;
}

void Room::accept_join(Connection& connection, const message::Join& join) {
  Sender sender = sender_after(join, connection, table_->config());
  const auto seat = table_->seat_of(sender.token);
  const int limit = service_.config().watchers;
  if (!seat && !sender.is_host && !connection.sender && broadcaster_.watchers() >= limit) {
    service_.refuse(connection, {"too_many_watchers", {{"limit", limit}}});
    return connection.close(CloseCode::busy);
  }
  // A socket that changes what it is makes the table write that down.
  if (connection.sender)
    connection.rate_limiter.spend(steady_milliseconds(), service_.message_rate(), cost_of_writing);
  const std::string_view token = keeps_seat(join, connection) ? std::string_view() : join.token;
  connection.send(joined_text(*table_, seat, token, sender.is_host, service_.now()));
  connection.sender = std::move(sender);
  connection.sent = {
      .seat = seat, .seq = std::min(join.since, table_->seq()), .version = 0, .chat_number = 0};
  broadcaster_.add(connection);
  publish();
}

int Room::watchers_to_write() const {
  return service_.heartbeat().has_other_nodes() ? broadcaster_.watchers() : 0;
}

bool Room::has_unwritten_watchers() const {
  return !must_load_ && table_->watchers_on(service_.heartbeat().node()) != watchers_to_write();
}

int Room::watchers_elsewhere() const {
  const Heartbeat& heartbeat = service_.heartbeat();
  int count = 0;
  for (const NodeWatchers& watchers : table_->watchers()) {
    if (watchers.node == heartbeat.node() || heartbeat.has_gone(watchers.node, watchers.at))
      continue;
    count += watchers.count;
  }
  return count;
}

PendingCommit Room::begin_commit(Moment moment) {
  return {*table_, moment, service_.heartbeat().node(), watchers_to_write()};
}

void Room::store_commit(const PendingCommit& pending, bool is_request) {
  table_->finish_commit(pending.commit());
  StoredCommit commit{{key_, table_->commits()}, commit_text(pending.commit())};
  if (TableSummary summary = summary_of(*table_, service_.config()); summary != summary_) {
    commit.summary = summary;
    summary_ = std::move(summary);
  }
  service_.quota().charge_commit(table_->config().creator, commit.text.size(),
                                 steady_milliseconds());
  const auto entries = std::ranges::count_if(pending.commit().events, &TableEvent::is_entry);
  const auto on_answer = [this, is_request, entries, was_open = is_open_,
                          began = steady_milliseconds()](const Expected<bool>& is_added) {
    on_commit_stored(is_added, is_request);
    if (!is_added.value_or(false)) return;
    service_.metrics().observe_commit(steady_milliseconds() - began);
    service_.metrics().entries += entries;
    if (was_open && !is_open_) {
      log_info(table_->phase() == Phase::over ? "game_over" : "table_expired",
               {{"table", logged_id(id_)}, {"entries", table_->seq()}});
    }
  };
  service_.store_worker().append(std::move(commit), awaited<bool>(on_answer));
}

void Room::on_commit_stored(const Expected<bool>& is_added, bool is_request) {
  if (!is_added) {
    // It may have been written all the same, in which case reading the table will show it.
    ++service_.metrics().storage_errors;
    must_load_ = true;
    retry_at_ = service_.now() + retry_ms;
    if (is_request) finish_request(failure(is_added));
  } else if (!*is_added) {
    ++service_.metrics().conflicts;
    must_load_ = true;
  } else {
    if (is_request) finish_request({});
    publish();
  }
}

void Room::publish(bool is_reloaded) {
  is_open_ = table_->is_open();
  if (is_reloaded) position_commit_.reset();
  if (is_reloaded && records_) records_->clear();
  broadcaster_.publish(*table_, service_.config(), service_.now(), watchers_elsewhere(),
                       is_reloaded);
}

}  // namespace ply::server
