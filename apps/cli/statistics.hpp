#pragma once

#include <cstdint>
#include <string_view>

// What the results of the arena show, and how surely.

namespace ply::cli {

struct Interval {
  double low = 0;
  double high = 0;
};

/// Wilson's 95% score interval, which unlike the normal one holds near 0% and 100%.
Interval wilson_interval(double successes, double trials);

/// The lead in Elo at which a player expects that share of the points, which is between 0 and 1.
double elo_for(double share);

/// The first player's share of the points in each pair of games of two players. An opening that
/// favours one side gives each player a win, so pairs vary less than single games do.
class Pairs {
 public:
  void add(double share);

  /// 95%, for the share of the points. It lies strictly between 0 and 1.
  Interval interval() const;

  /// How much likelier the results are if the player leads by `elo.high` than by `elo.low`, as a
  /// natural logarithm, in the normal approximation.
  double log_likelihood_ratio(Interval elo) const;

 private:
  double mean() const { return sum_ / count_; }
  double variance_of_mean() const { return (sum_of_squares_ / count_ - mean() * mean()) / count_; }

  // One pair that was won and one that was lost are counted in from the start, so that a short run
  // of equal results does not look certain.
  double count_ = 2;
  double sum_ = 1;
  double sum_of_squares_ = 1;
};

enum class Verdict : std::uint8_t { undecided, accepted, rejected };

/// ln(19): either wrong verdict then has a chance of 5% at most.
inline constexpr double decisive_ratio = 2.944439;

/// Wald's sequential test. Accepted: the player leads by `elo.high` rather than by `elo.low`.
Verdict verdict_on(const Pairs& pairs, Interval elo);

std::string_view name_of(Verdict verdict);

}  // namespace ply::cli
