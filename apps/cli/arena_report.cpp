#include "apps/cli/arena_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "apps/cli/errors.hpp"
#include "apps/cli/output.hpp"
#include "engine/core/text.hpp"
#include "engine/match/record_json.hpp"

namespace ply::cli {
namespace {

/// The settings that keep the games from going on for ever, with the values that they had.
Settings limits_of(const ArenaConfig& config) {
  Settings limits;
  for (const Setting& bound : config.game->info.unattended) {
    limits.push_back(*std::ranges::find(config.header.options, bound.key, &Setting::key));
  }
  return limits;
}

void print_endings(const ArenaResults& results, const Settings& limits, const Texts& texts) {
  if (limits.empty()) return;
  fmt::print("\nPlayed with");
  for (const auto& [key, value] : limits) fmt::print(" {}={}", key, value);
  fmt::print("\n");
  for (const auto& [reason, games] : results.endings) {
    fmt::print("Ended {}: {}\n", texts.word("result", reason), count_text(games, "game", "games"));
  }
}

bool is_timed(const ArenaArguments& arguments) {
  return arguments.milliseconds || arguments.clock;
}

void print_results(const ArenaResults& results, const ArenaArguments& arguments) {
  fmt::print("{} of {}, seed {}\n\n", count_text(results.games, "game", "games"), arguments.game.id,
             arguments.seed);
  std::size_t width = 10;
  for (const std::string& name : arguments.seats) width = std::max(width, trimmed(name).size());
  fmt::print("{:<{}}{:>8}{:>8}{:>8}{:>10}   95% interval\n", "Player", width, "Wins", "Draws",
             "Losses", "Win rate");
  for (std::size_t index = 0; index < results.players.size(); ++index) {
    const PlayerResults& totals = results.players[index];
    const auto [low, high] = wilson_interval(totals.wins, results.games);
    fmt::print("{:<{}}{:>8}{:>8}{:>8}{:>9.1f}%   {:.1f}% to {:.1f}%\n",
               printable(trimmed(arguments.seats[index])), width, totals.wins, totals.draws,
               totals.losses, 100.0 * totals.wins / results.games, 100 * low, 100 * high);
  }
  if (results.unfinished == 0) return;
  fmt::print("\nStopped at {} plies and counted as drawn: {}\n", arguments.max_plies,
             count_text(results.unfinished, "game", "games"));
}

/// An interval as JSON: its low end and its high end.
using Bounds = std::array<double, 2>;

Bounds bounds_of(Interval interval) {
  return {interval.low, interval.high};
}

/// The first of two players' share of the points, and its lead in Elo.
struct ScoreEstimate {
  double share = 0;
  Bounds interval{};
  double elo = 0;
  Bounds elo_interval{};
};
BOOST_DESCRIBE_STRUCT(ScoreEstimate, (), (share, interval, elo, elo_interval))

struct SprtOutput {
  Bounds elo{};
  double llr = 0;
  double bound = decisive_ratio;
  std::string_view verdict{};
};
BOOST_DESCRIBE_STRUCT(SprtOutput, (), (elo, llr, bound, verdict))

struct SeatOutput {
  static constexpr std::string_view optional_members = "seconds";

  std::string name{};
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int faults = 0;
  double win_rate = 0;
  Bounds interval{};
  std::optional<double> seconds{};
};
BOOST_DESCRIBE_STRUCT(SeatOutput, (),
                      (name, wins, draws, losses, faults, win_rate, interval, seconds))

struct ArenaOutput {
  static constexpr std::string_view optional_members = "score sprt";

  int games = 0;
  int unfinished = 0;
  Json endings = JsonObject();
  Settings limits{};
  std::uint64_t seed = 0;
  std::vector<SeatOutput> seats{};
  std::optional<ScoreEstimate> score{};
  std::optional<SprtOutput> sprt{};
};
BOOST_DESCRIBE_STRUCT(ArenaOutput, (),
                      (games, unfinished, endings, limits, seed, seats, score, sprt))

ScoreEstimate estimate_score(const ArenaResults& results) {
  const double share = results.players.front().points() / results.games;
  const Interval of_pairs = results.pairs.interval();
  const double low = std::min(of_pairs.low, share);
  const double high = std::max(of_pairs.high, share);
  // Winning every game would be an infinite lead, so it counts as if one game had been drawn.
  const double least = 0.5 / std::max(results.games, 2);
  const auto elo = [&](double part) { return elo_for(std::clamp(part, least, 1 - least)); };
  return {share, {low, high}, elo(share), {elo(low), elo(high)}};
}

ArenaOutput arena_output(const ArenaArguments& arguments, const ArenaConfig& config,
                         const ArenaResults& results) {
  ArenaOutput output{.games = results.games,
                     .unfinished = results.unfinished,
                     .limits = limits_of(config),
                     .seed = arguments.seed};
  for (const auto& [reason, games] : results.endings) output.endings.get_object()[reason] = games;
  for (const auto& [wins, draws, losses, forfeits, seconds] : results.players) {
    output.seats.push_back({arguments.seats[output.seats.size()], wins, draws, losses, forfeits,
                            static_cast<double>(wins) / results.games,
                            bounds_of(wilson_interval(wins, results.games)),
                            is_timed(arguments) ? std::optional(seconds) : std::nullopt});
  }
  if (results.players.size() == 2) output.score = estimate_score(results);
  if (const auto& test = config.sequential_test) {
    output.sprt = {.elo = bounds_of(*test),
                   .llr = results.pairs.log_likelihood_ratio(*test),
                   .verdict = name_of(results.verdict)};
  }
  return output;
}

void print_score(const ArenaConfig& config, const ArenaResults& results) {
  const ScoreEstimate score = estimate_score(results);
  fmt::print(
      "\nThe first scores {:.1f}% ({:.1f}% to {:.1f}%), or {:+.0f} Elo ({:+.0f} to {:+.0f})\n",
      100 * score.share, 100 * score.interval[0], 100 * score.interval[1], score.elo,
      score.elo_interval[0], score.elo_interval[1]);
  if (const auto& test = config.sequential_test) {
    fmt::print(
        "A lead of {:g} Elo rather than {:g}: {} (log-likelihood ratio {:.2f}, bounds ±{:.2f})\n",
        test->high, test->low, name_of(results.verdict), results.pairs.log_likelihood_ratio(*test),
        decisive_ratio);
  }
}

void print_times(const ArenaResults& results) {
  fmt::print("Seconds of thought:");
  for (const PlayerResults& totals : results.players) fmt::print(" {:.1f}", totals.seconds);
  fmt::print("\n");
}

}  // namespace

void print_report(const ArenaArguments& arguments, const ArenaConfig& config,
                  const ArenaResults& results, Format format) {
  const Texts texts(config.game);
  for (const auto& [game, player, cause] : results.forfeits) {
    print_error(fmt::format("game {}: {} forfeits: {}", game + 1, arguments.seats[player],
                            texts.error(cause)));
  }
  if (format == Format::json) return print_json(arena_output(arguments, config, results));
  print_results(results, arguments);
  if (results.players.size() == 2) print_score(config, results);
  if (is_timed(arguments)) print_times(results);
  print_endings(results, limits_of(config), texts);
}

}  // namespace ply::cli
