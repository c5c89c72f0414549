#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include <memory>
#include <string>
#include <unordered_set>
#include <utility>

#include "apps/server/net/routes.hpp"

// Only this folder includes Beast and Asio, which are slow to compile. It is one unit.

namespace ply::server {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

using TcpSocket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;
using HttpRequest = http::request<http::string_body>;

class Connection;

/// What all connections share.
struct Switchboard {
  const Config& config;
  Hall& hall;
  Gate& gate;
  Routes& routes;
  std::unordered_set<Connection*> connections{};
  int sockets = 0;  ///< How many of those are WebSockets.
};

/// A connection, of either kind. It has no timer: the server looks in on each once a second.
class Connection {
 public:
  explicit Connection(Switchboard& board) : board_(board) { board_.connections.insert(this); }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() {
    board_.connections.erase(this);
    board_.gate.leave(address_);
  }

  virtual void look_in(double now_ms) = 0;
  /// The server is stopping.
  virtual void end() = 0;

 protected:
  Switchboard& board() const { return board_; }

  /// Counts the connection against an address for as long as it lasts.
  Expected<void> count_against(const std::string& address) {
    if (address == address_) return {};
    if (const auto entered = board_.gate.enter(address); !entered) return entered;
    board_.gate.leave(std::exchange(address_, address));
    return {};
  }

 private:
  Switchboard& board_;
  std::string address_;
};

void converse_in_http(Switchboard& board, TcpSocket socket, bool is_one_too_many);

/// Answers a request for a WebSocket, and goes on as that.
void converse_in_websocket(Switchboard& board, TcpSocket socket, const HttpRequest& request,
                           const std::string& table_id, const std::string& address);

}  // namespace ply::server
