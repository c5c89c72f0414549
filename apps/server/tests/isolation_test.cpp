// An error or a slow task at one table must not affect any other table.

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

#include "apps/server/tests/running_service.hpp"
#include "engine/tests/race.hpp"

namespace ply::server {
namespace {

/// Records what the game below does, and can pause its bots.
struct Probe {
  std::atomic<std::thread::id> last_applier;
  std::atomic<bool> are_bots_held = false;
  std::mutex mutex;
  std::vector<int> goals_searched;
};
Probe probe;

constexpr int goal_of_failing_bot = 13;
constexpr int goal_with_no_default_move = 14;

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): a game is a concept, not virtual.

/// A race with deliberate bugs. The move `back:13` throws after it has changed the state.
class BuggyRace : public race::Rules<2> {
 public:
  static Expected<BuggyRace> create(const Setup& setup) {
    return BuggyRace(Rules::create(setup).value(), setup.options.number("goal"));
  }

  void apply(State& state, Actor actor, const Move& move, Events<Event>& events) const {
    probe.last_applier = std::this_thread::get_id();
    Rules::apply(state, actor, move, events);
    if (move == "back:13") throw std::logic_error("a bug in the rules");
  }

  Move default_move(const State& /*state*/, Seat /*seat*/) const {
    if (wanted_goal == goal_with_no_default_move) throw std::logic_error("a bug in the rules");
    return "walk";
  }

  int wanted_goal;

 private:
  BuggyRace(Rules rules, int goal) : Rules(std::move(rules)), wanted_goal(goal) {}
};

class BuggyBot : public race::Bot<BuggyRace> {
 public:
  explicit BuggyBot(const BuggyRace& rules) : Bot(rules), goal_(rules.wanted_goal) {}

  std::string choose(const BuggyRace::State& /*state*/, Seat /*seat*/, int /*level*/,
                     Budget& /*budget*/, Random& /*random*/) const {
    if (goal_ == goal_of_failing_bot || goal_ == goal_with_no_default_move) {
      throw std::logic_error("a bug in the bot");
    }
    {
      const std::scoped_lock lock(probe.mutex);
      probe.goals_searched.push_back(goal_);
    }
    probe.are_bots_held.wait(true);
    return "walk";
  }

 private:
  int goal_;
};

// NOLINTEND(bugprone-derived-method-shadowing-base-method)

class Isolation : public ::testing::Test {
 protected:
  static Games games() {
    static const std::array games{define_game<BuggyRace, BuggyBot>()};
    return games;
  }

  void TearDown() override { release_bots(); }

  static void release_bots() {
    probe.are_bots_held = false;
    probe.are_bots_held.notify_all();
  }

  static std::vector<int> goals_searched() {
    const std::scoped_lock lock(probe.mutex);
    return probe.goals_searched;
  }

  std::string race_of(const std::string& seats, int goal = 1'000) {
    return running.make_table(R"({"game":"race","seats":")" + seats + R"(","options":{"goal":)" +
                              std::to_string(goal) + "}}");
  }

  void play(RecordingConnection& connection, int seq, const std::string& move) {
    running.ask(connection,
                R"({"type":"move","seq":)" + std::to_string(seq) + R"(,"move":")" + move + "\"}");
  }

  /// Returns the two players' connections.
  std::array<RecordingConnection*, 2> play_long_game(const std::string& id) {
    const std::array players{&running.join(id), &running.join(id)};
    for (int seq = 0; seq < long_game; ++seq) play(*players[seq % 2], seq, "walk");
    return players;
  }

  static constexpr int long_game = 300;
  RunningService running{games()};
};

TEST_F(Isolation, AMoveThatThrowsIsRefusedAndLeavesNoTrace) {
  const std::string id = race_of("human,human");
  RecordingConnection& first = running.join(id);
  RecordingConnection& second = running.join(id);
  play(first, 0, "back:13");
  EXPECT_THAT(first.members("error", "code"), ::testing::ElementsAre("internal_error"));
  play(first, 0, "walk");
  EXPECT_THAT(second.members("entry", "move"), ::testing::ElementsAre("walk"));
  EXPECT_THAT(second.members("error", "code"), ::testing::IsEmpty());
}

TEST_F(Isolation, ABotThatThrowsMakesTheDefaultMove) {
  RecordingConnection& person = running.join(race_of("bot:1,human", goal_of_failing_bot));
  running.run_until([&] { return !person.members("entry", "move").empty(); });
  EXPECT_THAT(person.members("entry", "move"), ::testing::ElementsAre("walk"));
}

