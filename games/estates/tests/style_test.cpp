#include "games/estates/bot/bot.hpp"
#include "games/estates/opponents.hpp"
#include "tests/support/style_match.hpp"

namespace ply::estates {
namespace {

using StyleStep = testing::SeenStep<Rules>;

/// Sums `value` over a step's events of one struct and type.
template <class Struct>
auto sum_over(std::string_view type, int (*value)(const Struct&, const StyleStep&)) {
  return [=](const StyleStep& step) {
    double sum = 0;
    for (const auto& event : step.events) {
      const auto* found = std::get_if<Struct>(&event);
      if (found != nullptr && found->type == type) sum += value(*found, step);
    }
    return sum;
  };
}

/// Classic games of four seats, for 40 rounds.
void expect_style_habit(testing::Habit<Rules> habit) {
  habit.seats = 4;
  testing::expect_habit<Bot>(testing::make_rules<Rules>("rounds=40", habit.seats), ladder, habit);
}

TEST(SlowEstatesStyle, TradersTradeMoreAndHoardersLess) {
  const auto trades = sum_over<TradeEvent>("traded", [](const auto& trade, const auto& step) {
    return trade.seat == step.own || trade.to_seat == step.own ? 1 : 0;
  });
  expect_style_habit({Style::trades, "trades", trades, false, 1'000});
  expect_style_habit({Style::hoards, "trades", trades, true, 400});
}

TEST(SlowEstatesStyle, AttackersBuildMore) {
  const auto houses = sum_over<DeedChanged>("built_house", [](const auto& built, const auto& step) {
    return built.seat == step.own ? 1 : 0;
  });
  expect_style_habit({Style::attacks, "houses", houses, false, 400});
}

TEST(SlowEstatesStyle, LeavesTheLadderInOrder) {
  testing::expect_styles_in_order<Bot>(testing::make_rules<Rules>("rounds=200", 2), ladder,
                                       {.games = 2'400});
}

}  // namespace
}  // namespace ply::estates
