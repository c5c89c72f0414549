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

// A coach's judgements, as codes and numbers.

namespace ply {

/// An outlook is a seat's winning chance, from 0 for lost to this for won. A draw counts as half a
/// win.
inline constexpr int won_outlook = 1'000;
inline constexpr int even_outlook = won_outlook / 2;

/// The nearest whole number to `x`, which must not be negative.
constexpr int rounded(double x) {
  return (static_cast<int>(2 * x) + 1) / 2;
}

/// e to the power of `x`, to six digits. Unlike std::exp, it is the same on every platform.
double exponential(double x);

/// The outlook of an estimated score, on the logistic curve: a `score` equal to `scale` gives odds
/// of e to 1. No estimate gives 0 or `won_outlook`.
int outlook_of(std::int64_t score, double scale);

/// Each seat's share of `won_outlook`. Partners each have their team's whole share.
using Standings = std::array<int, max_seats>;

/// A seat whose lead is larger by `scale` than another's is e times as likely to win.
Standings standings_of(const std::array<std::int64_t, max_seats>& leads, SeatSet seats, int scale);

/// The value of a move to the seat that makes it.
template <class Move>
struct Assessment {
  std::vector<Move> line{};  ///< The move, and play that may follow it.
  /// In the game's own units. A forced win or loss is always proven, and takes at most the plies
  /// that its score says.
  Score score = 0;
  int outlook = even_outlook;
  bool is_proven = false;
  /// True if a longer search will find how soon the proven result comes with best play.
  bool is_bound = false;

  /// A `score` of 0 is a draw.
  static Assessment proof(Move move, Score score) {
    const int decided = score > 0 ? won_outlook : 0;
    return {{std::move(move)}, score, score == 0 ? even_outlook : decided, true};
  }

  static Assessment estimate(Move move, Score score, double scale) {
    const Score bounded = std::clamp(score, -max_estimate, max_estimate);
    return {{std::move(move)}, bounded, outlook_of(bounded, scale)};
  }

  const Move& move() const { return line.front(); }
  bool is_won() const { return is_proven && score > 0; }
  bool is_lost() const { return is_proven && score < 0; }
  /// The moves that the winner of a forced result needs.
  int moves_to_end() const { return (plies_to_end(score) + 1) / 2; }

  bool operator==(const Assessment&) const = default;
};

/// The name of a move, whose text is `move.<code>`, or a reason for it, whose text is
/// `reason.<code>`. A value called `seat` or `*_seat` is shown as that seat's name, and one called
/// `*_word` as the text `word.<value>`. For the latter a text may also write `{*_own}` or
/// `{*_their}`, to say that the thing is the mover's or the opponent's.
struct Phrase {
  std::string_view code{};  ///< Empty where a game has no reason to give.
  std::vector<Detail> values{};
  std::vector<std::string> squares{};  ///< The squares that a board should mark.
};

}  // namespace ply
