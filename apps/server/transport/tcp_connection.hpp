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

// Only this folder includes Beast and Asio, which are slow to compile. It is compiled as one unit.

namespace ply::server {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

using TcpSocket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;
using HttpRequest = http::request<http::string_body>;

class TcpConnection;

/// The objects that all connections share.
struct ServerContext {
  const Config& config;
  TableService& service;
  AddressLimiter& limiter;
  Routes& routes;
  std::unordered_set<TcpConnection*> connections{};
  int sockets = 0;  ///< How many of the connections are WebSockets.
};

/// An HTTP or WebSocket connection. It has no timer of its own: the server calls `check_timeouts`
/// once a second.
class TcpConnection {
 public:
  explicit TcpConnection(ServerContext& context) : context_(context) {
    context_.connections.insert(this);
  }
  TcpConnection(const TcpConnection&) = delete;
  TcpConnection& operator=(const TcpConnection&) = delete;
  virtual ~TcpConnection() {
    context_.connections.erase(this);
    context_.limiter.leave(address_);
  }

  virtual void check_timeouts(double now_ms) = 0;
  /// Called when the server stops.
  virtual void end() = 0;

 protected:
  ServerContext& context() const { return context_; }

  /// Counts the connection against an address for as long as it lasts.
  Expected<void> count_against(const std::string& address) {
    if (address == address_) return {};
    if (const auto entered = context_.limiter.enter(address); !entered) return entered;
    context_.limiter.leave(std::exchange(address_, address));
    return {};
  }

 private:
  ServerContext& context_;
  std::string address_;
};

void serve_http(ServerContext& context, TcpSocket socket, bool is_one_too_many);

/// Accepts a request for an upgrade, and serves the WebSocket.
void serve_websocket(ServerContext& context, TcpSocket socket, const HttpRequest& request,
                     const std::string& table_id, const std::string& address);

}  // namespace ply::server
