#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <thread>

#include "apps/cli/commands.hpp"
#include "apps/cli/lines.hpp"
#include "apps/cli/movers.hpp"
#include "apps/cli/opening.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/tournament.hpp"
#include "apps/host/clock.hpp"
#include "apps/host/files.hpp"
#include "engine/core/text.hpp"
#include "games/registry.hpp"

namespace ply::cli {
namespace {

/// Each line is a position, which has a slash, or else moves to follow those that all games share.
std::vector<Opening> read_openings(const std::string& path, const Header& header,
                                   const std::string& shared_moves) {
  std::vector<Opening> openings;
  int number = 0;
  for (const auto& line : lines_of(accepted(read_file(path, max_json_bytes), Texts(), path))) {
    const std::string place = fmt::format("{}, line {}", path, ++number);
    const std::string_view moves = trimmed(line);
    if (moves.empty() || moves.starts_with('#')) continue;
    const bool is_position = moves.contains('/');
    Header own = header;
    if (is_position) own.position = moves;
    AnyMatch match =
        is_position ? accepted(AnyMatch::open(registered_games(), own), Texts(header.game), place)
                    : open_match(header, shared_moves);
    if (!is_position) accepted(match.play_all(moves), Texts(match), place);
    if (match.turn().is_over()) throw BadInput(place, "the game is over after this opening");
    openings.push_back(
        {own.position, is_position ? "" : fmt::format("{} {}", shared_moves, moves)});
  }
  if (openings.empty()) throw BadInput(path, "the file has no openings");
  return openings;
}

Tournament tournament_of(const ArenaArguments& arguments) {
  Tournament tournament{.openings = {{.moves = arguments.game.moves}},
                        .games = arguments.games,
                        .seed = arguments.seed,
                        .max_plies = arguments.max_plies};
  std::vector<Player> players;
  std::vector<const Protocol*> protocols;
  for (const std::string& name : arguments.seats) {
    Entrant entrant = entrant_named(name, game_named(arguments.game.id), arguments.milliseconds);
    players.push_back(entrant.player);
    tournament.movers.push_back(std::move(entrant.make_mover));
    if (entrant.protocol != nullptr) protocols.push_back(entrant.protocol);
  }
  const AnyMatch start = open_match(header_of(arguments.game, std::move(players)), "");
  for (const Protocol* protocol : protocols) accepted(protocol->check(start), Texts(start));
  tournament.header = start.unattended_header();
  if (open_match(tournament.header, arguments.game.moves).turn().is_over()) {
    throw BadInput("the game is over before it starts: see --position and --moves");
  }
  if (arguments.openings) {
    tournament.openings =
        read_openings(*arguments.openings, tournament.header, arguments.game.moves);
  }
  return tournament;
}

/// Draws on stderr if that is a terminal, and wipes itself away at the end.
class ProgressBar {
 public:
  explicit ProgressBar(int total) : total_(total) { show(0); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() {
    if (is_seen_) std::fputs("\r\x1B[K", stderr);
  }

  void show(int done) {
    const double now = steady_milliseconds();
    if (!is_seen_ || now < next_time_) return;
    next_time_ = now + milliseconds_between_frames;
    const std::string bar(std::int64_t{columns} * done / total_, '#');
    fmt::print(stderr, "\r[{:.<{}}] {}/{} games", bar, columns, done, total_);
  }

 private:
  static constexpr int columns = 40;
  static constexpr double milliseconds_between_frames = 100;

  int total_;
  bool is_seen_ = isatty(STDERR_FILENO) == 1;
  double next_time_ = 0;
};

struct Interval {
  double low = 0;
  double high = 0;
};

/// Wilson's 95% score interval, which unlike the normal one holds near 0% and 100%.
Interval wilson_interval(double successes, double trials) {
  constexpr double z = 1.959964;
  const double centre = successes + z * z / 2;
  const double spread = z * std::sqrt(successes * (trials - successes) / trials + z * z / 4);
  return {std::max(0.0, (centre - spread) / (trials + z * z)),
          std::min(1.0, (centre + spread) / (trials + z * z))};
}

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

JsonObject standings_json(const Standings& standings, const Settings& limits,
                          const ArenaArguments& arguments) {
  JsonObject endings;
  for (const auto& [reason, games] : standings.endings) endings[reason] = games;
  JsonObject limit_values;
  for (const auto& [key, value] : limits) limit_values[key] = value;
  JsonArray seats;
  for (const auto& [wins, draws, losses, faults] : standings.tallies) {
    const auto [low, high] = wilson_interval(wins, standings.games);
    seats.emplace_back(JsonObject{{"name", arguments.seats[seats.size()]},
                                  {"wins", wins},
                                  {"draws", draws},
                                  {"losses", losses},
                                  {"faults", faults},
                                  {"win_rate", static_cast<double>(wins) / standings.games},
                                  {"interval", JsonArray{low, high}}});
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

Standings play_in_sight(const Tournament& tournament, int jobs) {
  ProgressBar progress(tournament.games);
  return play_tournament(tournament, jobs, [&](int done) { progress.show(done); });
}

}  // namespace

int run_arena(const ArenaArguments& arguments, Format format) {
  const int jobs = arguments.jobs.value_or(static_cast<int>(std::thread::hardware_concurrency()));
  const Tournament tournament = tournament_of(arguments);
  const Standings standings = play_in_sight(tournament, std::clamp(jobs, 1, arguments.games));
  for (const auto& [game, mover, cause] : standings.faults) {
    complain(fmt::format("game {}: {} forfeits: {}", game + 1, arguments.seats[mover],
                         Texts(arguments.game.id).error(cause)));
  }
  if (format == Format::json) {
    print_json(standings_json(standings, limits_of(tournament), arguments));
  } else {
    print_standings(standings, arguments);
    print_endings(standings, limits_of(tournament), Texts(arguments.game.id));
  }
  return 0;
}

}  // namespace ply::cli
