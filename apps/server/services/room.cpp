// How a room handles requests and stores commits.

#include "apps/server/services/room.hpp"

#include <algorithm>

#include "apps/host/clock.hpp"
#include "apps/server/logging/log.hpp"
#include "apps/server/table/server_messages.hpp"

namespace ply::server {
namespace {

constexpr Moment retry_ms = 500;
/// A room stays in memory this long after its last use, because a socket often follows an HTTP
/// request.
constexpr Moment linger_ms = 5'000;
/// A message that writes to the disk counts as this many against the rate limit, unless it is a
/// move.
constexpr double cost_of_writing = 5;

/// True if a seated socket joins again with no token. It then keeps its seat, and takes no second
/// one.
bool keeps_seat(const JoinRequest& join, const Connection& connection) {
  return connection.sent.seat && join.is_token_new && !join.watch;
}

Sender sender_after(const JoinRequest& join, const Connection& connection,
                    const TableConfig& table_config) {
  Sender sender = keeps_seat(join, connection) ? *connection.sender : sender_of(join, table_config);
  sender.has_joined = connection.sender.has_value();
  return sender;
}

bool is_entry(const TableEvent& event) {
  return std::holds_alternative<EntryAdded>(event) ||
         std::holds_alternative<DefaultMoveAdded>(event);
}

bool is_for_rematch(const ClientMessage& message) {
  if (const auto* accept = std::get_if<AcceptRequest>(&message)) {
    return leads_to_new_table(accept->kind);
  }
  const auto* offer = std::get_if<OfferRequest>(&message);
  return offer != nullptr && leads_to_new_table(offer->kind);
}

}  // namespace

Room::Room(const RoomContext& context, std::string id)
    : context_(context), id_(std::move(id)), used_at_(now()) {}

void Room::adopt(TableKey key, Table table) {
  key_ = key;
  table_ = std::move(table);
  summary_ = summary_of(*table_, context_.config);
  must_load_ = false;
  context_.subscriptions.subscribe(key_, *this);
  if (!guarded("table", [this] { publish(true); })) recover();
  process();
}

void Room::detach() {
  context_.scheduler.cancel(*this);
  context_.subscriptions.unsubscribe(key_);
}

void Room::handle_message(Connection& connection, ClientMessage message) {
  requests_.push_back({connection.shared_from_this(), std::move(message), {}, now()});
  process();
}

void Room::disconnect(Connection& connection) {
  broadcaster_.remove(connection);
  used_at_ = now();
  process();
}

void Room::close_connections() const {
  for (Connection* connection : broadcaster_.connections()) connection->close(CloseCode::busy);
}

void Room::send_updates(Connection& connection) const {
  if (connection.sender) broadcaster_.send_updates(connection, *table_);
}

void Room::read_table(Callback<const Table*> done) {
  used_at_ = now();
  requests_.push_back({.reader = std::move(done)});
  process();
}

void Room::read_record(Callback<SharedText> done) {
  read_table([this, done = std::move(done)](const Expected<const Table*>& table) {
    if (!table) return done(failure(table));
    if (!records_) records_ = std::make_shared<RecordCache>(context_.worker, context_.config);
    records_->read(**table, done, [self = shared_from_this()](Callback<SharedText> again) {
      self->read_record(std::move(again));
    });
  });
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
  const bool is_idle = !is_waiting_ && !bot_ticket_ && requests_.empty() && !has_connections() &&
                       !(records_ && records_->is_writing());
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
  retry_at_ = now() + retry_ms * ++failures_;
}

void Room::process_unguarded() {
  while (!is_waiting_ && !context_.scheduler.is_stopped()) {
    if (is_gone_) return fail_requests({"no_such_table"});
    if (requests_.empty() && now() < retry_at_)
      return context_.scheduler.schedule(*this, retry_at_);
    if (must_load_) return load();
    if (may_be_behind_ || notified_commit_ > table_->commits()) return catch_up();
    if (requests_.empty()) return run_due_work();
    handle_next_request();
  }
}

/// Refuses all queued requests. If the table has been deleted, it also closes the connections.
void Room::fail_requests(const Error& error) {
  while (!requests_.empty()) finish_request(std::unexpected(error));
  retry_at_ = now() + retry_ms;
  if (!is_gone_) return;
  for (Connection* connection : broadcaster_.connections()) {
    connection->refuse(context_.metrics, error);
    connection->close(CloseCode::done);
  }
}

/// A client may know more than this node does, if it has just been connected to another.
bool Room::must_catch_up_first(const QueuedRequest& request) const {
  if (request.has_caught_up || !context_.subscriptions.may_others_write()) return false;
  if (const auto* move = std::get_if<MoveRequest>(&request.message))
    return move->seq > table_->seq();
  if (const auto* accept = std::get_if<AcceptRequest>(&request.message))
    return accept->offer > table_->offer(accept->kind).id;
  if (const auto* decline = std::get_if<DeclineRequest>(&request.message))
    return decline->offer.value_or(0) > table_->offer(decline->kind).id;
  return !request.connection || std::holds_alternative<JoinRequest>(request.message);
}

void Room::handle_next_request() {
  const QueuedRequest& request = requests_.front();
  if (must_catch_up_first(request)) return catch_up();
  if (!request.connection) return finish_request({});

  const auto* join = std::get_if<JoinRequest>(&request.message);
  const std::optional<Sender> sender =
      join != nullptr ? sender_after(*join, *request.connection, table_->config())
                      : request.connection->sender;
  if (!sender) return finish_request(fail("not_joined"));

  if (is_for_rematch(request.message)) {
    const auto allowed =
        context_.quota.allow_table(table_->config().creator, steady_milliseconds());
    if (!allowed) return finish_request(allowed);
  }

  PendingCommit pending = begin_commit(request.received_at);
  // The person who is waiting for a quick match may have been on a node that has died.
  if (join != nullptr && table_->is_pairing()) update_presence(pending);
  const auto outcome = MessageHandler(pending, *sender, context_.config).handle(request.message);
  if (pending.commit().events.empty()) return finish_request(outcome);
  // A move's cost against the rate limit is refunded. Moves cannot come too fast, because each has
  // to wait for the previous one.
  const bool is_move = std::holds_alternative<MoveRequest>(request.message);
  request.connection->rate_limiter.spend(steady_milliseconds(), message_rate(context_.config),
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
    if (!outcome) return request.reader(failure(outcome));
    return request.reader(&*table_);
  }
  Connection& connection = *request.connection;
  if (!connection.room) return;
  if (outcome) return answer(connection, request.message);

  const auto* move = std::get_if<MoveRequest>(&request.message);
  const auto* offer = std::get_if<OfferRequest>(&request.message);
  const AnyGame* game = table_ ? &table_->match().game() : nullptr;
  // The options of an offered game are refused in that game's words.
  if (table_ && offer != nullptr) game = find_game(table_->games(), offer->game).value_or(game);
  connection.refuse(context_.metrics, outcome.error(), game, move != nullptr ? move->id_text : "");
  if (!connection.sender && std::holds_alternative<JoinRequest>(request.message)) {
    connection.close(is_gone_ ? CloseCode::done : CloseCode::busy);
  }
}

/// Sends the reply that only the sender of an accepted message gets.
void Room::answer(Connection& connection, const ClientMessage& message) {
  if (const auto* join = std::get_if<JoinRequest>(&message)) return accept_join(connection, *join);
  if (std::holds_alternative<PingRequest>(message))
    connection.send(wire_text(pong_message(*table_, now())));
  if (std::holds_alternative<ShowRequest>(message)) connection.send(position_text());
  if (const auto* move = std::get_if<MoveRequest>(&message);
      move != nullptr && connection.sent.seat) {
    const auto seq = table_->seq_of(*connection.sent.seat, move->id_text);
    if (seq && *seq <= connection.sent.seq)
      connection.send(wire_text(entry_message(*table_, *seq)));
  }
}

/// The text is cached, because many watchers may ask for the same position.
const std::string& Room::position_text() {
  if (position_commit_ != table_->commits()) {
    position_text_ = wire_text(position_message(*table_));
    position_commit_ = table_->commits();
  }
  return position_text_;
}

void Room::accept_join(Connection& connection, const JoinRequest& join) {
  Sender sender = sender_after(join, connection, table_->config());
  const Role role = role_of(*table_, sender);
  const auto seat = role.seat;
  const int limit = context_.config.watchers;
  if (!seat && !sender.is_host && !connection.sender && broadcaster_.watchers() >= limit) {
    connection.refuse(context_.metrics, {"too_many_watchers", {{"limit", limit}}});
    return connection.close(CloseCode::busy);
  }
  // Joining again may change the seat's presence, which is a write.
  if (connection.sender)
    connection.rate_limiter.spend(steady_milliseconds(), message_rate(context_.config),
                                  cost_of_writing);
  const std::string_view token = keeps_seat(join, connection) ? std::string_view() : join.token;
  connection.send(wire_text(joined_message(*table_, seat, token, sender.is_host, now())));
  connection.sender = std::move(sender);
  connection.sent = {.seat = seat,
                     .is_freed = role.is_freed,
                     .seq = std::min(join.since, table_->seq()),
                     .version = 0,
                     .chat_number = 0};
  broadcaster_.add(connection);
  publish();
}

int Room::watchers_to_write() const {
  return context_.heartbeat.has_other_nodes() ? broadcaster_.watchers() : 0;
}

bool Room::has_unwritten_watchers() const {
  return !must_load_ && table_->watchers_on(context_.heartbeat.node()) != watchers_to_write();
}

int Room::watchers_elsewhere() const {
  const Heartbeat& heartbeat = context_.heartbeat;
  int count = 0;
  for (const NodeWatchers& watchers : table_->watchers()) {
    if (watchers.node == heartbeat.node() || heartbeat.has_gone(watchers.node, watchers.at))
      continue;
    count += watchers.count;
  }
  return count;
}

PendingCommit Room::begin_commit(Moment moment) {
  return {*table_, moment, context_.heartbeat.node(), watchers_to_write()};
}

void Room::store_commit(const PendingCommit& pending, bool is_request) {
  table_->finish_commit(pending.commit());
  StoredCommit commit{{key_, table_->commits()}, commit_text(pending.commit())};
  if (TableSummary summary = summary_of(*table_, context_.config); summary != summary_) {
    commit.summary = summary;
    summary_ = std::move(summary);
  }
  context_.quota.charge_commit(table_->config().creator, commit.text.size(), steady_milliseconds());
  const auto entries = std::ranges::count_if(pending.commit().events, is_entry);
  const auto on_answer = [this, is_request, entries, was_open = is_open_,
                          began = steady_milliseconds()](const Expected<bool>& is_added) {
    on_commit_stored(is_added, is_request);
    if (!is_added.value_or(false)) return;
    context_.metrics.observe_commit(steady_milliseconds() - began);
    context_.metrics.entries += entries;
    if (was_open && !is_open_) {
      log_info(table_->phase() == Phase::over ? "game_over" : "table_expired",
               {{"table", logged_id(id_)}, {"entries", table_->seq()}});
    }
  };
  context_.store_worker.append(std::move(commit), awaited<bool>(on_answer));
}

void Room::on_commit_stored(const Expected<bool>& is_added, bool is_request) {
  if (!is_added) {
    // The commit may have been stored despite the error. Reloading the table will show whether it
    // was.
    ++context_.metrics.storage_errors;
    must_load_ = true;
    retry_at_ = now() + retry_ms;
    if (is_request) finish_request(failure(is_added));
  } else if (!*is_added) {
    ++context_.metrics.conflicts;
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
  broadcaster_.publish(*table_, context_.config, now(), watchers_elsewhere(), is_reloaded);
}

}  // namespace ply::server
