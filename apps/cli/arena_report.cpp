#include "apps/cli/arena_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "apps/cli/opening.hpp"
#include "apps/cli/output.hpp"
#include "engine/core/text.hpp"
#include "games/registry.hpp"

namespace ply::cli {
namespace {

/// The settings that keep the games from going on for ever, as they are in this tournament.
Settings limits_of(const Tournament& tournament) {
  Settings limits;
  for (const Setting& bound : game_named(tournament.header.game).info.unattended) {
    limits.push_back(*std::ranges::find(tournament.header.options, bound.key, &Setting::key));
  }
  return limits;
}

void print_endings(const Standings& standings, const Settings& limits, const Texts& texts) {
  if (limits.empty()) return;
  fmt::print("\nPlayed with");
  for (const auto& [key, value] : limits) fmt::print(" {}={}", key, value);
  fmt::print("\n");
  for (const auto& [reason, games] : standings.endings) {
    fmt::print("Ended {}: {}\n", texts.word("result", reason), counted(games, "game", "games"));
  }
}

bool is_timed(const ArenaArguments& arguments) {
  return arguments.milliseconds || arguments.clock;
}

JsonObject standings_json(const Standings& standings, const Settings& limits,
                          const ArenaArguments& arguments) {
  JsonObject endings;
  for (const auto& [reason, games] : standings.endings) endings[reason] = games;
  JsonObject limit_values;
  for (const auto& [key, value] : limits) limit_values[key] = value;
  JsonArray seats;
  for (const auto& [wins, draws, losses, faults, seconds] : standings.tallies) {
    const auto [low, high] = wilson_interval(wins, standings.games);
    seats.emplace_back(JsonObject{{"name", arguments.seats[seats.size()]},
                                  {"wins", wins},
                                  {"draws", draws},
                                  {"losses", losses},
                                  {"faults", faults},
                                  {"win_rate", static_cast<double>(wins) / standings.games},
                                  {"interval", JsonArray{low, high}}});
    if (is_timed(arguments)) seats.back().as_object()["seconds"] = seconds;
  }
  return {{"games", standings.games}, {"unfinished", standings.unfinished},
          {"endings", endings},       {"limits", limit_values},
          {"seed", arguments.seed},   {"seats", seats}};
}

void print_standings(const Standings& standings, const ArenaArguments& arguments) {
  fmt::print("{} of {}, seed {}\n\n", counted(standings.games, "game", "games"), arguments.game.id,
             arguments.seed);
  std::size_t width = 10;
  for (const std::string& name : arguments.seats) width = std::max(width, trimmed(name).size());
  fmt::print("{:<{}}{:>8}{:>8}{:>8}{:>10}   95% interval\n", "Player", width, "Wins", "Draws",
             "Losses", "Win rate");
  for (std::size_t index = 0; index < standings.tallies.size(); ++index) {
    const Tally& tally = standings.tallies[index];
    const auto [low, high] = wilson_interval(tally.wins, standings.games);
    fmt::print("{:<{}}{:>8}{:>8}{:>8}{:>9.1f}%   {:.1f}% to {:.1f}%\n",
               printable(trimmed(arguments.seats[index])), width, tally.wins, tally.draws,
               tally.losses, 100.0 * tally.wins / standings.games, 100 * low, 100 * high);
  }
  if (standings.unfinished == 0) return;
  fmt::print("\nStopped at {} plies and counted as drawn: {}\n", arguments.max_plies,
             counted(standings.unfinished, "game", "games"));
}

/// Of the first of two players.
struct Margin {
  double share;
  Interval interval;
  double elo;
  Interval elo_interval;

  explicit Margin(const Standings& standings)
      : share(standings.tallies.front().points() / standings.games),
        interval(standings.pairs.interval()) {
    interval = {std::min(interval.low, share), std::max(interval.high, share)};
    // A whitewash would be an infinite lead, so it counts as if one game had been drawn.
    const double least = 0.5 / std::max(standings.games, 2);
    const auto bounded = [&](double part) { return elo_for(std::clamp(part, least, 1 - least)); };
    elo = bounded(share);
    elo_interval = {bounded(interval.low), bounded(interval.high)};
  }
};

void add_margin(JsonObject& report, const Tournament& tournament, const Standings& standings) {
  const Margin margin(standings);
  report["score"] =
      JsonObject{{"share", margin.share},
                 {"interval", JsonArray{margin.interval.low, margin.interval.high}},
                 {"elo", margin.elo},
                 {"elo_interval", JsonArray{margin.elo_interval.low, margin.elo_interval.high}}};
  if (const auto& test = tournament.sequential_test) {
    report["sprt"] = JsonObject{{"elo", JsonArray{test->low, test->high}},
                                {"llr", standings.pairs.log_likelihood_ratio(*test)},
                                {"bound", decisive_ratio},
                                {"verdict", name_of(standings.verdict)}};
  }
}

void print_margin(const Tournament& tournament, const Standings& standings) {
  const Margin margin(standings);
  fmt::print(
      "\nThe first scores {:.1f}% ({:.1f}% to {:.1f}%), or {:+.0f} Elo ({:+.0f} to {:+.0f})\n",
      100 * margin.share, 100 * margin.interval.low, 100 * margin.interval.high, margin.elo,
      margin.elo_interval.low, margin.elo_interval.high);
  if (const auto& test = tournament.sequential_test) {
    fmt::print(
        "A lead of {:g} Elo rather than {:g}: {} (log-likelihood ratio {:.2f}, bounds ±{:.2f})\n",
        test->high, test->low, name_of(standings.verdict),
        standings.pairs.log_likelihood_ratio(*test), decisive_ratio);
  }
}

void print_times(const Standings& standings) {
  fmt::print("Seconds of thought:");
  for (const Tally& tally : standings.tallies) fmt::print(" {:.1f}", tally.seconds);
  fmt::print("\n");
}

}  // namespace

void print_report(const ArenaArguments& arguments, const Tournament& tournament,
                  const Standings& standings, Format format) {
  const Texts texts(registered_games(), arguments.game.id);
  for (const auto& [game, mover, cause] : standings.faults) {
    complain(fmt::format("game {}: {} forfeits: {}", game + 1, arguments.seats[mover],
                         texts.error(cause)));
  }
  const bool is_duel = standings.tallies.size() == 2;
  if (format == Format::json) {
    JsonObject report = standings_json(standings, limits_of(tournament), arguments);
    if (is_duel) add_margin(report, tournament, standings);
    print_json(report);
    return;
  }
  print_standings(standings, arguments);
  if (is_duel) print_margin(tournament, standings);
  if (is_timed(arguments)) print_times(standings);
  print_endings(standings, limits_of(tournament), texts);
}

}  // namespace ply::cli
