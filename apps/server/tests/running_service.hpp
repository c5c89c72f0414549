#pragma once

#include <gtest/gtest.h>

#include <boost/json/parse.hpp>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>

#include "apps/host/clock.hpp"
#include "apps/server/services/table_service.hpp"
#include "tests/support/scratch.hpp"

namespace ply::server {

/// A connection that keeps every message that it is sent.
class RecordingConnection final : public Connection {
 public:
  using Connection::Connection;

  void send(std::string text) override { received.push_back(boost::json::parse(text)); }
  bool can_send() const override { return true; }
  void close(CloseCode /*code*/) override {}

  /// The member `key` of each message of this type.
  std::vector<Json> members(std::string_view type, std::string_view key) const {
    std::vector<Json> found;
    for (const Json& message : received) {
      if (message.at("type").as_string() == type) found.push_back(message.at(key));
    }
    return found;
  }

  std::vector<Json> received;
};

/// A real `TableService`, with its threads and a SQLite file. The test's thread acts as the I/O
/// thread.
class RunningService final : public EventLoop {
 public:
  explicit RunningService(Games games) : games_(games) { restart(); }
  ~RunningService() override { shut_down(); }

  TableService& service() { return *service_; }

  void restart() {
    shut_down();
    service_.emplace(games_, config_, open_store(scratch_.path("plyboard.db")), *this);
    service_->wake();
  }

  std::string make_table(std::string_view request) {
    const Json json = boost::json::parse(request);
    TableConfig table_config = read_new_table(games_, json).value();
    table_config.made_at = service_->heartbeat().now();
    bool is_made = false;
    service_->creator().create(table_config,
                               [&](const Expected<bool>& made) { is_made = made.value(); });
    run_until([&] { return is_made; });
    return table_config.id;
  }

  RecordingConnection& join(const std::string& id,
                            std::string_view message = R"({"type":"join"})") {
    RecordingConnection& connection =
        *connections_.emplace_back(std::make_shared<RecordingConnection>(id));
    ask(connection, message);
    return connection;
  }

  /// Sends a message, and returns when it has been handled.
  void ask(RecordingConnection& connection, std::string_view message) {
    const std::size_t before = connection.received.size();
    service_->handle_message(connection, message);
    service_->handle_message(connection, R"({"type":"ping"})");
    run_until([&] {
      return std::ranges::any_of(
          std::span(connection.received).subspan(before),
          [](const Json& received) { return received.at("type") == "pong"; });
    });
  }

  /// Runs the event loop until the condition holds. Throws after five minutes.
  template <class Condition>
  void run_until(const Condition& is_met) {
    const double give_up_at_ms = steady_milliseconds() + 300'000;
    while (!is_met()) {
      if (steady_milliseconds() > give_up_at_ms) throw std::runtime_error("it never happened");
      if (steady_milliseconds() >= wake_at_ms_) service_->wake();
      std::unique_lock lock(mutex_);
      if (!posted_.wait_for(lock, std::chrono::milliseconds(2), [&] { return !work_.empty(); })) {
        continue;
      }
      const auto work = std::move(work_.front());
      work_.pop_front();
      lock.unlock();
      work();
    }
  }

  void post(std::function<void()> work) override {
    const std::scoped_lock lock(mutex_);
    work_.push_back(std::move(work));
    posted_.notify_one();
  }

  void wake_in(double milliseconds) override { wake_at_ms_ = steady_milliseconds() + milliseconds; }

 private:
  void shut_down() {
    service_.reset();
    connections_.clear();
    work_.clear();
  }

  Games games_;
  Config config_{.message_rate = 1'000'000, .bot_threads = 1, .bot_pause_ms = 0};
  testing::Scratch scratch_;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<std::function<void()>> work_;
  double wake_at_ms_ = 0;
  std::vector<std::shared_ptr<RecordingConnection>> connections_;
  std::optional<TableService> service_;
};

}  // namespace ply::server
