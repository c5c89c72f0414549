#include "engine/position/assessment.hpp"

#include <cmath>

namespace ply {

int outlook_of(std::int64_t score, int scale) {
  constexpr int furthest = even_outlook - 10;
  const double lead = static_cast<double>(score) / scale;
  return even_outlook + static_cast<int>(furthest * lead / std::sqrt(1 + lead * lead));
}

Standings standings_of(const std::array<std::int64_t, max_seats>& leads, SeatSet seats, int scale) {
  std::array<double, max_seats> weights{};
  double total = 0;
  for (const Seat seat : seats.list()) {
    // A seat comes first only if it is ahead of every rival.
    weights[seat] = 1;
    for (int rival = 1; rival < seats.size(); ++rival)
      weights[seat] *= outlook_of(leads[seat], scale);
    total += weights[seat];
  }
  Standings standings{};
  for (const Seat seat : seats.list()) {
    standings[seat] = static_cast<int>(won_outlook * weights[seat] / total);
  }
  return standings;
}

}  // namespace ply
