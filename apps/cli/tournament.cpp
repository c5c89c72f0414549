#include "apps/cli/tournament.hpp"

#include <array>
#include <atomic>
#include <future>
#include <mutex>
#include <utility>

#include "apps/cli/opening.hpp"
#include "apps/host/clock.hpp"
#include "apps/host/dice.hpp"

namespace ply::cli {
namespace {

std::size_t mover_in(Seat seat, int game, int seats) {
  return (seat + game) % seats;
}

struct PlayedGame {
  AnyMatch match;
  std::vector<Fault> faults{};
  std::array<double, max_seats> seconds{};  ///< By mover.
};

/// All of a game's randomness comes from the tournament's seed and the game's number.
PlayedGame play_game(const Tournament& tournament, int game) {
  const int seats = static_cast<int>(tournament.movers.size());
  const Opening& opening = tournament.openings[game / seats % tournament.openings.size()];
  Header header = tournament.header;
  if (!opening.position.empty()) header.position = opening.position;
  PlayedGame played_game{open_match(header, opening.moves)};
  auto& [match, faults, seconds] = played_game;
  Random random(scramble(tournament.seed) + game);
  const DiceKey key = seeded_dice_key(random.next());
  std::vector<Mover> movers;
  movers.reserve(seats);
  for (const MoverMaker& make_mover : tournament.movers) movers.push_back(make_mover());

  while (!match.turn().is_over() && std::ssize(match.entries()) < tournament.max_plies) {
    if (match.turn().is_chance()) {
      match.append(match.entry_for(draw_of(key, match.next_draw())).value()).value();
      continue;
    }
    const Seat seat = match.turn().must.first();
    const std::size_t mover = mover_in(seat, game, seats);
    const double began = steady_milliseconds();
    const auto move = movers[mover](match, seat, random);
    seconds[mover] += (steady_milliseconds() - began) / 1'000;
    if (const auto played = move ? match.append({seat, *move}) : failure(move); !played) {
      faults.push_back({game, mover, played.error()});
      match.end(Ending::departure(seat, Cause::left)).value();
    }
  }
  return played_game;
}

/// Counts games in the order of their numbers, whatever the order in which they end.
class Scorer {
 public:
  explicit Scorer(const Tournament& tournament)
      : tournament_(tournament),
        standings_{.tallies = std::vector<Tally>(tournament.movers.size())} {}

  const Standings& standings() const { return standings_; }
  bool is_decided() const { return standings_.verdict != SprtVerdict::undecided; }

  void take(int game, PlayedGame played) {
    waiting_.emplace(game, std::move(played));
    while (!is_decided() && waiting_.contains(standings_.games)) {
      count(waiting_.extract(standings_.games).mapped());
      if (standings_.tallies.size() == 2 && standings_.games % 2 == 0) close_pair();
    }
  }

 private:
  void count(const PlayedGame& played) {
    const AnyMatch& match = played.match;
    const auto result = match.result();
    SeatSet first;
    for (Seat seat = 0; seat < match.seat_count(); ++seat) {
      if (result ? result->ranks[seat] == 1 : match.position().is_playing(seat)) first.add(seat);
    }
    for (Seat seat = 0; seat < match.seat_count(); ++seat) {
      const std::size_t mover = mover_in(seat, standings_.games, match.seat_count());
      Tally& tally = standings_.tallies[mover];
      tally.seconds += played.seconds[mover];
      if (first.contains(seat)) {
        ++(result && first.size() == 1 ? tally.wins : tally.draws);
      } else {
        ++tally.losses;
      }
    }
    for (const Fault& fault : played.faults) {
      ++standings_.tallies[fault.mover].faults;
      standings_.faults.push_back(fault);
    }
    ++standings_.games;
    ++(result ? standings_.endings[result->reason] : standings_.unfinished);
  }

  void close_pair() {
    const double points = standings_.tallies.front().points();
    standings_.pairs.add((points - std::exchange(paired_points_, points)) / 2);
    if (const auto& test = tournament_.sequential_test)
      standings_.verdict = verdict_on(standings_.pairs, *test);
  }

  const Tournament& tournament_;
  Standings standings_;
  std::map<int, PlayedGame> waiting_;  ///< For an earlier game to end.
  double paired_points_ = 0;
};

}  // namespace

Standings play_tournament(const Tournament& tournament, int jobs,
                          const std::function<void(int done)>& on_game) {
  Scorer scorer(tournament);
  std::mutex counting;
  std::atomic<int> next_game = 0;
  const auto work = [&] {
    try {
      for (int game = next_game++; game < tournament.games; game = next_game++) {
        PlayedGame played = play_game(tournament, game);
        const std::scoped_lock lock(counting);
        scorer.take(game, std::move(played));
        if (scorer.is_decided()) next_game = tournament.games;
        on_game(scorer.standings().games);
      }
    } catch (...) {
      next_game = tournament.games;  // The other threads need not play on.
      throw;
    }
  };

  std::vector<std::future<void>> workers(jobs);
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();
  return scorer.standings();
}

}  // namespace ply::cli
