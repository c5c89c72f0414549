#pragma once

namespace ply {

/// The value of a position to the side to move. Estimates stay within ±`max_estimate`. Scores
/// beyond that are forced wins and losses, which are nearer to zero the longer they take.
using Score = int;

inline constexpr Score max_estimate = 20'000;
inline constexpr Score won = 30'000;
inline constexpr Score infinite_score = 31'000;

constexpr Score win_in(int plies) {
  return won - plies;
}

constexpr Score loss_in(int plies) {
  return plies - won;
}

constexpr bool is_forced(Score score) {
  return score > max_estimate || score < -max_estimate;
}

/// The number of plies until a forced result.
constexpr int plies_to_end(Score score) {
  return won - (score < 0 ? -score : score);
}

/// The same result as seen from `plies` earlier in the game (or later, if negative).
constexpr Score delayed(Score score, int plies) {
  if (!is_forced(score)) return score;
  return score > 0 ? score - plies : score + plies;
}

}  // namespace ply
