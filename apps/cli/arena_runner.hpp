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

/// Chooses a move for a seat that must act. A player forfeits if this fails or its move is refused.
using ArenaPlayer =
    std::function<Expected<std::string>(const AnyMatch& match, Seat seat, Random& random)>;

/// Makes a player for one game. It is called from several threads at once.
using PlayerFactory = std::function<ArenaPlayer()>;

struct Opening {
  std::string position{};  ///< Empty means the header's position.
  std::string moves{};
};

struct ArenaConfig {
  const AnyGame* game = nullptr;
  Header header{};
  std::vector<PlayerFactory> players{};
  /// At least one, and all legal. Each is played once with every rotation of the seats.
  std::vector<Opening> openings{};
  int games = 0;
  std::uint64_t seed = 0;
  /// Not every game ends by itself. A game that reaches this many plies is a draw among the seats
  /// still in it.
  int max_plies = 0;
  /// The two Elo margins of a sequential test between two players. Play ends once the test has
  /// decided by which of them the first player leads.
  std::optional<Interval> sequential_test{};
};

struct PlayerResults {
  int wins = 0;
  int draws = 0;  ///< A first place that is shared.
  int losses = 0;
  int forfeits = 0;    ///< The losses in which it hung, crashed or broke a rule.
  double seconds = 0;  ///< The time for which it thought.

  double points() const { return wins + draws / 2.0; }
};

struct Forfeit {
  int game = 0;  ///< From 0.
  std::size_t player = 0;
  Error cause{};
};

struct ArenaResults {
  std::vector<PlayerResults> players{};  ///< One for each player.
  int games = 0;
  int unfinished = 0;
  std::map<std::string_view, int> endings{};  ///< The number of games for each reason of a result.
  std::vector<Forfeit> forfeits{};            ///< In the order of the games.
  PairedScores pairs{};                       ///< If there are two players.
  SprtVerdict verdict = SprtVerdict::undecided;
};

/// Plays on `jobs` threads, whose number does not affect the results. `on_game` gets the number
/// of finished games, from one thread at a time.
ArenaResults play_games(const ArenaConfig& config, int jobs,
                        const std::function<void(int done)>& on_game);

}  // namespace ply::cli
