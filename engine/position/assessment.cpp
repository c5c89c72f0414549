#include "engine/position/assessment.hpp"

namespace ply {

double exponential(double x) {
  constexpr int squarings = 12;
  const double small = std::clamp(x, -50.0, 50.0) / (1U << squarings);
  double power = 1 + small * (1 + small * (0.5 + small / 6));
  for (int times = 0; times < squarings; ++times) power *= power;
  return power;
}

int outlook_of(std::int64_t score, double scale) {
  const double lead = static_cast<double>(score < 0 ? -score : score) / scale;
  const int leader = std::min(rounded(won_outlook / (1 + exponential(-lead))), won_outlook - 1);
  return score < 0 ? won_outlook - leader : leader;
}

Standings standings_of(const std::array<std::int64_t, max_seats>& leads, SeatSet seats, int scale) {
  std::array<double, max_seats> weights{};
  double total = 0;
  for (const Seat seat : seats.list()) {
    weights[seat] = exponential(static_cast<double>(leads[seat]) / scale);
    total += weights[seat];
  }
  Standings standings{};
  for (const Seat seat : seats.list())
    standings[seat] = rounded(won_outlook * weights[seat] / total);
  return standings;
}

}  // namespace ply
