#include "apps/server/transport/server.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <chrono>
#include <csignal>
#include <optional>
#include <utility>

#include "apps/host/clock.hpp"
#include "apps/server/logging/guard.hpp"
#include "apps/server/logging/log.hpp"
#include "apps/server/net/machine.hpp"
#include "apps/server/transport/tcp_connection.hpp"

namespace ply::server {
namespace {

using namespace std::chrono_literals;
using Acceptor = asio::basic_socket_acceptor<tcp, asio::io_context::executor_type>;

constexpr auto pause_after_failed_accept = 100ms;
/// How many connections past the limit are accepted just to be sent `server_full`.
constexpr int refusals_at_once = 64;

Expected<Acceptor> listen_at(asio::io_context& context, const Config& config) {
  try {
    const auto found = tcp::resolver(context).resolve(config.host, std::to_string(config.port),
                                                      tcp::resolver::numeric_service);
    return Acceptor(context.get_executor(), found.begin()->endpoint());
  } catch (const boost::system::system_error& failed) {
    return fail(
        failed.code() == asio::error::address_in_use ? "port_taken" : "cannot_listen",
        {{"host", config.host}, {"port", config.port}, {"reason", failed.code().message()}});
  }
}

Addresses addresses_of(const tcp::endpoint& endpoint, const Config& config) {
  const auto url_at = [&](const std::string& host) {
    return "http://" + (host.contains(':') ? '[' + host + ']' : host) + ':' +
           std::to_string(endpoint.port()) + config.base_path + '/';
  };
  const auto address = endpoint.address();
  Addresses addresses{url_at(address.to_string()), config.public_url};
  if (address.is_unspecified()) addresses.own = url_at(address.is_v6() ? "::1" : "127.0.0.1");
  if (!addresses.shared.empty() || address.is_loopback()) return addresses;
  const auto host = address.is_unspecified() ? home_network_address() : address.to_string();
  if (host) addresses.shared = url_at(*host);
  return addresses;
}

/// The I/O thread: it accepts connections, and reads, handles and answers their messages. The
/// database and the bots have their own threads.
class Server final : public EventLoop {
 public:
  explicit Server(const Config& config) : config_(config), limiter_(config) {}

  // The event loop's handlers own the last connections. Those refer to the other members, so they
  // must be destroyed first.
  ~Server() override {
    service_.reset();
    io_.abandon_work();
  }

  Expected<void> run(Games games, EmbeddedFiles files, std::unique_ptr<Store> store,
                     const std::function<void(const Addresses&)>& on_listening) {
    auto acceptor = listen_at(io_, config_);
    if (!acceptor) return failure(acceptor);
    acceptor_ = std::move(*acceptor);
    const Addresses addresses = addresses_of(acceptor_.local_endpoint(), config_);
    const StoreInfo database = store->info();
    with_name_in_errors(database.name,
                        [&] { service_.emplace(games, config_, std::move(store), *this); });
    routes_.emplace(*service_, limiter_, files, addresses.shared);
    context_.emplace(ServerContext{config_, *service_, limiter_, *routes_});

    signals_.async_wait([this](const error_code& /*error*/, int /*signal*/) { stop(); });
    accept();
    check_timeouts();
    service_->wake();
    log_info("listening", {{"url", addresses.own},
                           {"database", database.name},
                           {"new_database", database.is_new},
                           {"node", service_->heartbeat().node()},
                           {"max_connections", max_connections_}});
    on_listening(addresses);
    // Each connection, table and bot has its own guard. This one catches any exception that they
    // miss.
    while (!guarded("loop", [this] { io_.run(); })) {
    }
    log_info("stopped");
    return {};
  }

  void post(std::function<void()> work) override { asio::post(io_, std::move(work)); }

  void wake_in(double milliseconds) override {
    service_timer_.expires_after(
        std::chrono::microseconds(static_cast<std::int64_t>(milliseconds * 1'000)));
    service_timer_.async_wait([this](const error_code& error) {
      if (!error) service_->wake();
    });
  }

 private:
  struct Context : asio::io_context {
    Context() : io_context(1) {}
    void abandon_work() { shutdown(); }
  };

  void accept() {
    acceptor_.async_accept([this](error_code error, TcpSocket socket) {
      if (!acceptor_.is_open()) return;
      if (error) {
        // The usual cause is a lack of file descriptors, which passes as connections close.
        accept_timer_.expires_after(pause_after_failed_accept);
        accept_timer_.async_wait([this](const error_code& /*error*/) { accept(); });
        return;
      }
      const auto excess = std::ssize(context_->connections) - max_connections_;
      if (excess < refusals_at_once) {
        error = socket.set_option(tcp::no_delay(true), error);
        guarded("request", [&] { serve_http(*context_, std::move(socket), excess >= 0); });
      }
      accept();
    });
  }

  void check_timeouts() {
    timeout_timer_.expires_after(1s);
    timeout_timer_.async_wait([this](const error_code& /*error*/) { check_timeouts(); });
    const double now_ms = steady_milliseconds();
    for (TcpConnection* connection : context_->connections) connection->check_timeouts(now_ms);
    limiter_.remove_idle();
    service_->metrics().connections = std::ssize(context_->connections);
    service_->metrics().sockets = context_->sockets;
  }

  /// A second signal ends the program at once.
  void stop() {
    log_info("stopping");
    signals_.clear();
    acceptor_.close();
    service_->stop([this] {
      for (TcpConnection* connection : context_->connections) connection->end();
      wait_for_connections_to_close(steady_milliseconds() + 1'000);
    });
  }

  void wait_for_connections_to_close(double until_ms) {
    if (context_->connections.empty() || steady_milliseconds() > until_ms) return io_.stop();
    accept_timer_.expires_after(10ms);
    accept_timer_.async_wait(
        [this, until_ms](const error_code& /*error*/) { wait_for_connections_to_close(until_ms); });
  }

  const Config& config_;
  const int max_connections_ = std::min(config_.connections, raise_open_file_limit());
  Context io_;
  Acceptor acceptor_{io_.get_executor()};
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  asio::steady_timer service_timer_{io_};
  asio::steady_timer timeout_timer_{io_};
  asio::steady_timer accept_timer_{io_};
  AddressLimiter limiter_;
  std::optional<TableService> service_;
  std::optional<Routes> routes_;
  std::optional<ServerContext> context_;
};

}  // namespace

Expected<void> serve(Games games, const Config& config, EmbeddedFiles files,
                     std::unique_ptr<Store> store,
                     const std::function<void(const Addresses&)>& on_listening) {
  // With these signals ignored, a closed log or a limit on file size only fails the one call.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return Server(config).run(games, files, std::move(store), on_listening);
}

}  // namespace ply::server
