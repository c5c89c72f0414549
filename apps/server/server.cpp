// The only file that includes Beast and Asio, which are slow to compile.

#include "apps/server/server.hpp"

#include <array>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <chrono>
#include <csignal>
#include <utility>

#include "apps/server/site.hpp"

namespace ply::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::beast::tcp_stream;
using boost::system::error_code;
using namespace std::chrono_literals;

using HttpRequest = http::request<http::string_body>;
using HttpResponse = http::response<http::span_body<const char>>;

/// How long a client has to send a whole request, or to take the next part of a reply.
constexpr auto patience = 30s;
constexpr auto time_to_hang_up = 2s;
constexpr auto pause_after_failed_accept = 100ms;
constexpr std::uint32_t max_header_bytes = 32U << 10U;
constexpr std::uint64_t max_body_bytes = 64U << 10U;

auto noting(error_code& error) {
  return asio::redirect_error(asio::use_awaitable, error);
}

HttpResponse response_of(const Reply& reply) {
  HttpResponse response;
  response.result(reply.status);
  for (const auto& [name, value] : reply.headers) response.set(name, value);
  response.set("X-Content-Type-Options", "nosniff");
  if (response.result() != http::status::not_modified) response.content_length(reply.body.size());
  response.body() = {reply.body.data(), reply.body.size()};
  return response;
}

HttpResponse respond(EmbeddedFiles files, const HttpRequest& request) {
  HttpResponse response = response_of(
      answer(files, {request.method_string(), request.target(),
                     request[http::field::accept_encoding], request[http::field::if_none_match]}));
  response.version(request.version());
  response.keep_alive(request.keep_alive());
  if (request.method() == http::verb::head) response.body() = {};
  return response;
}

/// Whether a read failed because of what the client sent, and not because it went away.
bool is_bad_request(const error_code& error) {
  return error.category() == make_error_code(http::error::bad_method).category() &&
         error != http::error::end_of_stream;
}

HttpResponse refuse(const error_code& error) {
  Reply reply = plain_reply(400, "The request is malformed.\n");
  if (error == http::error::header_limit) reply = plain_reply(431, "The headers are too large.\n");
  if (error == http::error::body_limit) reply = plain_reply(413, "The body is too large.\n");
  HttpResponse response = response_of(reply);
  response.keep_alive(false);
  return response;
}

/// Closing with input unread would reset the connection, and the client might lose the last reply.
asio::awaitable<void> hang_up(tcp_stream& stream) {
  error_code error;
  error = stream.socket().shutdown(tcp::socket::shutdown_send, error);
  stream.expires_after(time_to_hang_up);
  std::array<char, 4096> unwanted{};
  while (!error) co_await stream.async_read_some(asio::buffer(unwanted), noting(error));
}

asio::awaitable<void> converse(tcp_stream stream, EmbeddedFiles files) {
  boost::beast::flat_buffer buffer;
  for (bool is_open = true; is_open;) {
    http::request_parser<http::string_body> parser;
    parser.header_limit(max_header_bytes);
    parser.body_limit(max_body_bytes);
    error_code error;
    stream.expires_after(patience);
    co_await http::async_read(stream, buffer, parser, noting(error));
    if (error && !is_bad_request(error)) co_return;

    HttpResponse response = error ? refuse(error) : respond(files, parser.get());
    is_open = response.keep_alive();
    http::response_serializer<HttpResponse::body_type> serializer(response);
    while (!serializer.is_done()) {
      stream.expires_after(patience);
      co_await http::async_write_some(stream, serializer, noting(error));
      if (error) co_return;
    }
  }
  co_await hang_up(stream);
}

asio::awaitable<void> accept_all(tcp::acceptor& acceptor, EmbeddedFiles files) {
  const auto executor = acceptor.get_executor();
  asio::steady_timer pause(executor);
  while (true) {
    error_code error;
    tcp::socket socket(executor);
    co_await acceptor.async_accept(socket, noting(error));
    if (error) {
      // The usual cause is a lack of file descriptors, which passes as connections close.
      pause.expires_after(pause_after_failed_accept);
      co_await pause.async_wait(noting(error));
      continue;
    }
    error = socket.set_option(tcp::no_delay(true), error);
    asio::co_spawn(executor, converse(tcp_stream(std::move(socket)), files), asio::detached);
  }
}

Expected<tcp::acceptor> listen_at(asio::io_context& context, const Address& address) {
  try {
    const auto found = tcp::resolver(context).resolve(address.host, std::to_string(address.port),
                                                      tcp::resolver::numeric_service);
    return tcp::acceptor(context, found.begin()->endpoint());
  } catch (const boost::system::system_error& failed) {
    return fail(
        failed.code() == asio::error::address_in_use ? "port_taken" : "cannot_listen",
        {{"host", address.host}, {"port", address.port}, {"reason", failed.code().message()}});
  }
}

std::string url_of(const tcp::endpoint& endpoint) {
  const std::string host = endpoint.address().to_string();
  return "http://" + (endpoint.address().is_v6() ? "[" + host + "]" : host) + ":" +
         std::to_string(endpoint.port()) + "/";
}

}  // namespace

Expected<void> serve(const Address& address, EmbeddedFiles files,
                     const std::function<void(const std::string& url)>& on_listening) {
  asio::io_context context(1);
  auto acceptor = listen_at(context, address);
  if (!acceptor) return failure(acceptor);

  asio::signal_set signals(context, SIGINT, SIGTERM);
  signals.async_wait([&](const error_code& /*error*/, int /*signal*/) { context.stop(); });
  asio::co_spawn(context, accept_all(*acceptor, files), asio::detached);
  on_listening(url_of(acceptor->local_endpoint()));
  context.run();
  return {};
}

}  // namespace ply::server
