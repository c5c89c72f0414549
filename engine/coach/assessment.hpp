#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.hpp"
#include "engine/core/seat.hpp"
#include "engine/search/score.hpp"

// What a coach says, as codes and numbers.

namespace ply {

/// An outlook runs from 0, for lost, to this, for won. It is a scale to compare by, and no measured
/// probability.
inline constexpr int won_outlook = 1'000;
inline constexpr int even_outlook = won_outlook / 2;

/// A `score` of `scale` gives about 850. No estimate reaches either end.
int outlook_of(std::int64_t score, int scale);

/// Who stands how well, in shares of `won_outlook`.
using Standings = std::array<int, max_seats>;

/// From what each of `seats` is ahead of the others by.
Standings standings_of(const std::array<std::int64_t, max_seats>& leads, SeatSet seats, int scale);

/// What a move is worth to the seat that makes it.
template <class Move>
struct Assessment {
  std::vector<Move> line{};  ///< The move, and play that may follow it.
  /// In the game's own units. A forced result is always proven, and comes in that many plies or
  /// fewer.
  Score score = 0;
  int outlook = even_outlook;
  bool is_proven = false;

  /// A `score` of 0 is a draw.
  static Assessment proof(Move move, Score score) {
    const int decided = score > 0 ? won_outlook : 0;
    return {{std::move(move)}, score, score == 0 ? even_outlook : decided, true};
  }

  static Assessment estimate(Move move, Score score, int scale) {
    const Score bounded = std::clamp(score, -max_estimate, max_estimate);
    return {{std::move(move)}, bounded, outlook_of(bounded, scale)};
  }

  const Move& move() const { return line.front(); }
  bool is_won() const { return is_proven && score > 0; }
  bool is_lost() const { return is_proven && score < 0; }
  /// Of the winner of a forced result.
  int moves_to_end() const { return (plies_to_end(score) + 1) / 2; }
};

/// The name of a move, whose text is `move.<code>`, or a reason for it, whose text is
/// `reason.<code>`. A value called `seat` or `*_seat` is shown as that seat's name, and one called
/// `*_word` as the text `word.<value>`.
struct Phrase {
  std::string_view code{};  ///< Empty where a game has no reason to give.
  std::vector<Detail> values{};
  std::vector<std::string> squares{};  ///< What a board should mark.
};

}  // namespace ply