TEST_F(Isolation, AGameThatCannotGoOnExpires) {
  RecordingConnection& person = running.join(race_of("bot:1,human", goal_with_no_default_move));
  running.run_until([&] { return person.members("table", "phase").back() != "playing"; });
  EXPECT_EQ(person.members("table", "phase").back(), "expired");
}

TEST_F(Isolation, BotsThinkFirstForPlayersAndThenForWatchers) {
  const std::size_t before = goals_searched().size();
  probe.are_bots_held = true;
  race_of("bot:2,bot:2", 100);
  running.run_until([&] { return goals_searched().size() > before; });
  for (int made = 0; made < 5; ++made) race_of("bot:2,bot:2", 100);
  running.join(race_of("bot:2,bot:2", 200));
  running.join(race_of("bot:2,human", 300));
  running.run_until([&] { return running.service().metrics().bots_busy == 8; });

  release_bots();
  running.run_until([&] { return goals_searched().size() >= before + 3; });
  EXPECT_EQ(goals_searched()[before + 1], 300);
  EXPECT_EQ(goals_searched()[before + 2], 200);
}

TEST_F(Isolation, ALongRecordIsWrittenOnceAndNotOnTheIoThread) {
  const std::string id = race_of("human,human");
  const auto players = play_long_game(id);
  std::vector<SharedText> records;
  const auto read = [&] {
    running.service().read_record(
        id, [&](const Expected<SharedText>& text) { records.push_back(*text); });
  };
  read();
  read();
  EXPECT_THAT(records, ::testing::IsEmpty());
  play(*players[0], long_game, "walk");
  read();
  running.run_until([&] { return records.size() == 3; });

  const auto entries_in = [](const SharedText& text) {
    return std::ssize(boost::json::parse(*text).at("entries").as_array());
  };
  EXPECT_EQ(records[0], records[1]);
  EXPECT_EQ(entries_in(records[0]), long_game);
  EXPECT_EQ(entries_in(records[2]), long_game + 1);
  EXPECT_FALSE(records[2]->contains("seed"));
}

TEST_F(Isolation, ALongLogIsNotReplayedOnTheIoThread) {
  const std::string id = race_of("human,human");
  play_long_game(id);
  running.restart();
  EXPECT_EQ(std::ssize(running.join(id).members("entry", "seq")), long_game);
  EXPECT_NE(probe.last_applier.load(), std::this_thread::get_id());
}

TEST_F(Isolation, AMoveIsStoredAheadOfAQueueOfSlowReads) {
  const std::string id = race_of("human,human");
  RecordingConnection& player = running.join(id);
  running.join(id);
  std::atomic<bool> has_moved = false;
  const auto read_slowly = [&](Store& /*store*/) {
    if (!has_moved) std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return true;
  };
  int waiting = 2'000;
  for (int asked = waiting; asked > 0; --asked) {
    running.service().store_worker().ask<bool>(read_slowly,
                                               [&](const Expected<bool>& /*read*/) { --waiting; });
  }
  running.run_until([&] { return waiting < 1'990; });
  play(player, 0, "walk");
  EXPECT_GT(waiting, 0);
  has_moved = true;
  running.run_until([&] { return waiting == 0; });
}

TEST(BotQueue, ServesGroupsInTurnWithinAPriority) {
  using enum BotPriority;
  BotQueue queue;
  for (const BotQueue::Ticket ticket : {1U, 2U, 3U}) queue.push({ticket, only_watched, "many"});
  queue.push({4, unattended, "other"});
  queue.push({5, only_watched, "one"});
  queue.push({6, player_present, "many"});
  EXPECT_EQ(queue.competitors_of({7, only_watched, "third"}), 2);
  EXPECT_EQ(queue.competitors_of({7, only_watched, "many"}), 4);
  EXPECT_TRUE(queue.remove({2, only_watched, "many"}));
  EXPECT_FALSE(queue.remove({2, only_watched, "many"}));

  std::vector<BotQueue::Ticket> order;
  while (const auto ticket = queue.pop()) order.push_back(*ticket);
  EXPECT_THAT(order, ::testing::ElementsAre(6, 1, 5, 3, 4));
}

TEST(StorageQuota, CountsTablesAndPlayAndRefillsWithTime) {
  const Config config{.address_kilobytes = 10};
  StorageQuota quota(config);
  quota.charge_table("school", 30'000, 0);
  quota.charge_commit("school", 100'000, 0);
  EXPECT_TRUE(quota.allow_table("school", 0));
  quota.charge_commit("school", 200'000, 0);
  quota.remove_idle(0);
  EXPECT_FALSE(quota.allow_table("school", 0));
  EXPECT_TRUE(quota.allow_table("home", 0));
  EXPECT_TRUE(quota.allow_table("school", 3'600'000));
}

}  // namespace
}  // namespace ply::server
