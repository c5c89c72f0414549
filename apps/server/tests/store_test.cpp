// The same tests run on SQLite and on PostgreSQL.

#include <gmock/gmock.h>
#include <unistd.h>

#include <array>
#include <future>
#include <istream>
#include <thread>

#include "apps/host/child_process.hpp"
#include "apps/host/clock.hpp"
#include "apps/server/services/store_worker.hpp"
#include "apps/server/store/postgres_connection.hpp"
#include "apps/server/store/sqlite_connection.hpp"
#include "apps/server/store/store.hpp"
#include "tests/support/scratch.hpp"

namespace ply::server {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// Runs tests/support/postgres.sh, and returns the first line that it prints.
std::string postgres_script(const std::vector<std::string>& arguments) {
  const std::string script = PLYBOARD_SOURCE_DIR "/tests/support/postgres.sh";
  auto process =
      ChildProcess::start({.path = script, .arguments = arguments, .errors_path = {}}).value();
  std::string line;
  std::getline(process.output(), line);
  if (process.wait() == 0) return line;
  std::getline(process.errors(), line);
  throw std::runtime_error(script + ' ' + arguments.front() + " failed: " + line);
}

std::string new_postgres_database() {
  static const std::string folder = postgres_script({"make", std::to_string(getpid())});
  static const std::string address = postgres_script({"start", folder});
  static int count = 0;
  const std::string name = "test_" + std::to_string(++count);
  postgres_script({"sql", folder, "CREATE DATABASE " + name});
  return address + '/' + name;
}

StoredTable table_named(const std::string& id, const TableSummary& summary = {}) {
  return {0, id, "", summary, {"config of " + id}};
}

class AnyStore : public ::testing::TestWithParam<std::string> {
 protected:
  static bool is_postgres() { return GetParam() == "postgres"; }

  TableKey add_table(const StoredTable& table) const {
    return store->tables.create({&table, 1}).front().value();
  }

  static bool add_commit(Store& to, const StoredCommit& commit) {
    return to.tables.append({&commit, 1}).front();
  }

  std::unique_ptr<SqlConnection> connect() const {
    if (is_postgres())
      return std::make_unique<PostgresConnection>(location, PostgresConnection::Mode::read_write);
    return std::make_unique<SqliteConnection>(location, SqliteConnection::Mode::read_write);
  }

  void migrate_to(const std::vector<const char*>& later) const {
    const auto connection = connect();
    connection->exclusive_transaction([&] { migrate(*connection, later); });
  }

  static std::vector<const char*> scripts() {
    const auto released = is_postgres() ? postgres_migrations() : sqlite_migrations();
    return {released.begin(), released.end()};
  }

