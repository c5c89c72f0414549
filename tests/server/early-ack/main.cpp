// A server that acknowledges moves before it has committed them, to show that the fault test's
// checker can fail. It takes the same arguments as `plyboard serve --json --port P --db D`, and
// ignores the rest.

#include <cstdio>
#include <span>
#include <utility>

#include "apps/server/transport/server.hpp"
#include "engine/core/text.hpp"
#include "games/registry.hpp"

namespace ply::server {
namespace {

/// Reports a transaction as committed, but leaves it open until the next heartbeat. Only a
/// transaction that creates a table is committed at once.
class EarlyAckDatabase final : public Database {
 public:
  explicit EarlyAckDatabase(const std::string& file) : real_(open_database(parse_location(file))) {}

  const StoreInfo& info() const override { return real_->info(); }
  Dialect dialect() const override { return real_->dialect(); }
  SqlConnection& connection() override { return real_->connection(); }

  void write_without_sync(const std::function<void()>& work) override {
    commit();
    real_->write_without_sync(work);
  }

  void check() override {
    commit();
    real_->check();
  }

 private:
  void run_transaction(const std::function<void()>& work) override {
    if (!std::exchange(is_open_, true)) run("BEGIN IMMEDIATE");
    const Rows newest_before = newest_table();
    work();
    if (newest_table() != newest_before) commit();
  }

  Rows newest_table() { return run("SELECT max(key) FROM matches"); }

  void commit() {
    if (std::exchange(is_open_, false)) run("COMMIT");
  }

  std::unique_ptr<Database> real_;
  bool is_open_ = false;
};

int serve_with_early_acks(std::span<char*> words) {
  Config config{.bot_pause_ms = 0};
  for (std::size_t at = 0; at + 1 < words.size(); ++at) {
    const std::string_view flag = words[at];
    if (flag == "--port") config.port = parse_int(words[at + 1]).value_or(0);
    if (flag == "--db") config.database = words[at + 1];
  }
  const auto announce = [](const Addresses& addresses) {
    std::printf("{\"url\":\"%s\"}\n", addresses.own.c_str());
    std::fflush(stdout);
  };
  auto store = std::make_unique<Store>(std::make_unique<EarlyAckDatabase>(config.database));
  return serve(registered_games(), config, {}, std::move(store), announce) ? 0 : 2;
}

}  // namespace
}  // namespace ply::server

int main(int count, char** words) {
  return ply::server::serve_with_early_acks({words, static_cast<std::size_t>(count)});
}
