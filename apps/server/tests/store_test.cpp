// One suite for both databases.

#include <gmock/gmock.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <future>
#include <thread>

#include "apps/host/clock.hpp"
#include "apps/server/services/store_worker.hpp"
#include "apps/server/store/database.hpp"
#include "apps/server/store/postgres_link.hpp"
#include "apps/server/store/sqlite_link.hpp"
#include "tests/support/scratch.hpp"

namespace ply::server {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// The first line that the script prints.
std::string postgres_script(const std::string& arguments) {
  const std::string command = "'" PLYBOARD_SOURCE_DIR "/tests/support/postgres.sh' " + arguments;
  // NOLINTNEXTLINE(bugprone-command-processor): the words are the test's own.
  std::FILE* output = popen(command.c_str(), "r");
  std::array<char, 256> line{};
  const bool has_line = std::fgets(line.data(), line.size(), output) != nullptr;
  if (pclose(output) != 0) throw std::runtime_error("failed: " + command);
  return has_line ? std::string(line.data(), std::strcspn(line.data(), "\n")) : "";
}

std::string new_postgres_database() {
  static const std::string folder = postgres_script("make " + std::to_string(getpid()));
  static const std::string address = postgres_script("start " + folder);
  static int count = 0;
  const std::string name = "test_" + std::to_string(++count);
  postgres_script("sql " + folder + " 'CREATE DATABASE " + name + "'");
  return address + '/' + name;
}

StoredTable table_named(const std::string& id, const Standing& standing = {}) {
  return {0, id, "", standing, {"charter of " + id}};
}

class AnyStore : public ::testing::TestWithParam<std::string> {
 protected:
  static bool is_postgres() { return GetParam() == "postgres"; }

  Key made(const StoredTable& table) const { return store->create({&table, 1}).front().value(); }

  static bool add(Store& to, const StoredPage& page) { return to.append({&page, 1}).front(); }

  std::unique_ptr<Sql> connected() const {
    if (is_postgres()) return std::make_unique<PostgresLink>(place, PostgresLink::Mode::read_write);
    return std::make_unique<SqliteLink>(place, SqliteLink::Mode::read_write);
  }

  void migrate_to(const std::vector<const char*>& later) const {
    const auto link = connected();
    link->exclusively([&] { migrate(*link, later); });
  }

  static std::vector<const char*> scripts() {
    const auto released = is_postgres() ? postgres_migrations() : sqlite_migrations();
    return {released.begin(), released.end()};
  }

