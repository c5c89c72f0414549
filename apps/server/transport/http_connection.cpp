#include <algorithm>
#include <array>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <optional>
#include <utility>

#include "apps/host/clock.hpp"
#include "apps/server/logging/guard.hpp"
#include "apps/server/transport/tcp_connection.hpp"

namespace ply::server {
namespace {

constexpr double time_to_shut_down_ms = 2'000;
constexpr std::uint32_t max_header_bytes = 32U << 10U;
/// Room for an option that is a document.
constexpr std::uint64_t max_body_bytes = 128U << 10U;

/// True if a read failed because of what the client sent, and not because the client went away.
bool is_bad_request(const error_code& error) {
  return error.category() == make_error_code(http::error::bad_method).category() &&
         error != http::error::end_of_stream;
}

Reply bad_request_reply(const error_code& error) {
  if (error == http::error::header_limit) return plain_reply(431, "The headers are too large.\n");
  if (error == http::error::body_limit)
    return plain_reply(413, "The body is larger than 128 kB.\n");
  return plain_reply(400, "The request is malformed.\n");
}

constexpr std::string_view continue_reply = "HTTP/1.1 100 Continue\r\n\r\n";

/// True for a header that only a proxy adds.
bool is_proxy_header(const HttpRequest::value_type& header) {
  constexpr std::string_view family = "X-Forwarded-";
  constexpr auto others = std::to_array<std::string_view>(
      {"Forwarded", "Via", "X-Real-IP", "X-Client-IP", "True-Client-IP", "CF-Connecting-IP"});
  const std::string_view name = header.name_string();
  const auto is_name = [&](std::string_view other) { return boost::beast::iequals(name, other); };
  return boost::beast::iequals(name.substr(0, family.size()), family) ||
         std::ranges::any_of(others, is_name);
}

/// Joins all the lines of a header, because a proxy may add a line of its own or extend the
/// client's.
std::string joined_lines(const HttpRequest& request, std::string_view name) {
  std::string values;
  for (auto [line, end] = request.equal_range(name); line != end; ++line) {
    values.append(line->value()).append(",");
  }
  return values;
}

RequestOrigin origin_of(const HttpRequest& request, std::string_view peer) {
  RequestOrigin origin{peer, request[http::field::host]};
  origin.has_proxy_header = std::any_of(request.begin(), request.end(), is_proxy_header);
  if (!origin.has_proxy_header) return origin;
  std::string& hops = origin.forwarded_for;
  hops = joined_lines(request, "X-Forwarded-For");
  if (hops.empty()) hops = hops_in_forwarded(joined_lines(request, "Forwarded"));
  if (hops.empty()) hops = joined_lines(request, "X-Real-IP");
  return origin;
}

class HttpConnection final : public TcpConnection,
                             public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(ServerContext& context, TcpSocket socket)
      : TcpConnection(context), socket_(std::move(socket)) {}

  void begin(bool is_one_too_many) {
    error_code error;
    peer_ = socket_.remote_endpoint(error).address().to_string();
    if (error) return;
    Expected<void> admitted;
    if (is_one_too_many) {
      admitted = fail("server_full");
    } else if (!context().limiter.is_proxy(peer_)) {
      admitted = count_against(context().limiter.address_of(peer_, ""));
    }
    if (admitted) return read();
    write(context().routes.refusal(admitted.error()), /*is_last=*/true);
  }

  void check_timeouts(double now_ms) override {
    if (now_ms > deadline_ms_) drop();
  }

  void end() override {
    if (!is_answering_) drop();
  }

 private:
  using Body = http::span_body<const char>;

  void drop() {
    error_code error;
    error = socket_.close(error);
  }

  /// Gives the client the silence timeout to send a whole request, or to read the next part of a
  /// reply.
  void reset_deadline() {
    deadline_ms_ = steady_milliseconds() + context().config.silence_seconds * 1'000.0;
  }

  void read() {
    serializer_.reset();
    reply_ = {};
    parser_.emplace();
    parser_->header_limit(max_header_bytes);
    parser_->body_limit(max_body_bytes);
    is_answering_ = false;
    reset_deadline();
    http::async_read_header(
        socket_, buffer_, *parser_,
        [self = shared_from_this()](const error_code& error, std::size_t /*bytes*/) {
          error || self->parser_->is_done() ? self->on_read(error) : self->send_continue();
        });
  }

