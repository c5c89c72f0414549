#include "games/ludo/evaluator.hpp"

namespace ply::ludo {
namespace {

constexpr int being_first = 100'000;
/// Up the home column, where any roll that is large enough finishes a token.
constexpr int per_free_home_step = 140;

/// The leading rival counts this much more, in per cent, than its share of the rivals' mean.
constexpr int leader_weight = 20;

/// `count` squares in a row from `first` on, round the corner from 51 to 0 if need be.
Squares run_of(Square first, int count) {
  const Squares run = only(count) - 1;
  return (run << first | run >> (track_length - first)) & (only(track_length) - 1);
}

}  // namespace

Evaluator::Evaluator(const Rules& rules, const Weights& weights)
    : rules_(rules), weights_(weights) {
  for (Square square = 0; square < track_length; ++square)
    safe_ |= rules.house().is_safe(square) ? only(square) : 0;
  for (Step step = yard; step <= last_track_step; ++step) {
    // A token in the yard must first come out.
    const std::array pips = step == yard ? std::array{1, 1 + die_faces, 1 + die_faces}
                                         : std::array{die_faces, 2 * die_faces, 3 * die_faces};
    for (Seat seat = 0; seat < rules.seats(); ++seat) {
      Sight& sight = sights_[seat][step + 1];
      const Square next = square_of(rules.colour_of(seat), step + 1);
      sight.square = only((next + track_length - 1) % track_length);
      for (int ring = 0; ring < 3; ++ring)
        sight.reach[ring] = run_of(next, std::min(pips[ring], last_track_step - step));
    }
    for (int situation = 0; step != yard && situation < Weights::situations; ++situation) {
      const int* curve = &weights.values[Weights::curves + 3 * situation];
      worths_[situation][step] =
          curve[0] + (curve[1] + curve[2] * step / Weights::span) * step / Weights::span;
    }
  }
  for (int up = 0; rules.house().finish == Finish::any && up < finish - last_track_step; ++up)
    weights_.values[Weights::home + up] += per_free_home_step * (up + 1);
}

Evaluator::Reach Evaluator::reach_of(const State& state, Seat seat) const {
  Reach reach{};
  for (const Step step : rules_.tokens_of(state, seat)) {
    for (int ring = 0; ring < 3; ++ring) reach[ring] |= sights_[seat][step + 1].reach[ring];
  }
  return reach;
}

SeatValues Evaluator::evaluate(const State& state) const {
  const int seats = rules_.seats();
  std::array<int, colours> standings{};
  for (Seat seat = 0; seat < seats; ++seat)
    standings[seat] = state.ranks[seat] == 1 ? being_first : 0;
  survey(
      state,
      [&](Seat seat, int situation, Step step) { standings[seat] += worths_[situation][step]; },
      [&](Seat seat, int weight, int times) {
        standings[seat] += times * weights_.values[weight];
      });

  SeatValues values{};
  for (Seat seat = 0; seat < seats; ++seat) {
    int rivals = 0;
    int leader = 0;
    for (Seat rival = 0; rival < seats; ++rival) {
      if (rival == seat) continue;
      rivals += standings[rival];
      leader = std::max(leader, standings[rival]);
    }
    values[seat] = standings[seat] - rivals / (seats - 1) - leader * leader_weight / 100;
  }
  return values;
}

}  // namespace ply::ludo
