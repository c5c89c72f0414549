#pragma once

#include <algorithm>
#include <array>

#include "engine/search/expectimax.hpp"
#include "games/ludo/rules.hpp"
#include "games/ludo/weights.hpp"

namespace ply::ludo {

/// Judges a position by progress and risk: what each seat's tokens have gained, less what they
/// stand to lose to the enemy's next rolls, measured against the same for its rivals.
class Evaluator {
 public:
  Evaluator(const Rules& rules, const Weights& weights);

  SeatValues evaluate(const State& state) const;

  /// Goes through all that has a weight. It calls `on_track(seat, situation, step)` for what is so
  /// of a token on the track, and `other(seat, weight, times)` for the rest.
  template <class OnTrack, class Other>
  void survey(const State& state, const OnTrack& on_track, const Other& other) const {
    const int seats = rules_.seats();
    // In the order of play, so that those before a seat are those that it cannot flee from.
    std::array<Seat, colours> order{};
    std::array<Reach, colours> reaches{};
    for (int wait = 0; wait < seats; ++wait) {
      order[wait] = state.seat + wait - (state.seat + wait >= seats ? seats : 0);
      reaches[wait] = reach_of(state, order[wait]);
    }

    for (int wait = 0; wait < seats; ++wait) {
      const Seat seat = order[wait];
      const auto tokens = rules_.tokens_of(state, seat);
      int out = 0;
      for (const Step step : tokens) {
        if (step > last_track_step) other(seat, Weights::home + step - last_track_step - 1, 1);
        if (!is_on_track(step)) continue;
        ++out;
        on_track(seat, Weights::on_track, step);
        const Squares square = sights_[seat][step + 1].square;
        if ((safe_ & square) != 0 || is_wall(tokens, step)) {
          on_track(seat, Weights::safe, step);
          continue;
        }
        survey_threats(reaches, wait, square, [&](int threat) { on_track(seat, threat, step); });
      }
      if (!tokens.empty()) other(seat, Weights::tokens_on_track + out, 1);
    }
  }

 private:
  /// The squares that can be landed on with one roll, after a six too, and in time. Each set holds
  /// the one before it.
  using Reach = std::array<Squares, 3>;

  /// What a token has before it.
  struct Sight {
    Squares square = 0;
    Reach reach{};
  };

  /// `reaches` are in the order of play, in which the square's owner has the place `wait`.
  template <class OnThreat>
  void survey_threats(const std::array<Reach, colours>& reaches, int wait, Squares square,
                      const OnThreat& on_threat) const {
    for (int rival = 0; rival < rules_.seats(); ++rival) {
      const int first = rival < wait ? Weights::in_reach_of_one_roll : Weights::avoidable;
      if (rival != wait && (reaches[rival][2] & square) != 0) {
        on_threat(first + rings_short(reaches[rival], square));
      }
    }
  }

  static int rings_short(const Reach& reach, Squares square) {
    return static_cast<int>((reach[0] & square) == 0) + static_cast<int>((reach[1] & square) == 0);
  }

  bool is_wall(std::span<const Step> tokens, Step step) const {
    return rules_.house().pairs == Pairs::wall && std::ranges::count(tokens, step) > 1;
  }

  Reach reach_of(const State& state, Seat seat) const;

  const Rules& rules_;
  Weights weights_;
  Squares safe_ = 0;
  std::array<std::array<Sight, finish + 2>, colours> sights_{};  ///< By seat, and by step + 1.
  std::array<std::array<int, last_track_step + 1>, Weights::situations> worths_{};  ///< By step.
};

}  // namespace ply::ludo