  /// A client that sends `Expect: 100-continue` holds its body back until it is asked for it.
  void send_continue() {
    const HttpRequest& request = parser_->get();
    if (request.version() < 11 ||
        !boost::beast::iequals(request[http::field::expect], "100-continue")) {
      return read_body();
    }
    asio::async_write(socket_, asio::buffer(continue_reply),
                      [self = shared_from_this()](const error_code& error, std::size_t /*bytes*/) {
                        if (!error) self->read_body();
                      });
  }

  void read_body() {
    http::async_read(socket_, buffer_, *parser_,
                     [self = shared_from_this()](const error_code& error, std::size_t /*bytes*/) {
                       self->on_read(error);
                     });
  }

  void on_read(const error_code& error) {
    if (error) {
      if (is_bad_request(error)) write(bad_request_reply(error), /*is_last=*/true);
    } else if (!guarded("request", [this] { route(parser_->get()); })) {
      write(context().routes.refusal({"internal_error"}), /*is_last=*/true);
    }
  }

  void route(const HttpRequest& request) {
    is_answering_ = true;
    auto path = path_of(request.target());
    if (!path) return write(plain_reply(400, "The address is malformed.\n"), !request.keep_alive());
    if (const std::string& base = context().config.base_path; !base.empty()) {
      if (*path == base) return write({308, {{"Location", base + '/'}}}, !request.keep_alive());
      if (path->starts_with(base + '/')) path->erase(0, base.size());
    }
    const RequestOrigin origin = origin_of(request, peer_);
    context().limiter.check_proxy(origin);
    std::string address = context().limiter.address_of(peer_, origin.forwarded_for);
    const auto table_id = table_of_socket(*path);
    if (table_id && boost::beast::websocket::is_upgrade(request)) {
      std::ignore = count_against("");
      return serve_websocket(context(), std::move(socket_), request, *table_id, address);
    }
    context().routes.answer(
        {request.method_string(), std::move(*path), request[http::field::accept_encoding],
         request[http::field::if_none_match], request.body(), std::move(address),
         context().limiter.may_read_metrics(origin)},
        [self = shared_from_this(), is_last = !request.keep_alive()](Reply reply) {
          self->write(std::move(reply), is_last);
        });
  }

  void write(Reply reply, bool is_last) {
    // A request whose handler threw has been answered already.
    if (serializer_) return;
    reply_ = std::move(reply);
    response_ = {};
    response_.result(reply_.status);
    for (const auto& [name, value] : reply_.headers) response_.set(name, value);
    response_.set(http::field::date, http_date());
    response_.set("X-Content-Type-Options", "nosniff");
    const std::string_view body = reply_.body();
    if (response_.result() != http::status::not_modified) response_.content_length(body.size());

    const bool has_request = parser_ && parser_->is_done();
    if (has_request) response_.version(parser_->get().version());
    if (!has_request || parser_->get().method() != http::verb::head) {
      response_.body() = {body.data(), body.size()};
    }
    response_.keep_alive(!is_last && !context().service.is_stopping());
    serializer_.emplace(response_);
    write_more();
  }

  void write_more() {
    reset_deadline();
    http::async_write_some(
        socket_, *serializer_,
        [self = shared_from_this()](const error_code& error, std::size_t /*bytes*/) {
          if (error) return;
          if (!self->serializer_->is_done()) return self->write_more();
          self->response_.keep_alive() ? self->read() : self->shut_down();
        });
  }

  /// Closing with input unread would reset the connection, and the client might lose the last
  /// reply.
  void shut_down() {
    error_code error;
    error = socket_.shutdown(tcp::socket::shutdown_send, error);
    deadline_ms_ = steady_milliseconds() + time_to_shut_down_ms;
    discard_input();
  }

  void discard_input() {
    buffer_.clear();
    socket_.async_read_some(
        buffer_.prepare(4'096),
        [self = shared_from_this()](const error_code& error, std::size_t /*bytes*/) {
          if (!error) self->discard_input();
        });
  }

  TcpSocket socket_;
  std::string peer_;
  double deadline_ms_ = 0;
  bool is_answering_ = false;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  Reply reply_;
  http::response<Body> response_;
  std::optional<http::response_serializer<Body>> serializer_;  ///< Once a reply has begun.
};

}  // namespace

void serve_http(ServerContext& context, TcpSocket socket, bool is_one_too_many) {
  std::make_shared<HttpConnection>(context, std::move(socket))->begin(is_one_too_many);
}

}  // namespace ply::server