  testing::Scratch scratch;
  std::string location = is_postgres() ? new_postgres_database() : scratch.path("plyboard.db");
  std::unique_ptr<Store> store = open_store(location);
};

TEST_P(AnyStore, KeepsCommitsInOrderAndUnchanged) {
  const TableKey key = add_table(table_named("a"));
  const std::string odd = R"('); DROP TABLE pages; -- "\u0000" $1 ♞)";
  ASSERT_TRUE(add_commit(*store, {{key, 1}, odd}));
  ASSERT_TRUE(add_commit(*store, {{key, 2}, "second"}));
  EXPECT_THAT(open_store(location)->tables.load("a")->commits,
              ElementsAre("config of a", odd, "second"));
  EXPECT_EQ(store->tables.load("b"), std::nullopt);

  const std::array known{CommitId{key, 1}, CommitId{add_table(table_named("b")), 0}};
  const auto later = store->tables.commits_after(known);
  ASSERT_EQ(later.size(), 1U);
  EXPECT_EQ(later[0].id, (CommitId{key, 2}));
  EXPECT_EQ(later[0].text, "second");
}

TEST_P(AnyStore, ACommitThatLosesARaceChangesNothingAndDoesNotFailItsBatch) {
  const TableKey key = add_table(table_named("a"));
  add_commit(*open_store(location), {{key, 1}, "first"});
  const std::array commits{StoredCommit{{key, 1}, "late", TableSummary{.is_open = false}},
                           StoredCommit{{add_table(table_named("b")), 1}, "other"}};
  EXPECT_EQ(store->tables.append(commits), (std::vector{false, true}));
  EXPECT_EQ(store->tables.load("a")->commits.back(), "first");
  EXPECT_TRUE(store->tables.load("a")->summary.is_open);
}

TEST_P(AnyStore, ExactlyOneRacingNodeWinsEachCommitNumber) {
  const TableKey key = add_table(table_named("a"));
  constexpr int commit_count = 40;
  const auto race = [&] {
    const auto own = open_store(location);
    int won = 0;
    for (int number = 1; number <= commit_count; ++number)
      won += add_commit(*own, {{key, number}, "p"}) ? 1 : 0;
    return won;
  };
  auto rival = std::async(std::launch::async, race);
  const int won = race();
  EXPECT_EQ(won + rival.get(), commit_count);
}

TEST_P(AnyStore, AnIdOrAPoolIsHeldByOneTable) {
  const TableKey key = add_table(table_named("a", {.pool = "chess"}));
  const std::array more{table_named("a"), table_named("b", {.pool = "chess"}), table_named("c")};
  EXPECT_THAT(store->tables.create(more),
              ElementsAre(std::nullopt, std::nullopt, ::testing::Gt(key)));
  EXPECT_EQ(store->tables.waiting_in("chess"), "a");
  add_commit(*store, {{key, 1}, "started", TableSummary{}});
  EXPECT_EQ(store->tables.waiting_in("chess"), std::nullopt);
}

TEST_P(AnyStore, FindsTablesByTheirSummary) {
  add_table({0, "abc1", "school", {.due = 30, .listing = "older"}, {"config"}});
  const TableKey key =
      add_table({0, "abd2", "school", {.due = 10, .listing = "newer"}, {"config"}});
  EXPECT_THAT(store->tables.due_by(30, 9), ElementsAre("abd2", "abc1"));
  EXPECT_THAT(store->tables.due_by(29, 9), ElementsAre("abd2"));
  EXPECT_THAT(store->tables.listings(9), ElementsAre("newer", "older"));
  EXPECT_EQ(store->tables.open_starting_with("abd"), "abd2");
  EXPECT_EQ(store->tables.open_tables_of("school"), 2);

  add_commit(*store, {{key, 1}, "over", TableSummary{.is_open = false, .due = 99}});
  EXPECT_THAT(store->tables.due_by(29, 9), IsEmpty());
  EXPECT_THAT(store->tables.listings(9), ElementsAre("older"));
  EXPECT_EQ(store->tables.open_starting_with("abd"), std::nullopt);
  EXPECT_EQ(store->tables.open_tables_of("school"), 1);
  connect()->run("UPDATE matches SET made_at = made_at - 25 * 3600 * 1000");
  EXPECT_EQ(store->tables.open_tables_of("school"), 0);
}

TEST_P(AnyStore, ARemovedTableTakesNoMoreCommits) {
  const TableKey key = add_table(table_named("a"));
  store->tables.remove(key);
  EXPECT_NE(add_table(table_named("b")), key);
  EXPECT_FALSE(add_commit(*store, {{key, 1}, "late"}));
  EXPECT_EQ(store->tables.load("a"), std::nullopt);
}

TEST_P(AnyStore, TheClockCountsAGapBetweenBeatsButNotAnOutage) {
  const auto beat_after = [&](std::int64_t gap_ms) {
    const auto other_node = open_store(location);
    connect()->run("UPDATE clock SET beat_at = now_ms() - $1", {gap_ms});
    return other_node->beat(1, false).now;
  };
  const Moment start = store->beat(1, true).now;
  EXPECT_EQ(beat_after(outage_ms + 1), start);
  EXPECT_GE(beat_after(beat_ms), start + beat_ms);
}

TEST_P(AnyStore, AJumpOfTheSystemsClockDoesNotMoveTheClock) {
  const auto database = connect();
  for (const std::int64_t jump_ms : {1'800, 300, 3'600'000, -300, -3'600'000}) {
    const double began_ms = steady_milliseconds();
    const Moment before = store->beat(1, true).now;
    database->run("UPDATE clock SET beat_at = beat_at - $1", {jump_ms});
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    const Moment passed = store->beat(1, false).now - before;
    const double really_passed_ms = steady_milliseconds() - began_ms;
    // If the machine stalled for this long, the gap rightly counted as an outage.
    if (really_passed_ms >= outage_ms) continue;
    EXPECT_LE(passed, really_passed_ms + max_slew_ms + 2) << jump_ms;
    EXPECT_GE(passed, 100 - max_slew_ms) << jump_ms;
  }
}

TEST_P(AnyStore, ANodeIsLiveUntilItIsRemovedOrItsHeartbeatsStop) {
  store->beat(1, true);
  store->beat(2, true);
  EXPECT_THAT(store->beat(3, true).nodes, ElementsAre(1, 2, 3));
  store->nodes.remove(1);
  connect()->run("UPDATE clock SET moment = moment + $1", {std::int64_t{node_lifetime_ms} + 1});
  EXPECT_THAT(store->beat(2, false).nodes, ElementsAre(2));
}

TEST_P(AnyStore, AMigrationRunsOnceAndAnOlderProgramThenRefuses) {
  add_table(table_named("a"));
  auto later = scripts();
  later.push_back("ALTER TABLE matches ADD COLUMN colour TEXT DEFAULT 'red'");
  migrate_to(later);
  migrate_to(later);
  EXPECT_EQ(connect()->run("SELECT id, colour FROM matches"), (Rows{{"a", "red"}}));
  EXPECT_THAT([&] { open_store(location); },
              ::testing::ThrowsMessage<StoreError>(::testing::HasSubstr("newer version")));
}

TEST_P(AnyStore, AMigrationThatFailsLeavesTheSchemaAsItWas) {
  auto later = scripts();
  later.push_back("DROP TABLE pages; SELECT nothing FROM nowhere");
  EXPECT_THROW(migrate_to(later), StoreError);
  add_table(table_named("a"));
  EXPECT_EQ(open_store(location)->tables.load("a")->commits.size(), 1U);
}

TEST_P(AnyStore, CommitsAreSynced) {
  store->beat(1, true);
  add_table(table_named("a"));
  store->check();
  EXPECT_EQ(store->database->run(is_postgres() ? "SHOW synchronous_commit" : "PRAGMA synchronous"),
            (Rows{{is_postgres() ? "on" : "2"}}));
}

TEST_P(AnyStore, RepositoriesCanShareATransaction) {
  const TableKey key = add_table(table_named("a"));
  const auto write_both = [&] {
    EXPECT_TRUE(add_commit(*store, {{key, 1}, "move"}));
    store->nodes.beat(7, true);
  };
  const auto other = connect();
  const auto rows_seen_by_others = [&] {
    return other->run("SELECT seq FROM pages WHERE seq > 0 UNION ALL SELECT node FROM nodes")
        .size();
  };
  const auto write_both_and_fail = [&] {
    write_both();
    store->database->run("SELECT nothing FROM nowhere");
  };
  EXPECT_THROW(store->database->transaction(write_both_and_fail), StoreError);
  EXPECT_EQ(rows_seen_by_others(), 0U);

  store->database->transaction([&] {
    write_both();
    EXPECT_EQ(rows_seen_by_others(), 0U);
  });
  EXPECT_EQ(rows_seen_by_others(), 2U);
}

TEST_P(AnyStore, TablesAreKeptByTheWallClock) {
  constexpr std::int64_t hour_ms = 3'600'000;
  const auto pass_hours = [&](std::int64_t hours) {
    connect()->run("UPDATE matches SET made_at = made_at - $1, ended_at = ended_at - $1",
                   {hours * hour_ms});
    connect()->run("UPDATE pages SET written_at = written_at - $1", {hours * hour_ms});
  };
  const Retention retention{.finished_ms = 3 * hour_ms, .unfinished_ms = 5 * hour_ms};
  const TableKey finished = add_table(table_named("finished"));
  const TableKey played = add_table(table_named("played"));
  add_table(table_named("abandoned"));
  add_commit(*store, {{finished, 1}, "over", TableSummary{.is_open = false}});
  pass_hours(2);
  EXPECT_THAT(store->remove_older_than(retention), IsEmpty());

  // A commit after the end of the game does not postpone the deletion.
  add_commit(*store, {{finished, 2}, "rematch", TableSummary{.is_open = false, .due = 1}});
  add_commit(*store, {{played, 1}, "move"});
  pass_hours(2);
  EXPECT_THAT(store->remove_older_than(retention), ElementsAre("finished"));
  pass_hours(2);
  EXPECT_THAT(store->remove_older_than(retention), ElementsAre("abandoned"));
  EXPECT_EQ(connect()->run("SELECT page FROM pages ORDER BY seq"),
            (Rows{{"config of played"}, {"move"}}));
}

TEST(PostgresStore, AJumpOfTheSystemsClockDeletesNoUnfinishedTable) {
  const auto store = open_store(new_postgres_database());
  const Retention retention{.finished_ms = 3'600'000, .unfinished_ms = 3'600'000};
  store->tables.create(std::array{table_named("playing")});
  EXPECT_THAT(store->remove_older_than(retention), IsEmpty());
  store->database->connection().run_script(
      R"(CREATE OR REPLACE FUNCTION now_ms() RETURNS BIGINT LANGUAGE sql
      AS 'SELECT (extract(epoch FROM clock_timestamp()) * 1000)::BIGINT + 7200000')");
  EXPECT_THAT(store->remove_older_than(retention), IsEmpty());
}

TEST_P(AnyStore, TheCheckLeavesNothingBehindAndFailsIfNoCommitCanBeStored) {
  store->check();
  EXPECT_EQ(connect()->run("SELECT key FROM matches UNION SELECT key FROM pages"), Rows{});
  connect()->run_script("ALTER TABLE pages RENAME COLUMN page TO other");
  EXPECT_THROW(store->check(), StoreError);
  connect()->run_script("ALTER TABLE pages RENAME COLUMN other TO page");
  EXPECT_NO_THROW(store->check());
}

/// Runs what is posted at once, on the thread that posts it.
class ImmediateLoop final : public EventLoop {
 public:
  void post(std::function<void()> work) override { work(); }
  void wake_in(double /*milliseconds*/) override {}
};

TEST_P(AnyStore, AWriteThatIsRefusedDoesNotFailTheRestOfItsBatch) {
  connect()->run_script(is_postgres()
                            ? "ALTER TABLE pages ADD CHECK (page NOT LIKE '%bad')"
                            : R"(CREATE TRIGGER no BEFORE INSERT ON pages WHEN new.page LIKE '%bad'
                         BEGIN SELECT raise(ABORT, 'no'); END)");
  const std::vector<std::string> texts{"a", "bad", "c", "d", "e bad", "f", "g"};
  std::vector<TableKey> keys;
  keys.reserve(texts.size());
  while (keys.size() < texts.size())
    keys.push_back(add_table(table_named(std::to_string(keys.size()))));

  ImmediateLoop loop;
  std::promise<void> is_busy;
  std::promise<void> all_asked;
  std::promise<void> all_answered;
  std::string appended;
  std::string created;
  StoreWorker store_worker(std::move(store), loop);
  // While the worker is busy, all further requests gather into one batch.
  store_worker.ask<bool>(
      [&](Store& /*store*/) {
        is_busy.set_value();
        all_asked.get_future().wait();
        return true;
      },
      [](const Expected<bool>& /*done*/) {});
  is_busy.get_future().wait();
  for (std::size_t index = 0; index < texts.size(); ++index) {
    store_worker.append({{keys[index], 1}, texts[index]}, [&](const Expected<bool>& added) {
      appended += added.value_or(false) ? '+' : '-';
    });
    store_worker.create(
        table_named(texts[index]),
        [&](const Expected<std::optional<TableKey>>& key) { created += key && *key ? '+' : '-'; });
  }
  store_worker.ask<bool>([](Store& /*store*/) { return true; },
                         [&](const Expected<bool>& /*done*/) { all_answered.set_value(); });
  all_asked.set_value();
  all_answered.get_future().wait();
  EXPECT_EQ(appended, "+-++-++");
  EXPECT_EQ(created, "+-++-++");
  EXPECT_FALSE(store_worker.has_failed_lately());
}

INSTANTIATE_TEST_SUITE_P(Both, AnyStore, ::testing::Values("sqlite", "postgres"),
                         [](const auto& named) { return named.param; });

TEST(PostgresStore, NotifiesOfCommitsByOtherNodesOnly) {
  const std::string location = new_postgres_database();
  std::promise<void> listening;
  std::promise<std::vector<CommitId>> notified;
  const auto own = open_store(location);
  ASSERT_TRUE(own->tables.listen([&](const std::vector<CommitId>& written) {
    written.empty() ? listening.set_value() : notified.set_value(written);
  }));
  listening.get_future().wait();
  const std::array tables{table_named("a")};
  const TableKey key = own->tables.create(tables).front().value();
  own->tables.append(std::array{StoredCommit{{key, 1}, "own"}});
  open_store(location)->tables.append(std::array{StoredCommit{{key, 2}, "another's"}});
  EXPECT_THAT(notified.get_future().get(), ElementsAre(CommitId{key, 2}));
}

}  // namespace
}  // namespace ply::server
