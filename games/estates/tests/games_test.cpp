// Whole games under audit: invariants, length and the strength of the levels.

#include <gmock/gmock.h>

#include "games/estates/tests/audit.hpp"
#include "games/estates/tests/scene.hpp"

namespace ply::estates {
namespace {

/// In place of a level: plays listed moves and examples at random, and now and then someone leaves.
constexpr int erratic = 0;

class Club {
 public:
  Club(std::string_view settings, int seats)
      : rules_(make_rules<Rules>(settings, seats)), bot_(rules_) {}

  /// Throws at the first illegal move or broken invariant.
  Result play(const std::vector<int>& levels, std::uint64_t seed) {
    Random random(seed);
    Audit audit(rules_);
    State state = rules_.start();
    std::vector<Deal> refused;
    for (int entries = 0; !rules_.turn(state).is_over(); ++entries) {
      if (entries == 20'000) throw std::logic_error("the game does not end");
      std::vector<Event> events;
      Events<Event> sink(events);
      const Actor actor = Position(rules_, state).pending().actor;
      if (levels[0] == erratic && random.below(300) == 0) {
        rules_.forfeit(state, random.pick(state.playing.list()), Cause::left, sink);
      } else if (actor == chance_actor) {
        rules_.apply(state, actor, draw(state, random), sink);
      } else {
        const Move move = choose(state, actor, levels[actor], random);
        must(rules_.check(state, actor, move));
        if (levels[actor] != erratic) watch_manners(state, move, refused);
        rules_.apply(state, actor, move, sink);
      }
      audit.follow(events, state);
    }
    return rules_.result(state);
  }

 private:
  Move draw(const State& state, Random& random) {
    outcomes_.clear();
    rules_.outcomes(state, outcomes_);
    return random.pick(outcomes_).move;
  }

  Move choose(const State& state, Seat seat, int level, Random& random) const {
    if (level != erratic) {
      Budget budget(Bot::levels(rules_)[level - 1].nodes);
      return bot_.choose(state, seat, level, budget, random);
    }
    std::vector<Move> moves;
    rules_.moves(state, seat, moves);
    rules_.examples(state, seat, moves);
    return random.pick(moves);
  }

  static void watch_manners(const State& state, const Move& move, std::vector<Deal>& refused) {
    if (state.offer && move.action != Action::accept) refused.push_back(state.offer->deal);
    if (move.action == Action::offer && std::ranges::count(refused, move.deal) > 0) {
      throw std::logic_error("a bot repeats a refused offer");
    }
  }

  Rules rules_;
  Bot bot_;
  std::vector<Outcome<Move>> outcomes_;
};

void audit_bot_games(int games_each) {
  std::uint64_t seed = 0;
  for (const std::string settings :
       {"preset=classic,rounds=200", "preset=family", "preset=quick"}) {
    for (int seats = 2; seats <= max_seats; ++seats) {
      Club club(settings, seats);
      for (int game = 0; game < games_each; ++game) {
        Random random(++seed);
        std::vector<int> levels(seats);
        for (int& level : levels) level = 1 + random.below(3);
        ASSERT_NO_THROW(club.play(levels, seed)) << settings << ", seed " << seed;
      }
    }
  }
}

void audit_erratic_games(int games_each) {
  for (const std::string settings :
       {"cash=300,deal=4,rounds=40,pot=on,rent_in_jail=off,first=1",
        "cash=0,lap_first=on,rounds=40", "deal=4,rounds=40,auctions=off"}) {
    for (const int seats : {2, 4, 6}) {
      Club club(settings, seats);
      for (int seed = 0; seed < games_each; ++seed) {
        ASSERT_NO_THROW(club.play(std::vector(seats, erratic), seed)) << settings << ", " << seed;
      }
    }
  }
}

/// How many of `games` classic games one seat of `level` wins, taking each place in turn.
int wins(int level, int rivals_level, int seats, int games) {
  Club club("rounds=200", seats);
  int won = 0;
  for (int game = 0; game < games; ++game) {
    std::vector<int> levels(seats, rivals_level);
    levels[game % seats] = level;
    won += club.play(levels, game).ranks[game % seats] == 1 ? 1 : 0;
  }
  return won;
}

int bankruptcies(int level, int games) {
  Club club("rounds=200", 4);
  int count = 0;
  for (int game = 0; game < games; ++game) {
    count += club.play(std::vector(4, level), game).reason == "bankruptcy" ? 1 : 0;
  }
  return count;
}

TEST(BotGames, KeepEveryInvariant) {
  audit_bot_games(2);
}

TEST(ErraticGames, KeepEveryInvariant) {
  audit_erratic_games(3);
}

TEST(BotGames, MostlyEndByBankruptcy) {
  EXPECT_GE(bankruptcies(1, 10) + bankruptcies(2, 10) + bankruptcies(3, 10), 27);
}

TEST(BotGames, TheTopLevelBeatsThreeOfTheLowest) {
  EXPECT_GE(wins(3, 1, 4, 40), 18);
}

TEST(SlowBotGames, TenThousandKeepEveryInvariant) {
  audit_bot_games(667);
}

TEST(SlowErraticGames, KeepEveryInvariant) {
  audit_erratic_games(500);
}

TEST(SlowBotGames, NineInTenEndByBankruptcyWithinTwoHundredRounds) {
  for (int level = 1; level <= 3; ++level) EXPECT_GE(bankruptcies(level, 1000), 900) << level;
}

TEST(SlowBotGames, TheTopLevelWinsFortyFivePerCentAgainstThreeOfTheLowest) {
  EXPECT_GE(wins(3, 1, 4, 1000), 450);
}

// Each bound is more than three standard errors above an equal share.
TEST(SlowBotGames, EachLevelBeatsTheOneBelow) {
  for (int level = 2; level <= 3; ++level) {
    EXPECT_GE(wins(level, level - 1, 4, 2000), 560) << level;
    EXPECT_GE(wins(level, level - 1, 2, 2000), 1070) << level;
  }
}

}  // namespace
}  // namespace ply::estates
