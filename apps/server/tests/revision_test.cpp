#include <gtest/gtest.h>

#include "tests/support/simulated_table.hpp"

namespace ply::server {
namespace {

TEST(TableRevision, AStoredTableKeepsItsRulesAndItsRematchTakesTheNewest) {
  const Games games = registered_games();
  const SimulatedTable made(R"({"game":"gomoku","options":"rule=renju"})");
  const auto allows_early_pass = [&](const TableConfig& table_config) {
    const Table table =
        Table::open(games, parse_table_config(table_config_text(games, table_config))).value();
    return table.match().fork().play("pass").has_value();
  };
  TableConfig stored = made.table().config();
  EXPECT_FALSE(allows_early_pass(stored));
  stored.header.revision = 1;
  EXPECT_TRUE(allows_early_pass(stored));
  EXPECT_FALSE(allows_early_pass(rematch_of(Table::open(games, stored).value(), 0)));
}

}  // namespace
}  // namespace ply::server
