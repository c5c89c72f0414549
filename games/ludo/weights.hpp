#pragma once

#include <algorithm>
#include <array>

#include "games/ludo/track.hpp"

namespace ply::ludo {

/// The evaluator's weights, in hundredths of a step. A seat's total is a sum of them.
struct Weights {
  /// The features of a token on the track.
  enum Situation : std::uint8_t {
    on_track,
    safe,
    // These count once for each enemy that can reach the token and moves before its owner.
    in_reach_of_one_roll,
    in_reach_after_a_six,
    in_reach_in_time,
    /// The same three follow, for an enemy that the token has time to flee from.
    avoidable,
  };
  static constexpr int situations = avoidable + 3;

  /// The value of a situation is a + b·step/`span` + c·(step/`span`)².
  static constexpr int span = last_track_step;

  // The index at which each group of weights starts.
  static constexpr int curves = 0;
  static constexpr int home = curves + 3 * situations;  ///< By step, from the column's first.
  static constexpr int tokens_on_track = home + finish - last_track_step;  ///< By their number.
  static constexpr int count = tokens_on_track + max_tokens + 1;

  /// With weights up to this size, no evaluation overflows.
  static constexpr int largest = 100'000;

  std::array<int, count> values{};
};

/// The careful level's weights for progress and the risk of capture, as a person might set them.
inline constexpr Weights careful_weights = [] {
  // Later steps count for more: a token that is nearly round has less danger left to face.
  constexpr std::array token{2'000, 5'000, 2'500};
  constexpr std::array<int, Weights::situations> thousandths{1'000, 50,  -160, -30,
                                                             -10,   -48, -9,   -3};
  Weights weights;
  for (int index = 0; index < Weights::home; ++index)
    weights.values[index] = token[index % 3] * thousandths[index / 3] / 1'000;
  // Where the last roll must be exact, a step up the home column gains nothing, and it uses up a
  // move that could have spared a token on the track.
  std::ranges::copy(std::array{9'660, 9'620, 9'580, 9'540, 9'500, 10'160},
                    &weights.values[Weights::home]);
  return weights;
}();

/// The weights that tools/ludo-weights fitted to the bot's own games.
inline constexpr Weights learned_weights{{
#include "games/ludo/data/weights.txt"
}};

}  // namespace ply::ludo
