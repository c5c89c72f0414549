#pragma once

#include <array>
#include <cmath>

#include "engine/search/score.hpp"
#include "games/ultimate/bot/features.hpp"

namespace ply::ultimate {

/// An estimate is a side's expected points, on a scale from `-certain_estimate` for a certain loss
/// to `certain_estimate` for a certain win.
inline constexpr Score certain_estimate = 10'000;

/// Approximates the logistic curve with a square root, which every platform rounds alike.
inline Score estimate_for(int logit) {
  constexpr std::int64_t curvature = std::int64_t{3} * logit_unit * logit_unit;
  const auto length = std::sqrt(static_cast<float>(std::int64_t{logit} * logit + curvature));
  return static_cast<Score>(static_cast<float>(logit) / length * certain_estimate);
}

/// Evaluates each move of one position with the network. The features that the moves share are
/// summed only once.
class MoveEvaluator {
 public:
  MoveEvaluator(const Net& network, bool has_tiebreak, const State& state)
      : network_(network),
        has_tiebreak_(has_tiebreak),
        own_(state.to_move),
        own_to_win_(boards_to_win(state, own_)) {
    for (int board = 0; board < 9; ++board)
      words_[board] = small_board_features(state, own_, board);
    words_[large_word] = large_board_features(state, own_, has_tiebreak);
    Net::Sums sums{};
    for (int word = 0; word <= large_word; ++word) add(sums, word, words_[word]);
    shared_ = sums;
  }

  /// The logit, for the mover, of a move on `board` that led to `next`, which must not be over.
  int logit_of(const State& next, int board) const {
    Net::Sums sums = shared_;
    change(sums, board, small_board_features(next, own_, board));
    const bool is_open = contains(next.open, board);
    if (!is_open) change(sums, large_word, large_board_features(next, own_, has_tiebreak_));
    const bool threatens = is_open && next.cells_to_win(own_, board) != 0;
    const Bitboard to_win = (own_to_win_ & all_but(only(board))) | (threatens ? only(board) : 0);
    add(sums, next_board_word, next_board_features(next, to_win));
    return network_.logit(head_for(next, has_tiebreak_), {&sums});
  }

 private:
  void add(Net::Sums& sums, int word, FeatureBits features) const {
    for_each_feature(word, features, [&](int feature) { sums += network_[feature]; });
  }

  void change(Net::Sums& sums, int word, FeatureBits now) const {
    add(sums, word, now & ~words_[word]);
    for_each_feature(word, words_[word] & ~now, [&](int feature) { sums -= network_[feature]; });
  }

  Net::Sums shared_;
  const Net& network_;
  bool has_tiebreak_;
  Seat own_;
  Bitboard own_to_win_;
  std::array<FeatureBits, large_word + 1> words_{};
};

}  // namespace ply::ultimate
