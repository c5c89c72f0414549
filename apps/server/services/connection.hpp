#pragma once

#include <memory>
#include <optional>
#include <string>

#include "apps/server/base/rate_limiter.hpp"
#include "apps/server/services/metrics.hpp"
#include "apps/server/table/message_handler.hpp"
#include "apps/server/table/server_messages.hpp"

namespace ply::server {

class Room;

/// The WebSocket close codes that the server uses.
enum class CloseCode : std::uint16_t {
  done = 1'000,
  refused = 1'008,
  too_large = 1'009,
  failed = 1'011,
  restart = 1'012,
  busy = 1'013
};

/// The limit on one socket's messages. A burst may be four seconds' worth.
inline RateLimiter::Rate message_rate(const Config& config) {
  return {static_cast<double>(config.message_rate), config.message_rate * 4.0};
}

/// A client's socket to one table. transport/ implements it.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  explicit Connection(std::string wanted_id) : table_id(std::move(wanted_id)) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() = default;

  // None of these three calls back into a service before it returns.
  virtual void send(std::string text) = 0;
  /// False while much is waiting to be sent. `TableService::on_drained` is called when that ends.
  virtual bool can_send() const = 0;
  /// Closes the socket after the messages that are waiting have been sent.
  virtual void close(CloseCode code) = 0;

  /// Sends an error and counts it. See `error_text` for the last two arguments.
  void refuse(Metrics& metrics, const Error& error, const AnyGame* game = nullptr,
              std::string_view id_text = {}) {
    ++metrics.refusals[error.code];
    send(error_text(error, game, id_text));
  }

  const std::string table_id;
  RateLimiter rate_limiter;
  int messages_dropped = 0;    ///< Rises with each message that came too fast, and falls otherwise.
  std::shared_ptr<Room> room;  ///< Set from the first `join` until the socket closes.

  /// Set once the `join` has been accepted.
  std::optional<Sender> sender;

  /// How much of the table the client has been sent. The rest is sent as fast as the client reads.
  struct {
    std::optional<Seat> seat;
    bool is_freed = false;
    int seq = 0;
    int version = 0;
    int chat_number = 0;
  } sent;

  /// The role as of the last state that was published. The `join` must have been accepted.
  Role role() const { return {sent.seat, sender->is_host, sent.is_freed}; }
};

}  // namespace ply::server
