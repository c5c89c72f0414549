#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>

// Confidence intervals and a sequential test for the results of matches between bots.

namespace ply {

struct Interval {
  double low = 0;
  double high = 0;
};

/// Wilson's 95% score interval. Unlike the normal interval, it is reliable near 0% and 100%.
inline Interval wilson_interval(double successes, double trials) {
  constexpr double z = 1.959964;
  const double centre = successes + z * z / 2;
  const double spread = z * std::sqrt(successes * (trials - successes) / trials + z * z / 4);
  return {std::max(0.0, (centre - spread) / (trials + z * z)),
          std::min(1.0, (centre + spread) / (trials + z * z))};
}

/// The lead in Elo at which a player expects `share` of the points, which is between 0 and 1.
inline double elo_for(double share) {
  return 400 * std::log10(share / (1 - share));
}

/// The inverse of `elo_for`.
inline double share_for_elo(double elo) {
  return 1 / (1 + std::pow(10, -elo / 400));
}

/// The first of two players' share of the points in each pair of games. An opening that favours
/// one side gives each player a win, so pairs vary less than single games do.
class PairedScores {
 public:
  void add(double share) {
    count_ += 1;
    sum_ += share;
    sum_of_squares_ += share * share;
  }

  /// The 95% interval of the share of the points. It lies strictly between 0 and 1.
  Interval interval() const {
    // This many coin flips would have a mean with the same variance.
    const double trials = mean() * (1 - mean()) / variance_of_mean();
    return wilson_interval(mean() * trials, trials);
  }

  /// The log-likelihood ratio of a lead of `elo.high` against one of `elo.low`, in the normal
  /// approximation. It is a natural logarithm.
  double log_likelihood_ratio(Interval elo) const {
    const double low = share_for_elo(elo.low);
    const double high = share_for_elo(elo.high);
    return (high - low) * (2 * mean() - low - high) / (2 * variance_of_mean());
  }

 private:
  double mean() const { return sum_ / count_; }
  double variance_of_mean() const { return (sum_of_squares_ / count_ - mean() * mean()) / count_; }

  // The sums start with one won pair and one lost pair, so that a short run of equal results does
  // not look certain.
  double count_ = 2;
  double sum_ = 1;
  double sum_of_squares_ = 1;
};

enum class SprtVerdict : std::uint8_t { undecided, accepted, rejected };

/// ln(19), at which either wrong verdict has a chance of 5% at most.
inline constexpr double decisive_ratio = 2.944439;

/// Wald's sequential probability ratio test. `accepted` means that the player leads by `elo.high`
/// rather than by `elo.low`.
inline SprtVerdict verdict_on(const PairedScores& pairs, Interval elo) {
  const double ratio = pairs.log_likelihood_ratio(elo);
  if (std::abs(ratio) < decisive_ratio) return SprtVerdict::undecided;
  return ratio > 0 ? SprtVerdict::accepted : SprtVerdict::rejected;
}

inline std::string_view name_of(SprtVerdict verdict) {
  if (verdict == SprtVerdict::undecided) return "undecided";
  return verdict == SprtVerdict::accepted ? "accepted" : "rejected";
}

}  // namespace ply
