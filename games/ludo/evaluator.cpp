#include "games/ludo/evaluator.hpp"

#include <algorithm>

namespace ply::ludo {
namespace {

// Worths are in hundredths of a step. They were chosen by matches against random movers.

constexpr int being_out = 2'000;
constexpr int per_step = 100;
constexpr int out_of_danger = 200;
constexpr int being_finished = 700;
constexpr int being_first = 100'000;

/// Where the last roll must be exact, a step up the home column gains nothing, and it uses up a
/// move that could have spared a token on the track.
constexpr int per_exact_home_step = -40;

// Thousandths of a token's worth.
constexpr int safe_square_bonus = 50;
constexpr int risk_of_one_roll = 160;
constexpr int risk_after_a_six = 30;
constexpr int risk_in_time = 10;

/// What is left of a risk when the token's owner moves before the enemy does, and so may flee.
constexpr int avoidable_risk_percent = 30;

/// The leading rival counts this much more, in per cent, than its share of the rivals' mean.
constexpr int leader_weight = 20;

/// `count` squares in a row from `first` on, round the corner from 51 to 0 if need be.
Squares run_of(Square first, int count) {
  const Squares run = only(count) - 1;
  return (run << first | run >> (track_length - first)) & (only(track_length) - 1);
}

}  // namespace

Evaluator::Evaluator(const Rules& rules) : rules_(rules) {
  const int per_home_step = rules.house().finish == Finish::any ? per_step : per_exact_home_step;
  for (Step step = 0; step <= finish; ++step) {
    // Later steps count for more: a token that is nearly round has less danger left to face.
    const Step on_track = std::min(step, last_track_step);
    int worth = being_out + per_step * on_track + on_track * on_track;
    if (step > last_track_step) worth += out_of_danger + per_home_step * (step - last_track_step);
    if (step == finish) worth += being_finished;
    token_worth_[step] = worth;
  }
}

Evaluator::Reach Evaluator::reach_of(const State& state, Seat seat) const {
  const Colour colour = rules_.colour_of(seat);
  Reach reach;
  for (const Step step : rules_.tokens_of(state, seat)) {
    if (step >= last_track_step) continue;
    const auto ahead = [&](int pips) {
      return run_of(square_of(colour, step + 1), std::min(pips, last_track_step - step));
    };
    if (step == yard) {
      reach.with_one_roll |= ahead(1);
      reach.after_a_six |= ahead(1 + die_faces);
    } else {
      reach.with_one_roll |= ahead(die_faces);
      reach.after_a_six |= ahead(2 * die_faces);
      reach.in_time |= ahead(3 * die_faces);
    }
  }
  return reach;
}

int Evaluator::Reach::risk_to(Square square) const {
  if ((with_one_roll & only(square)) != 0) return risk_of_one_roll;
  if ((after_a_six & only(square)) != 0) return risk_after_a_six;
  return (in_time & only(square)) != 0 ? risk_in_time : 0;
}

int Evaluator::standing_of(const State& state, Seat seat,
                           const std::array<Reach, colours>& reaches) const {
  const HouseRules& house = rules_.house();
  const auto tokens = rules_.tokens_of(state, seat);
  const auto wait_of = [&](Seat one) {
    return (one - state.seat + rules_.seats()) % rules_.seats();
  };
  const auto thousandths_kept = [&](Step step) {
    if (!is_on_track(step)) return 1000;
    const Square square = square_of(rules_.colour_of(seat), step);
    const bool is_wall = house.pairs == Pairs::wall && std::ranges::count(tokens, step) > 1;
    if (is_wall || house.is_safe(square)) return 1000 + safe_square_bonus;
    int kept = 1000;
    for (Seat enemy = 0; enemy < rules_.seats(); ++enemy) {
      if (enemy == seat) continue;
      const int risk = reaches[enemy].risk_to(square);
      kept -= wait_of(enemy) < wait_of(seat) ? risk : risk * avoidable_risk_percent / 100;
    }
    return kept;
  };

  int standing = state.ranks[seat] == 1 ? being_first : 0;
  for (const Step step : tokens) {
    if (step != yard) standing += token_worth_[step] * thousandths_kept(step) / 1000;
  }
  return standing;
}

Worths Evaluator::evaluate(const State& state) const {
  const int seats = rules_.seats();
  std::array<Reach, colours> reaches{};
  for (Seat seat = 0; seat < seats; ++seat) reaches[seat] = reach_of(state, seat);
  std::array<int, colours> standings{};
  for (Seat seat = 0; seat < seats; ++seat) standings[seat] = standing_of(state, seat, reaches);

  Worths worths{};
  for (Seat seat = 0; seat < seats; ++seat) {
    int rivals = 0;
    int leader = 0;
    for (Seat rival = 0; rival < seats; ++rival) {
      if (rival == seat) continue;
      rivals += standings[rival];
      leader = std::max(leader, standings[rival]);
    }
    worths[seat] = standings[seat] - rivals / (seats - 1) - leader * leader_weight / 100;
  }
  return worths;
}

}  // namespace ply::ludo
