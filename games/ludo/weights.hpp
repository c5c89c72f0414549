#pragma once

#include <algorithm>
#include <array>

#include "games/ludo/track.hpp"

namespace ply::ludo {

/// A seat's standing is a sum of these, in hundredths of a step.
struct Weights {
  /// What may be said of a token on the track.
  enum Situation : std::uint8_t {
    on_track,
    safe,
    // For each enemy that has the token in reach, and moves before its owner.
    in_reach_of_one_roll,
    in_reach_after_a_six,
    in_reach_in_time,
    /// The same three follow, for an enemy that the token has time to flee from.
    avoidable,
  };
  static constexpr int situations = avoidable + 3;

  /// The worth of a situation is a + b·step/`span` + c·(step/`span`)².
  static constexpr int span = last_track_step;

  // Where each part starts.
  static constexpr int curves = 0;
  static constexpr int home = curves + 3 * situations;  ///< By step, from the column's first.
  static constexpr int tokens_on_track = home + finish - last_track_step;  ///< By their number.
  static constexpr int count = tokens_on_track + max_tokens + 1;

  std::array<int, count> values{};
};

/// Progress and the risk of capture, as a careful person would weigh them.
inline constexpr Weights plain_weights = [] {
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

/// What tools/ludo-weights has fitted to the bot's own games.
inline constexpr Weights learned_weights{{
#include "games/ludo/data/weights.txt"
}};

}  // namespace ply::ludo
