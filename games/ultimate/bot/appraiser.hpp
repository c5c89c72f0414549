#pragma once

#include <array>
#include <cmath>

#include "engine/search/score.hpp"
#include "games/ultimate/bot/facts.hpp"

namespace ply::ultimate {

/// An estimate is the points that a side can expect, from `-sure_estimate` for none to this for
/// all.
inline constexpr Score sure_estimate = 10'000;

/// Nearly the logistic curve, but made of a square root, which every platform rounds alike.
inline Score estimate_for(int logit) {
  constexpr std::int64_t bend = std::int64_t{3} * logit_unit * logit_unit;
  const auto length = std::sqrt(static_cast<float>(std::int64_t{logit} * logit + bend));
  return static_cast<Score>(static_cast<float>(logit) / length * sure_estimate);
}

/// Asks the network about each move of one position. What the moves have in common is summed once.
class Appraiser {
 public:
  Appraiser(const Net& network, bool has_tiebreak, const State& state)
      : network_(network),
        has_tiebreak_(has_tiebreak),
        own_(state.to_move),
        own_to_win_(boards_to_win(state, own_)) {
    for (int board = 0; board < 9; ++board) words_[board] = small_facts(state, own_, board);
    words_[large_word] = large_facts(state, own_, has_tiebreak);
    Net::Sums sums{};
    for (int word = 0; word <= large_word; ++word) add(sums, word, words_[word]);
    shared_ = sums;
  }

  /// The logit, to its player, of the move on `board` that has led to `next`, which is not over.
  int logit_of(const State& next, int board) const {
    Net::Sums sums = shared_;
    change(sums, board, small_facts(next, own_, board));
    const bool is_open = contains(next.open, board);
    if (!is_open) change(sums, large_word, large_facts(next, own_, has_tiebreak_));
    const bool threatens = is_open && next.cells_to_win(own_, board) != 0;
    const Nine to_win = (own_to_win_ & all_but(only(board))) | (threatens ? only(board) : 0);
    add(sums, sending_word, sending_facts(next, to_win));
    return network_.logit(head_for(next, has_tiebreak_), {&sums});
  }

 private:
  void add(Net::Sums& sums, int word, Facts facts) const {
    for_each_fact(word, facts, [&](int fact) { sums += network_[fact]; });
  }

  void change(Net::Sums& sums, int word, Facts now) const {
    add(sums, word, now & ~words_[word]);
    for_each_fact(word, words_[word] & ~now, [&](int fact) { sums -= network_[fact]; });
  }

  Net::Sums shared_;
  const Net& network_;
  bool has_tiebreak_;
  Seat own_;
  Nine own_to_win_;
  std::array<Facts, large_word + 1> words_{};
};

}  // namespace ply::ultimate
