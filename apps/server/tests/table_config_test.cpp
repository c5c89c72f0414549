#include "apps/server/table/table_config.hpp"

#include <gtest/gtest.h>

#include <set>

#include "apps/server/tests/seated_table.hpp"
#include "games/registry.hpp"
#include "tests/support/rules.hpp"

namespace ply::server {
namespace {

Expected<TableConfig> quick_table(std::string_view request) {
  return read_quick_table(registered_games(), parse_json(request).value());
}

TEST(QuickMatch, OfChess960HasARandomStartAndOnePoolForAllStarts) {
  std::set<int> starts;
  std::set<std::string> pools;
  for (int table = 0; table < 8; ++table) {
    const TableConfig made = quick_table(R"({"game":"chess","options":"preset=chess960"})").value();
    const TableConfig stored = parse_table_config(table_config_text(registered_games(), made));
    starts.insert(AnyMatch::open(registered_games(), stored.header)->options().number("start"));
    pools.insert(pool_of(stored));
  }
  EXPECT_GT(starts.size(), 1);
  EXPECT_EQ(pools.size(), 1);
}

TEST(QuickMatch, PairsADelayOnlyWithTheSameDelay) {
  EXPECT_NE(pool_of(quick_table(R"({"game":"chess","clock":"5d3"})").value()),
            pool_of(quick_table(R"({"game":"chess","clock":"5+0"})").value()));
}

TEST(NewTable, RefusesUnequalClocks) {
  for (const char* request :
       {R"({"game":"chess","clock":"5,3"})",
        R"({"game":"chess","clocks":[{"start_ms":9000},{"start_ms":5000}]})"}) {
    const auto made = read_new_table(registered_games(), parse_json(request).value());
    EXPECT_EQ(ply::testing::code_of(made), "unequal_clocks_online");
  }
}

TEST(NewTable, HasARecordThatSaysItWasPlayedOnline) {
  const SeatedTable game(R"({"game":"gomoku","seats":"human,human"})");
  EXPECT_EQ(game.table().match().header().origin, Origin::online);
  EXPECT_EQ(game.table().match().header().id, "");
}

TEST(OnlineClock, WaitsForTheDelayBeforeItChargesTimeOrFlags) {
  SeatedTable game(R"({"game":"gomoku","seats":"human,human",
                       "clock":{"start_ms":60000,"delay_ms":5000}})");
  game.play("h8 h9");
  game.wait(7'000);
  game.play("a1");
  EXPECT_EQ(game.left_ms(0), 58'000);
  game.wait(65'000 + first_lag_ms + lag_gain_ms - 1);
  EXPECT_EQ(game.table().phase(), Phase::playing);
  game.wait(1);
  EXPECT_EQ(game.last_move(), "time-out");
}

}  // namespace
}  // namespace ply::server
