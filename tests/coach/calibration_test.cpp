// Measures whether an outlook is a winning chance, on games that a bot plays against itself.

#include <cmath>
#include <iostream>

#include "engine/coach/finding.hpp"
#include "tests/coach/hints.hpp"

namespace ply::testing {
namespace {

struct SelfPlay {
  std::string game{};
  std::string options{};
  int seats = 2;
  int level = 0;
  int games = 0;
  int spacing = 1;  ///< One position in this many is judged.
};

/// Each seat's winning chance in one position, and its share of the win at the end, from 0 to 1.
struct Forecast {
  std::vector<double> chances{};
  std::vector<double> results{};
};

std::vector<double> shares_of(const Standings& standings, int seats) {
  double total = 0;
  for (const int outlook : standings) total += outlook;
  std::vector<double> shares(seats);
  for (Seat seat = 0; seat < seats; ++seat) shares[seat] = standings[seat] / total;
  return shares;
}

/// Nothing for a proven result, which is no estimate.
std::optional<Standings> estimated_standings(const AnyPosition& position) {
  const auto coach = position.coach();
  if (auto standings = coach->standings()) return standings;
  Budget budget(coach->traits().nodes / 10);
  const AnyAssessment best = coach->best(budget);
  if (best.is_proven) return std::nullopt;
  Standings standings{};
  standings[seat_to_act(position)] = best.outlook;
  standings[1 - seat_to_act(position)] = won_outlook - best.outlook;
  return standings;
}

std::vector<Forecast> forecasts_of(const SelfPlay& play) {
  constexpr std::size_t random_plies = 4;
  constexpr std::size_t max_plies = 3'000;
  Random random(18 + ::testing::GTEST_FLAG(random_seed));
  std::vector<Forecast> forecasts;
  for (int game = 0; game < play.games; ++game) {
    AnyMatch match = match_of(play.game, "", play.options, "", play.seats);
    std::vector<Forecast> made;
    while (!match.turn().is_over() && match.line().plies() < max_plies) {
      // The weakest level plays the opening, so that the games differ.
      const bool is_opening = match.line().plies() < random_plies;
      if (!is_opening && !match.turn().is_chance() && random.below(play.spacing) == 0) {
        if (const auto standings = estimated_standings(match.position()))
          made.push_back({shares_of(*standings, play.seats)});
      }
      play_next_move(match, random, is_opening ? 1 : play.level);
    }
    if (!match.result()) continue;
    for (Forecast& forecast : made) {
      forecast.results = shares_of(final_standings(*match.result()), play.seats);
      forecasts.push_back(std::move(forecast));
    }
  }
  return forecasts;
}

/// The squared error of the forecasts if each lead were `steepness` times as large. The log loss
/// would depend too much on the few won games that a bot throws away.
double squared_error(std::span<const Forecast> forecasts, double steepness) {
  const auto weight = [&](double chance) { return std::pow(std::max(chance, 0.0005), steepness); };
  double error = 0;
  for (const auto& [chances, results] : forecasts) {
    double total = 0;
    for (const double chance : chances) total += weight(chance);
    for (std::size_t seat = 0; seat < chances.size(); ++seat)
      error += std::pow(weight(chances[seat]) / total - results[seat], 2);
  }
  return error;
}

/// The number by which the game's scale should be divided to fit best.
double best_steepness(std::span<const Forecast> forecasts) {
  double best = 1;
  for (int step = -100; step <= 100; ++step) {
    const double steepness = std::pow(1.025, step);
    if (squared_error(forecasts, steepness) < squared_error(forecasts, best)) best = steepness;
  }
  return best;
}

/// The mean gap, in points, between the chances in each fifth of the range and their results.
double calibration_error(std::span<const Forecast> forecasts) {
  std::array<double, 5> gaps{};
  double count = 0;
  for (const auto& [chances, results] : forecasts) {
    for (std::size_t seat = 0; seat < chances.size(); ++seat, ++count)
      gaps[static_cast<std::size_t>(std::min(5 * chances[seat], 4.0))] +=
          chances[seat] - results[seat];
  }
  double sum = 0;
  for (const double gap : gaps) sum += std::abs(gap);
  return 100 * sum / count;
}

class SlowCalibration : public ::testing::TestWithParam<SelfPlay> {};

TEST_P(SlowCalibration, AnOutlookIsAWinningChance) {
  const SelfPlay& play = GetParam();
  const std::vector<Forecast> forecasts = forecasts_of(play);
  ASSERT_GE(forecasts.size(), 500);
  const double error = calibration_error(forecasts);
  std::cout << play.game << ' ' << play.options << ", " << play.seats
            << " seats: " << forecasts.size() << " positions, error " << error
            << " points, best steepness " << best_steepness(forecasts) << '\n';
  EXPECT_LT(error, 5);
}

// Chess uses lichess's curve. The smallest boards of the line games are solved.
INSTANTIATE_TEST_SUITE_P(
    Coach, SlowCalibration,
    ::testing::Values(SelfPlay{"tictactoe", "width=7,height=7,line=5", 2, 2, 300, 6},
                      SelfPlay{"four-in-a-row", "width=9,height=7", 2, 4, 600, 12},
                      SelfPlay{"ultimate", "", 2, 4, 600, 10}, SelfPlay{"gomoku", "", 2, 4, 600, 6},
                      SelfPlay{"ludo", "", 2, 2, 1'000, 20}, SelfPlay{"ludo", "", 4, 2, 1'000, 40},
                      SelfPlay{"ludo", "preset=teams", 4, 2, 1'000, 40},
                      SelfPlay{"estates", "", 2, 3, 1'000, 20},
                      SelfPlay{"estates", "", 4, 3, 600, 40}));

}  // namespace
}  // namespace ply::testing