  testing::Scratch scratch;
  std::string place = is_postgres() ? new_postgres_database() : scratch.path("plyboard.db");
  std::unique_ptr<Store> store = open_store(place);
};

TEST_P(AnyStore, KeepsPagesInOrderAndAsTheyAre) {
  const Key key = made(table_named("a"));
  const std::string odd = R"('); DROP TABLE pages; -- "\u0000" $1 ♞)";
  ASSERT_TRUE(add(*store, {{key, 1}, odd}));
  ASSERT_TRUE(add(*store, {{key, 2}, "second"}));
  EXPECT_THAT(open_store(place)->load("a")->pages, ElementsAre("charter of a", odd, "second"));
  EXPECT_EQ(store->load("b"), std::nullopt);

  const std::array known{Bookmark{key, 1}, Bookmark{made(table_named("b")), 0}};
  const auto later = store->pages_after(known);
  ASSERT_EQ(later.size(), 1U);
  EXPECT_EQ(later[0].place, (Bookmark{key, 2}));
  EXPECT_EQ(later[0].text, "second");
}

TEST_P(AnyStore, APageThatLosesChangesNothingAndSparesItsBatch) {
  const Key key = made(table_named("a"));
  add(*open_store(place), {{key, 1}, "first"});
  const std::array pages{StoredPage{{key, 1}, "late", Standing{.is_open = false}},
                         StoredPage{{made(table_named("b")), 1}, "other"}};
  EXPECT_EQ(store->append(pages), (std::vector{false, true}));
  EXPECT_EQ(store->load("a")->pages.back(), "first");
  EXPECT_TRUE(store->load("a")->standing.is_open);
}

TEST_P(AnyStore, OfRacingNodesOneWinsEachPlace) {
  const Key key = made(table_named("a"));
  constexpr int places = 40;
  const auto race = [&] {
    const auto own = open_store(place);
    int won = 0;
    for (int number = 1; number <= places; ++number) won += add(*own, {{key, number}, "p"}) ? 1 : 0;
    return won;
  };
  auto rival = std::async(std::launch::async, race);
  const int won = race();
  EXPECT_EQ(won + rival.get(), places);
}

TEST_P(AnyStore, AnIdOrAPoolIsHeldByOneTable) {
  const Key key = made(table_named("a", {.pool = "chess"}));
  const std::array more{table_named("a"), table_named("b", {.pool = "chess"}), table_named("c")};
  EXPECT_THAT(store->create(more), ElementsAre(std::nullopt, std::nullopt, ::testing::Gt(key)));
  EXPECT_EQ(store->waiting_in("chess"), "a");
  add(*store, {{key, 1}, "started", Standing{}});
  EXPECT_EQ(store->waiting_in("chess"), std::nullopt);
}

TEST_P(AnyStore, FindsTablesByTheirStanding) {
  made({0, "abc1", "school", {.due = 30, .listing = "older"}, {"charter"}});
  const Key key = made({0, "abd2", "school", {.due = 10, .listing = "newer"}, {"charter"}});
  EXPECT_THAT(store->due_by(30, 9), ElementsAre("abd2", "abc1"));
  EXPECT_THAT(store->due_by(29, 9), ElementsAre("abd2"));
  EXPECT_THAT(store->listings(9), ElementsAre("newer", "older"));
  EXPECT_EQ(store->open_starting_with("abd"), "abd2");
  EXPECT_EQ(store->open_tables_of("school"), 2);

  add(*store, {{key, 1}, "over", Standing{.is_open = false, .due = 99}});
  EXPECT_THAT(store->due_by(29, 9), IsEmpty());
  EXPECT_THAT(store->listings(9), ElementsAre("older"));
  EXPECT_EQ(store->open_starting_with("abd"), std::nullopt);
  EXPECT_EQ(store->open_tables_of("school"), 1);
  connected()->run("UPDATE matches SET made_at = made_at - 25 * 3600 * 1000");
  EXPECT_EQ(store->open_tables_of("school"), 0);
}

TEST_P(AnyStore, ARemovedTableTakesNoMorePages) {
  const Key key = made(table_named("a"));
  store->remove(key);
  EXPECT_NE(made(table_named("b")), key);
  EXPECT_FALSE(add(*store, {{key, 1}, "late"}));
  EXPECT_EQ(store->load("a"), std::nullopt);
}

TEST_P(AnyStore, TheClockCountsAGapBetweenBeatsButNotAnOutage) {
  const auto beat_after = [&](std::int64_t gap_ms) {
    const auto other_node = open_store(place);
    connected()->run("UPDATE clock SET beat_at = now_ms() - $1", {gap_ms});
    return other_node->beat(1, false).now;
  };
  const Moment start = store->beat(1, true).now;
  EXPECT_EQ(beat_after(outage_ms + 1), start);
  EXPECT_GE(beat_after(beat_ms), start + beat_ms);
}

TEST_P(AnyStore, AStepOfTheSystemsClockDoesNotMoveTheClock) {
  const auto database = connected();
  for (const std::int64_t step_ms : {1'800, 300, 3'600'000, -300, -3'600'000}) {
    const double began_ms = steady_milliseconds();
    const Moment before = store->beat(1, true).now;
    database->run("UPDATE clock SET beat_at = beat_at - $1", {step_ms});
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    const Moment passed = store->beat(1, false).now - before;
    const double really_passed_ms = steady_milliseconds() - began_ms;
    // On a machine that stood still for so long, it was an outage.
    if (really_passed_ms >= outage_ms) continue;
    EXPECT_LE(passed, really_passed_ms + max_slew_ms + 2) << step_ms;
    EXPECT_GE(passed, 100 - max_slew_ms) << step_ms;
  }
}

TEST_P(AnyStore, ANodeIsUpUntilItRetiresOrFallsSilent) {
  store->beat(1, true);
  store->beat(2, true);
  EXPECT_THAT(store->beat(3, true).nodes, ElementsAre(1, 2, 3));
  store->retire(1);
  connected()->run("UPDATE clock SET moment = moment + $1", {std::int64_t{node_lifetime_ms} + 1});
  EXPECT_THAT(store->beat(2, false).nodes, ElementsAre(2));
}

TEST_P(AnyStore, AMigrationRunsOnceAndAnOlderProgramThenRefuses) {
  made(table_named("a"));
  auto later = scripts();
  later.push_back("ALTER TABLE matches ADD COLUMN colour TEXT DEFAULT 'red'");
  migrate_to(later);
  migrate_to(later);
  EXPECT_EQ(connected()->run("SELECT id, colour FROM matches"), (Rows{{"a", "red"}}));
  EXPECT_THAT([&] { open_store(place); },
              ::testing::ThrowsMessage<StoreError>(::testing::HasSubstr("newer version")));
}

TEST_P(AnyStore, AMigrationThatFailsLeavesTheSchemaAsItWas) {
  auto later = scripts();
  later.push_back("DROP TABLE pages; SELECT nothing FROM nowhere");
  EXPECT_THROW(migrate_to(later), StoreError);
  made(table_named("a"));
  EXPECT_EQ(open_store(place)->load("a")->pages.size(), 1U);
}

TEST_P(AnyStore, CommitsAreSynced) {
  const auto database = open_database(parse_location(place));
  database->beat(1, true);
  database->create(std::array{table_named("a")});
  database->check();
  EXPECT_EQ(database->link().run(is_postgres() ? "SHOW synchronous_commit" : "PRAGMA synchronous"),
            (Rows{{is_postgres() ? "on" : "2"}}));
}

TEST_P(AnyStore, TablesAreKeptByTheWallClock) {
  constexpr std::int64_t hour_ms = 3'600'000;
  const auto pass_hours = [&](std::int64_t hours) {
    connected()->run("UPDATE matches SET made_at = made_at - $1, ended_at = ended_at - $1",
                     {hours * hour_ms});
    connected()->run("UPDATE pages SET written_at = written_at - $1", {hours * hour_ms});
  };
  const Retention retention{.finished_ms = 3 * hour_ms, .unfinished_ms = 5 * hour_ms};
  const Key finished = made(table_named("finished"));
  const Key played = made(table_named("played"));
  made(table_named("abandoned"));
  add(*store, {{finished, 1}, "over", Standing{.is_open = false}});
  pass_hours(2);
  EXPECT_THAT(store->remove_older_than(retention), IsEmpty());

  // What is written after the end does not put the deletion off.
  add(*store, {{finished, 2}, "rematch", Standing{.is_open = false, .due = 1}});
  add(*store, {{played, 1}, "move"});
  pass_hours(2);
  EXPECT_THAT(store->remove_older_than(retention), ElementsAre("finished"));
  pass_hours(2);
  EXPECT_THAT(store->remove_older_than(retention), ElementsAre("abandoned"));
  EXPECT_EQ(connected()->run("SELECT page FROM pages ORDER BY seq"),
            (Rows{{"charter of played"}, {"move"}}));
}

TEST(PostgresStore, AStepOfTheSystemsClockDeletesNoUnfinishedTable) {
  const auto database = open_database(parse_location(new_postgres_database()));
  const Retention retention{.finished_ms = 3'600'000, .unfinished_ms = 3'600'000};
  database->create(std::array{table_named("playing")});
  EXPECT_THAT(database->remove_older_than(retention), IsEmpty());
  database->link().run_script(R"(CREATE OR REPLACE FUNCTION now_ms() RETURNS BIGINT LANGUAGE sql
      AS 'SELECT (extract(epoch FROM clock_timestamp()) * 1000)::BIGINT + 7200000')");
  EXPECT_THAT(database->remove_older_than(retention), IsEmpty());
}

TEST_P(AnyStore, TheCheckLeavesNothingBehindAndFailsIfNoPageCanBeStored) {
  store->check();
  EXPECT_EQ(connected()->run("SELECT key FROM matches UNION SELECT key FROM pages"), Rows{});
  connected()->run_script("ALTER TABLE pages RENAME COLUMN page TO other");
  EXPECT_THROW(store->check(), StoreError);
  connected()->run_script("ALTER TABLE pages RENAME COLUMN other TO page");
  EXPECT_NO_THROW(store->check());
}

/// Runs what is posted at once, on the thread that posts it.
class ImmediateLoop final : public EventLoop {
 public:
  void post(std::function<void()> work) override { work(); }
  void wake_in(double /*milliseconds*/) override {}
};

TEST_P(AnyStore, AWriteThatIsRefusedFailsNoOtherOfItsBatch) {
  connected()->run_script(
      is_postgres() ? "ALTER TABLE pages ADD CHECK (page NOT LIKE '%bad')"
                    : R"(CREATE TRIGGER no BEFORE INSERT ON pages WHEN new.page LIKE '%bad'
                         BEGIN SELECT raise(ABORT, 'no'); END)");
  const std::vector<std::string> texts{"a", "bad", "c", "d", "e bad", "f", "g"};
  std::vector<Key> keys;
  keys.reserve(texts.size());
  while (keys.size() < texts.size()) keys.push_back(made(table_named(std::to_string(keys.size()))));

  ImmediateLoop loop;
  std::promise<void> is_busy;
  std::promise<void> all_asked;
  std::promise<void> all_answered;
  std::string appended;
  std::string created;
  StoreWorker store_worker(std::move(store), loop);
  // While the clerk is held up, all that is asked gathers into one round.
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
    store_worker.create(table_named(texts[index]), [&](const Expected<std::optional<Key>>& key) {
      created += key && *key ? '+' : '-';
    });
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

TEST(PostgresStore, HintsAtThePagesOfOtherNodes) {
  const std::string place = new_postgres_database();
  std::promise<void> listening;
  std::promise<std::vector<Bookmark>> hinted;
  const auto own = open_store(place);
  ASSERT_TRUE(own->listen([&](const std::vector<Bookmark>& written) {
    written.empty() ? listening.set_value() : hinted.set_value(written);
  }));
  listening.get_future().wait();
  const std::array tables{table_named("a")};
  const Key key = own->create(tables).front().value();
  own->append(std::array{StoredPage{{key, 1}, "own"}});
  open_store(place)->append(std::array{StoredPage{{key, 2}, "another's"}});
  EXPECT_THAT(hinted.get_future().get(), ElementsAre(Bookmark{key, 2}));
}

}  // namespace
}  // namespace ply::server
