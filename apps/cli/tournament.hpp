#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "apps/host/statistics.hpp"
#include "engine/core/random.hpp"
#include "engine/match/any_match.hpp"

namespace ply::cli {

/// Chooses a move for a seat that must act. One that fails, or whose move is refused, forfeits.
using Mover =
    std::function<Expected<std::string>(const AnyMatch& match, Seat seat, Random& random)>;

/// Gives the mover for one game. It is called from several threads at once.
using MoverMaker = std::function<Mover()>;

struct Opening {
  std::string position{};  ///< That of the header, if empty.
  std::string moves{};
};

struct Tournament {
  Header header{};
  std::vector<MoverMaker> movers{};
  /// Legal ones, at least one. Each is played once with every rotation of the seats.
  std::vector<Opening> openings{};
  int games = 0;
  std::uint64_t seed = 0;
  /// Not every game ends by itself. One that gets this far is a draw among the seats still in it.
  int max_plies = 0;
  /// For two players: play ends once it is clear which of these leads in Elo the first has.
  std::optional<Interval> sequential_test{};
};

struct Tally {
  int wins = 0;
  int draws = 0;  ///< A first place that is shared.
  int losses = 0;
  int faults = 0;      ///< The losses in which it hung, crashed or broke a rule.
  double seconds = 0;  ///< That it thought for.

  double points() const { return wins + draws / 2.0; }
};

struct Fault {
  int game = 0;  ///< From 0.
  std::size_t mover = 0;
  Error cause{};
};

struct Standings {
  std::vector<Tally> tallies{};  ///< One for each mover.
  int games = 0;
  int unfinished = 0;
  std::map<std::string_view, int> endings{};  ///< The number of games for each reason of a result.
  std::vector<Fault> faults{};                ///< By game.
  PairedScores pairs{};                       ///< If there are two players.
  SprtVerdict verdict = SprtVerdict::undecided;
};

/// Plays on `jobs` threads, whose number has no bearing on the standings. `on_game` is told how
/// many games are done, by one thread at a time.
Standings play_tournament(const Tournament& tournament, int jobs,
                          const std::function<void(int done)>& on_game);

}  // namespace ply::cli
