#pragma once

#include <memory>
#include <optional>
#include <string>

#include "apps/server/base/rate_limiter.hpp"
#include "apps/server/table/message_handler.hpp"

namespace ply::server {

class Room;

/// The close codes of WebSocket.
enum class CloseCode : std::uint16_t {
  done = 1'000,
  refused = 1'008,
  too_large = 1'009,
  failed = 1'011,
  restart = 1'012,
  busy = 1'013
};

/// Someone on a socket, apart from how the bytes travel.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  explicit Connection(std::string wanted_id) : table_id(std::move(wanted_id)) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() = default;

  // None of these calls back into the hall before it returns.
  virtual void send(std::string text) = 0;
  /// Whether little is waiting to go out. Once that is so again, the hall hears of it.
  virtual bool can_send() const = 0;
  /// After what has been sent.
  virtual void close(CloseCode code) = 0;

  const std::string table_id;
  RateLimiter rate_limiter;
  int messages_dropped = 0;    ///< In a row, for coming too fast.
  std::shared_ptr<Room> room;  ///< From its first `join` until it has gone.

  /// Nothing until its `join` is answered.
  std::optional<Sender> sender;

  /// How much it has been told. Whatever it lacks is sent as fast as it reads.
  struct {
    std::optional<Seat> seat;
    int seq = 0;
    int version = 0;
    int chat_number = 0;
  } sent;
};

}  // namespace ply::server
