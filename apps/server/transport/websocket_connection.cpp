#include <array>
#include <boost/beast/websocket/stream.hpp>
#include <list>
#include <utility>

#include "apps/host/clock.hpp"
#include "apps/server/base/secrets.hpp"
#include "apps/server/logging/guard.hpp"
#include "apps/server/transport/tcp_connection.hpp"

namespace ply::server {
namespace {

namespace websocket = boost::beast::websocket;

/// While this much is waiting to be sent, `Broadcaster` holds back whatever it can send later.
constexpr std::size_t soft_backlog_bytes = 8'192;
/// The kernel's buffer is kept small, so that a stalled reader cannot hold megabytes there.
constexpr int kernel_buffer_bytes = 32'768;
constexpr double time_to_close_ms = 2'000;

class WebSocketConnection final : public TcpConnection, public Connection {
 public:
  WebSocketConnection(ServerContext& context, TcpSocket socket, std::string id)
      : TcpConnection(context), Connection(std::move(id)), stream_(std::move(socket)) {
    ++context.sockets;
  }
  ~WebSocketConnection() override { --context().sockets; }

  void begin(const HttpRequest& request, const std::string& address) {
    error_code error;
    error =
        stream_.next_layer().set_option(tcp::socket::send_buffer_size(kernel_buffer_bytes), error);
    stream_.auto_fragment(false);
    stream_.read_message_max(0);
    stream_.control_callback([this](websocket::frame_type /*kind*/,
                                    boost::beast::string_view /*payload*/) { mark_active(); });
    stream_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      response.set(http::field::server, "Plyboard");
      response.set(http::field::date, http_date());
    }));
    mark_active();
    stream_.async_accept(request, [self = shared(), address](const error_code& failure) {
      if (!failure) self->admit(address);
    });
  }

  void send(std::string text) override {
    if (close_code_ || is_dropped_) return;
    backlog_bytes_ += text.size();
    outbox_.push_back(std::move(text));
    if (outbox_.size() == 1) return write_next();
    if (std::cmp_greater(backlog_bytes_, context().config.backlog_bytes)) drop_slow_reader();
  }

  bool can_send() const override {
    return !close_code_ && !is_dropped_ && backlog_bytes_ < soft_backlog_bytes;
  }

  void close(CloseCode code) override {
    if (close_code_ || is_dropped_) return;
    close_code_ = code;
    closed_at_ms_ = steady_milliseconds();
    if (outbox_.empty()) write_next();
  }

  void check_timeouts(double now_ms) override {
    const double timeout_ms = context().config.silence_seconds * 1'000.0;
    if (is_dropped_) return;
    if (close_code_) {
      if (now_ms - closed_at_ms_ > time_to_close_ms) drop();
    } else if (!outbox_.empty() && now_ms - writing_since_ms_ > timeout_ms) {
      drop_slow_reader();
    } else if (now_ms - received_at_ms_ > timeout_ms) {
      drop();
    } else if (now_ms - received_at_ms_ > timeout_ms / 2 && !was_pinged_ && is_accepted_) {
      ping();
    }
  }

  void end() override { is_accepted_ ? close(CloseCode::restart) : drop(); }

 private:
  std::shared_ptr<WebSocketConnection> shared() {
    return std::static_pointer_cast<WebSocketConnection>(shared_from_this());
  }

  template <class Work>
  void close_if_throws(const Work& work) {
    if (!guarded("socket", work)) close(CloseCode::failed);
  }

  /// A browser hides why a handshake was refused, so the handshake is accepted and the refusal is
  /// sent as a message.
  void admit(const std::string& address) {
    is_accepted_ = true;
    auto admitted = context().limiter.allow_socket(address);
    if (admitted) admitted = count_against(address);
    if (admitted && !is_table_id(table_id)) admitted = fail("no_such_table");
    if (!admitted) {
      refuse(context().service.metrics(), admitted.error());
      close(admitted.error().code == "no_such_table" ? CloseCode::done : CloseCode::busy);
    }
    read();
  }

  void mark_active() {
    received_at_ms_ = steady_milliseconds();
    was_pinged_ = false;
  }

  void ping() {
    was_pinged_ = true;
    if (std::exchange(is_pinging_, true)) return;
    stream_.async_ping(
        {}, [self = shared()](const error_code& /*error*/) { self->is_pinging_ = false; });
  }

  void read() {
    stream_.async_read_some(
        asio::buffer(piece_), [self = shared()](const error_code& error, std::size_t bytes) {
          if (error) return self->disconnect();
          self->close_if_throws([&] { self->on_read({self->piece_.data(), bytes}); });
          self->read();
        });
  }

  void on_read(std::string_view piece) {
    if (close_code_) return;
    mark_active();
    TableService& service = context().service;
    const int limit = context().config.message_bytes;
    if (std::cmp_greater(unfinished_.size() + piece.size(), limit)) {
      refuse(service.metrics(), {"message_too_large", {{"limit", limit}}});
      return close(CloseCode::too_large);
    }
    if (!stream_.is_message_done()) {
      unfinished_ += piece;
    } else if (!stream_.got_text()) {
      unfinished_.clear();
      service.handle_message(*this, "");
    } else if (unfinished_.empty()) {
      service.handle_message(*this, piece);
    } else {
      service.handle_message(*this, std::exchange(unfinished_, {}).append(piece));
    }
  }

  void write_next() {
    if (!outbox_.empty()) {
      writing_since_ms_ = steady_milliseconds();
      stream_.async_write(asio::buffer(outbox_.front()),
                          [self = shared()](const error_code& error, std::size_t /*bytes*/) {
                            error ? self->drop() : self->on_written();
                          });
    } else if (close_code_) {
      stream_.async_close(static_cast<std::uint16_t>(*close_code_),
                          [self = shared()](const error_code& /*error*/) { self->drop(); });
    }
  }

  void on_written() {
    backlog_bytes_ -= outbox_.front().size();
    outbox_.pop_front();
    const bool is_drained = outbox_.empty();
    write_next();
    if (is_drained && can_send()) close_if_throws([this] { TableService::on_drained(*this); });
  }

  void drop_slow_reader() {
    ++context().service.metrics().slow_readers;
    drop();
  }

  /// Closes the socket at once. The pending read then fails, and calls `disconnect`.
  void drop() {
    is_dropped_ = true;
    error_code error;
    error = stream_.next_layer().close(error);
  }

  void disconnect() {
    if (!close_code_) drop();
    TableService::disconnect(*this);
  }

  websocket::stream<TcpSocket, /*deflateSupported=*/false> stream_;
  std::array<char, 256> piece_{};
  std::string unfinished_;
  std::list<std::string> outbox_;
  std::size_t backlog_bytes_ = 0;
  double received_at_ms_ = 0;
  double writing_since_ms_ = 0;
  double closed_at_ms_ = 0;
  std::optional<CloseCode> close_code_;
  bool is_accepted_ = false;
  bool is_dropped_ = false;
  bool was_pinged_ = false;
  bool is_pinging_ = false;
};

}  // namespace

void serve_websocket(ServerContext& context, TcpSocket socket, const HttpRequest& request,
                     const std::string& table_id, const std::string& address) {
  std::make_shared<WebSocketConnection>(context, std::move(socket), table_id)
      ->begin(request, address);
}

}  // namespace ply::server
