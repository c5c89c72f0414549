#include "apps/cli/tournament.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

#include "apps/cli/opening.hpp"
#include "apps/host/dice.hpp"

namespace ply::cli {
namespace {

std::size_t mover_in(Seat seat, int game, int seats) {
  return (seat + game) % seats;
}

/// All of a game's randomness comes from the tournament's seed and the game's number.
AnyMatch play_game(const Tournament& tournament, int game, std::vector<Fault>& faults) {
  const int seats = static_cast<int>(tournament.movers.size());
  const Opening& opening = tournament.openings[game / seats % tournament.openings.size()];
  Header header = tournament.header;
  if (!opening.position.empty()) header.position = opening.position;
  AnyMatch match = open_match(header, opening.moves);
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
    const auto move = movers[mover](match, seat, random);
    if (const auto played = move ? match.append({seat, *move}) : failure(move); !played) {
      faults.push_back({game, mover, played.error()});
      match.append({seat, "leave"}).value();
    }
  }
  return match;
}

void count_game(Standings& standings, const AnyMatch& match, int game) {
  const auto result = match.result();
  SeatSet first;
  for (Seat seat = 0; seat < match.seat_count(); ++seat) {
    if (result ? result->ranks[seat] == 1 : match.position().is_playing(seat)) first.add(seat);
  }
  for (Seat seat = 0; seat < match.seat_count(); ++seat) {
    Tally& tally = standings.tallies[mover_in(seat, game, match.seat_count())];
    if (first.contains(seat)) {
      ++(result && first.size() == 1 ? tally.wins : tally.draws);
    } else {
      ++tally.losses;
    }
  }
  ++standings.games;
  ++(result ? standings.endings[result->reason] : standings.unfinished);
}

}  // namespace

Standings play_tournament(const Tournament& tournament, int jobs,
                          const std::function<void(int done)>& on_game) {
  Standings standings{.tallies = std::vector<Tally>(tournament.movers.size())};
  std::mutex counting;
  std::atomic<int> next_game = 0;
  const auto work = [&] {
    try {
      for (int game = next_game++; game < tournament.games; game = next_game++) {
        std::vector<Fault> faults;
        const AnyMatch match = play_game(tournament, game, faults);
        const std::scoped_lock lock(counting);
        count_game(standings, match, game);
        for (Fault& fault : faults) {
          ++standings.tallies[fault.mover].faults;
          standings.faults.push_back(std::move(fault));
        }
        on_game(standings.games);
      }
    } catch (...) {
      next_game = tournament.games;  // The other threads need not play on.
      throw;
    }
  };

  std::vector<std::future<void>> workers(jobs);
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();
  std::ranges::sort(standings.faults, {},
                    [](const Fault& fault) { return std::pair(fault.game, fault.mover); });
  return standings;
}

}  // namespace ply::cli
