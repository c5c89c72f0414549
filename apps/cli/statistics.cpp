#include "apps/cli/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace ply::cli {
namespace {

constexpr double z = 1.959964;

double share_for(double elo) {
  return 1 / (1 + std::pow(10, -elo / 400));
}

}  // namespace

Interval wilson_interval(double successes, double trials) {
  const double centre = successes + z * z / 2;
  const double spread = z * std::sqrt(successes * (trials - successes) / trials + z * z / 4);
  return {std::max(0.0, (centre - spread) / (trials + z * z)),
          std::min(1.0, (centre + spread) / (trials + z * z))};
}

double elo_for(double share) {
  return 400 * std::log10(share / (1 - share));
}

void Pairs::add(double share) {
  count_ += 1;
  sum_ += share;
  sum_of_squares_ += share * share;
}

Interval Pairs::interval() const {
  // The number of coin flips whose mean would vary as much.
  const double trials = mean() * (1 - mean()) / variance_of_mean();
  return wilson_interval(mean() * trials, trials);
}

double Pairs::log_likelihood_ratio(Interval elo) const {
  const double low = share_for(elo.low);
  const double high = share_for(elo.high);
  return (high - low) * (2 * mean() - low - high) / (2 * variance_of_mean());
}

Verdict verdict_on(const Pairs& pairs, Interval elo) {
  const double ratio = pairs.log_likelihood_ratio(elo);
  if (std::abs(ratio) < decisive_ratio) return Verdict::undecided;
  return ratio > 0 ? Verdict::accepted : Verdict::rejected;
}

std::string_view name_of(Verdict verdict) {
  if (verdict == Verdict::undecided) return "undecided";
  return verdict == Verdict::accepted ? "accepted" : "rejected";
}

}  // namespace ply::cli
