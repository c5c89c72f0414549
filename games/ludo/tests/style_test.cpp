#include "games/ludo/bot.hpp"
#include "games/ludo/opponents.hpp"
#include "tests/support/style_match.hpp"

namespace ply::ludo {
namespace {

using StyleStep = testing::SeenStep<Rules>;

/// Counts the captures in which the measured seat has the role `member`.
auto captures_as(Seat Captured::* member) {
  return [member](const StyleStep& step) {
    return static_cast<double>(std::ranges::count_if(step.events, [&](const Event& event) {
      const auto* captured = std::get_if<Captured>(&event);
      return captured != nullptr && captured->*member == step.own;
    }));
  };
}

TEST(LudoStyle, AttackersCaptureMoreAndHoardersLoseFewerTokens) {
  constexpr int games = 2'000;
  const auto rules = testing::make_rules<Rules>();
  testing::expect_habit<Bot, Rules>(
      rules, ladder,
      {Style::attacks, "captures", captures_as(&Captured::seat), false, games, colours});
  testing::expect_habit<Bot, Rules>(
      rules, ladder,
      {Style::hoards, "tokens lost", captures_as(&Captured::victim_seat), true, games, colours});
}

TEST(SlowLudoStyle, LeavesTheLadderInOrder) {
  testing::expect_styles_in_order<Bot>(testing::make_rules<Rules>(), ladder,
                                       {.games = 2'400, .seats = colours});
}

}  // namespace
}  // namespace ply::ludo
