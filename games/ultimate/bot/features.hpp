#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "engine/search/network.hpp"
#include "games/ultimate/state.hpp"

// The network's inputs, as words with one bit for each feature. They describe a position for the
// seat that has just moved, whose marks are "own". Each field of nine bits is a `Bitboard`.
//
//   A small board   40    39     38  │ 37     36  │ 35…27   26…18 │ 17…9   8…0
//                   full  rival  own │ rival  own │ rival   own   │ rival  own
//                   closed: by whom  │ cannot win │ cells to win  │ marks
//
//   The large board 19      18       │ 17…9   8…0
//                   always  tiebreak │ rival  own
//                                    │ boards that would complete a line
//
//   The next board  40…37        │ 36…27         │ 26…18         │ 17…9   8…0
//                   harmless     │ which board,  │ cells that    │ rival  own
//                   cells, to 3  │ or any        │ free a choice │ cells to win

namespace ply::ultimate {

using FeatureBits = std::uint64_t;

inline constexpr int features_per_word = 41;
inline constexpr int large_word = 9;  ///< It follows the words of the nine small boards.
inline constexpr int next_board_word = 10;
inline constexpr int any_board = 9;

/// The network has a head for each board that the next move may be sent to, with and without the
/// tiebreak.
using Net = Network<(next_board_word + 1) * features_per_word, 128, 2 * (any_board + 1)>;

/// The network that tools/ultimate-network fitted to the bot's own games.
const Net& shipped_network();

template <class Visit>
void for_each_feature(int word, FeatureBits features, const Visit& visit) {
  for (; features != 0; features &= features - 1)
    visit(word * features_per_word + std::countr_zero(features));
}

constexpr FeatureBits field(Bitboard set, int place) {
  return FeatureBits{set} << (9 * place);
}

/// The open boards that `seat` could win with one mark.
inline Bitboard boards_to_win(const State& state, Seat seat) {
  Bitboard boards = 0;
  for (int board = 0; board < 9; ++board)
    boards |= state.cells_to_win(seat, board) != 0 ? only(board) : 0;
  return boards & state.open;
}

inline FeatureBits small_board_features(const State& state, Seat own, int board) {
  const Seat rival = opponent(own);
  if (!contains(state.open, board)) {
    if (contains(state.won[own], board)) return FeatureBits{1} << 38U;
    return FeatureBits{1} << (contains(state.won[rival], board) ? 39U : 40U);
  }
  const auto cannot_win = [&](Seat seat) {
    return static_cast<FeatureBits>(!has_line(all_but(state.marks[opponent(seat)][board])));
  };
  return field(state.marks[own][board], 0) | field(state.marks[rival][board], 1) |
         field(state.cells_to_win(own, board), 2) | field(state.cells_to_win(rival, board), 3) |
         cannot_win(own) << 36U | cannot_win(rival) << 37U;
}

inline FeatureBits large_board_features(const State& state, Seat own, bool has_tiebreak) {
  return field(patterns[state.won[own]].completing & state.open, 0) |
         field(patterns[state.won[opponent(own)]].completing & state.open, 1) |
         static_cast<FeatureBits>(has_tiebreak) << 18U | FeatureBits{1} << 19U;
}

inline int sent_to(const State& state) {
  return size_of(state.playable) == 1 ? std::countr_zero(state.playable) : any_board;
}

/// `own_to_win` is `boards_to_win` of the seat that has just moved.
inline FeatureBits next_board_features(const State& state, Bitboard own_to_win) {
  const int board = sent_to(state);
  const FeatureBits where = FeatureBits{1} << (27 + board);
  if (board == any_board) return where;
  const Bitboard cells = state.empty_cells(board);
  const int harmless = std::min(size_of(cells & state.open & all_but(own_to_win)), 3);
  return field(state.cells_to_win(opponent(state.to_move), board), 0) |
         field(state.winning_cells(board), 1) | field(cells & all_but(state.open), 2) | where |
         FeatureBits{1} << (37 + harmless);
}

inline int head_for(const State& state, bool has_tiebreak) {
  return sent_to(state) + (has_tiebreak ? any_board + 1 : 0);
}

/// Visits every feature of a position, which must not be over.
template <class Visit>
void for_each_feature(const State& state, bool has_tiebreak, const Visit& visit) {
  const Seat own = opponent(state.to_move);
  for (int board = 0; board < 9; ++board)
    for_each_feature(board, small_board_features(state, own, board), visit);
  for_each_feature(large_word, large_board_features(state, own, has_tiebreak), visit);
  for_each_feature(next_board_word, next_board_features(state, boards_to_win(state, own)), visit);
}

}  // namespace ply::ultimate
