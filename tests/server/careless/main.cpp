// A server that breaks commit-before-announce on purpose, to show that the fault test's checker can
// fail. It takes the same words as `plyboard serve --json --port P --db D`, and ignores the rest.

#include <cstdio>
#include <span>
#include <utility>

#include "apps/server/transport/server.hpp"
#include "engine/core/text.hpp"

namespace ply::server {
namespace {

/// Says that pages are stored, and stores them at the next beat.
class CarelessStore final : public Store {
 public:
  explicit CarelessStore(const std::string& place) : real_(open_store(place)) {}

  std::vector<bool> append(std::span<const StoredPage> pages) override {
    put_off_.emplace_back(pages.begin(), pages.end());
    std::vector<bool> added(pages.size(), true);
    return added;
  }

  ClusterStatus beat(NodeId node, bool is_after_break) override {
    for (const auto& pages : std::exchange(put_off_, {})) real_->append(pages);
    return real_->beat(node, is_after_break);
  }

  const StoreInfo& info() const override { return real_->info(); }
  void check() override { real_->check(); }
  std::vector<std::string> remove_older_than(const Retention& retention) override {
    return real_->remove_older_than(retention);
  }
  void retire(NodeId node) override { real_->retire(node); }
  std::vector<std::optional<Key>> create(std::span<const StoredTable> tables) override {
    return real_->create(tables);
  }
  void remove(Key key) override { real_->remove(key); }
  std::optional<StoredTable> load(std::string_view id) override { return real_->load(id); }
  std::vector<StoredPage> pages_after(std::span<const Bookmark> bookmarks) override {
    return real_->pages_after(bookmarks);
  }
  std::vector<std::string> due_by(Moment moment, int limit) override {
    return real_->due_by(moment, limit);
  }
  std::optional<std::string> waiting_in(std::string_view pool) override {
    return real_->waiting_in(pool);
  }
  std::optional<std::string> open_starting_with(std::string_view start) override {
    return real_->open_starting_with(start);
  }
  std::vector<std::string> listings(int limit) override { return real_->listings(limit); }
  int open_tables_of(std::string_view creator) override { return real_->open_tables_of(creator); }
  bool listen(HintListener listener) override { return real_->listen(std::move(listener)); }

 private:
  std::unique_ptr<Store> real_;
  std::vector<std::vector<StoredPage>> put_off_;
};

int serve_carelessly(std::span<char*> words) {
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
  return serve(config, {}, std::make_unique<CarelessStore>(config.database), announce) ? 0 : 2;
}

}  // namespace
}  // namespace ply::server

int main(int count, char** words) {
  return ply::server::serve_carelessly({words, static_cast<std::size_t>(count)});
}
