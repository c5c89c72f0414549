#include "apps/server/services/broadcaster.hpp"

#include <algorithm>

#include "apps/server/table/server_messages.hpp"

namespace ply::server {

void Broadcaster::add(Connection& connection) {
  if (std::ranges::count(connections_, &connection) == 0) connections_.push_back(&connection);
}

void Broadcaster::remove(const Connection& connection) {
  std::erase(connections_, &connection);
}

bool Broadcaster::holds(const SeatState& state) const {
  return std::ranges::any_of(connections_, [&](const Connection* connection) {
    return connection->sender->token == state.token;
  });
}

bool Broadcaster::holds_host() const {
  return std::ranges::any_of(
      connections_, [](const Connection* connection) { return connection->sender->is_host; });
}

int Broadcaster::watchers() const {
  return static_cast<int>(std::ranges::count_if(
      connections_, [](const Connection* connection) { return !connection->sent.seat; }));
}

void Broadcaster::publish(const Table& table, const Config& config, Moment now,
                          int watchers_elsewhere, bool is_reloaded) {
  // The database has lost entries that were already sent. Clients find that out when they join
  // again.
  if (table.seq() < seq_) {
    for (Connection* connection : connections_) connection->close(CloseCode::restart);
  }
  seq_ = table.seq();
  chat_number_ = table.last_chat_number();
  is_chat_on_ = table.has_chat();
  const bool has_changed = is_reloaded || table.version() != table_version_;
  table_version_ = table.version();
  if (has_changed) update_roles(table, now);
  const int all_watchers = watchers() + watchers_elsewhere;
  for (CachedMessage& message : messages_) {
    message.is_stale |= has_changed || (message.role.seat && published_watchers_ != all_watchers);
  }
  published_watchers_ = all_watchers;

  for (Connection* connection : connections_) {
    update_message(connection->role(), table, config);
    if (auto& sent = connection->sent; sent.seat) {
      sent.chat_number = std::max(sent.chat_number, table.seats()[*sent.seat].chat_before);
    }
    send_updates(*connection, table);
  }
}

/// Sends `joined` again to a connection whose seat was given up on another socket or cleared by the
/// host.
void Broadcaster::update_roles(const Table& table, Moment now) const {
  for (Connection* connection : connections_) {
    const Role role = role_of(table, *connection->sender);
    connection->sent.is_freed = role.is_freed;
    if (role.seat == connection->sent.seat) continue;
    connection->sent.seat = role.seat;
    connection->sent.version = 0;
    connection->send(wire_text(joined_message(table, role.seat, "", role.is_host, now)));
  }
}

void Broadcaster::update_message(const Role& role, const Table& table, const Config& config) {
  auto message = std::ranges::find(messages_, role, &CachedMessage::role);
  if (message == messages_.end()) message = messages_.insert(message, {role, ""});
  if (!message->is_stale) return;
  const auto watchers = role.seat ? std::optional(published_watchers_) : std::nullopt;
  std::string text = wire_text(table_message(table, config, role, watchers));
  if (text != message->text) message->version = ++last_version_;
  message->text = std::move(text);
  message->is_stale = false;
}

void Broadcaster::send_updates(Connection& connection, const Table& table) const {
  auto& sent = connection.sent;
  while (sent.seq < seq_ && connection.can_send())
    connection.send(wire_text(entry_message(table, ++sent.seq)));
  if (sent.seq < seq_) return;
  const auto message = std::ranges::find(messages_, connection.role(), &CachedMessage::role);
  if (message != messages_.end() && sent.version != message->version && connection.can_send()) {
    sent.version = message->version;
    connection.send(message->text);
  }
  if (sent.seat && is_chat_on_) send_chat(connection, table);
}

void Broadcaster::send_chat(Connection& connection, const Table& table) const {
  int& sent = connection.sent.chat_number;
  if (sent == chat_number_) return;
  for (const ChatMessage& line : table.chat()) {
    if (line.number <= sent) continue;
    if (line.number > chat_number_ || !connection.can_send()) return;
    sent = line.number;
    connection.send(wire_text(line));
  }
}

}  // namespace ply::server
