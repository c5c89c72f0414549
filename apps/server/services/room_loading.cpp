// How a room loads its table, and what it does with a damaged one.

#include <array>
#include <span>

#include "apps/server/logging/log.hpp"
#include "apps/server/services/room.hpp"

namespace ply::server {
namespace {

/// A longer log is replayed on the background worker.
constexpr std::size_t most_bytes_replayed_at_once = 16'384;
constexpr Moment retry_damaged_ms = 60'000;

bool is_long_log(std::span<const std::string> commits) {
  std::size_t bytes = 0;
  for (const std::string& commit : commits) {
    bytes += commit.size();
    if (bytes > most_bytes_replayed_at_once) return true;
  }
  return false;
}

/// Any thread may call it.
Expected<Table> replay_log(Games games, const Config& config, const StoredTable& stored) {
  try {
    Table table = Table::open(games, parse_table_config(stored.commits.at(0))).value();
    for (const std::string& commit : std::span(stored.commits).subspan(1)) {
      table.replay(parse_commit(commit));
    }
    // If this throws, the table counts as damaged, since it could never expire.
    next_action(table, config);
    return table;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    log_error("damaged_table", {{"table", logged_id(stored.id)}, {"reason", error.what()}});
    return fail("damaged_table");
  }
}

}  // namespace

void Room::load() {
  for (QueuedRequest& request : requests_) request.has_caught_up = true;
  may_be_behind_ = false;
  using Stored = std::optional<StoredTable>;
  context_.store_worker.ask<Stored>([id = id_](Store& store) { return store.tables.load(id); },
                                    awaited<Stored>([this](Expected<Stored> stored) {
                                      if (stored) return on_loaded(std::move(*stored));
                                      fail_requests(stored.error());
                                    }));
}

void Room::on_loaded(std::optional<StoredTable> stored) {
  if (!stored) {
    is_gone_ = true;
    return;
  }
  key_ = stored->key;
  summary_ = stored->summary;
  notified_commit_ = 0;
  // The room has missed any notification that came before it subscribed.
  may_be_behind_ |=
      context_.subscriptions.subscribe(key_, *this) && context_.subscriptions.may_others_write();
  if (!is_long_log(stored->commits)) {
    return on_replayed(replay_log(context_.games, context_.config, *stored));
  }
  context_.worker.run<Table>(
      [games = context_.games, &config = context_.config, log = std::move(*stored)] {
        return replay_log(games, config, log);
      },
      awaited<Table>([this](Expected<Table> table) { on_replayed(std::move(table)); }));
}

void Room::on_replayed(Expected<Table> table) {
  if (!table) {
    fail_requests(table.error());
    if (table.error().code == "damaged_table") close_damaged();
    return;
  }
  table_ = std::move(*table);
  must_load_ = false;
  publish(true);
}

/// A damaged table counts as ended from when it is found. It leaves the public list, stops counting
/// against limits, and is deleted as any ended table is. If it is repaired before that,
/// `run_due_work` opens it again.
void Room::close_damaged() {
  const Moment now = context_.heartbeat.now();
  retry_at_ = now + retry_damaged_ms;
  action_at_ = never;
  if (!summary_.is_open) {
    if (summary_.due <= now) discard();
    return;
  }
  // A table's summary can be changed only together with a commit, so this appends an empty one.
  const TableSummary closed{.is_open = false,
                            .due = now + context_.config.keep_seconds * Moment{1'000}};
  const auto close = [key = key_, closed,
                      text = commit_text({now, context_.heartbeat.node()})](Store& store) {
    const auto commits = store.tables.commits_after(std::array{CommitId{key, 0}});
    const int last = commits.empty() ? 0 : commits.back().id.number;
    return static_cast<bool>(
        store.tables.append(std::array{StoredCommit{{key, last + 1}, text, closed}}).front());
  };
  context_.store_worker.ask<bool>(close, awaited<bool>([this](const Expected<bool>& is_closed) {
                                    if (!is_closed) fail_requests(is_closed.error());
                                  }));
}

void Room::catch_up() {
  for (QueuedRequest& request : requests_) request.has_caught_up = true;
  may_be_behind_ = false;
  notified_commit_ = 0;
  using Commits = std::vector<std::string>;
  context_.store_worker.read_after(
      {key_, table_->commits()},
      awaited<Commits>([this](const Expected<Commits>& commits) { on_caught_up(commits); }));
}

void Room::on_caught_up(const Expected<std::vector<std::string>>& commits) {
  may_be_behind_ |= !commits;
  if (!commits) return fail_requests(commits.error());
  if (commits->empty()) return;
  if (is_long_log(*commits)) {
    must_load_ = true;
    return;
  }
  try {
    for (const std::string& commit : *commits) table_->replay(parse_commit(commit));
  } catch (const std::exception&) {
    // Loading the whole table will report the damage.
    must_load_ = true;
    return;
  }
  summary_ = summary_of(*table_, context_.config);
  publish();
}

}  // namespace ply::server
