#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "engine/search/network.hpp"
#include "games/ultimate/state.hpp"

// What the network is told of a position, as words of one bit for each fact. It sees the game as
// the seat that has just moved does, whose marks are its "own". Each field of nine bits is a
// `Nine`.
//
//   A small board   40    39     38  │ 37     36  │ 35…27   26…18 │ 17…9   8…0
//                   full  rival  own │ rival  own │ rival   own   │ rival  own
//                   closed: by whom  │ has no way │ cells to win  │ marks
//
//   The large one   19      18       │ 17…9   8…0
//                   always  tiebreak │ rival  own
//                                    │ boards that would complete a line
//
//   The sending     40…37        │ 36…27         │ 26…18         │ 17…9   8…0
//                   harmless     │ which board,  │ cells that    │ rival  own
//                   cells, to 3  │ or any        │ free a choice │ cells to win

namespace ply::ultimate {

using Facts = std::uint64_t;

inline constexpr int facts_in_a_word = 41;
inline constexpr int large_word = 9;  ///< It follows those of the small boards.
inline constexpr int sending_word = 10;
inline constexpr int any_board = 9;

/// A head for each board that the next move may be sent to, without the tiebreak and with it.
using Net = Network<(sending_word + 1) * facts_in_a_word, 128, 2 * (any_board + 1)>;

/// The one that tools/ultimate-network has fitted to the bot's own games.
const Net& shipped_network();

template <class Visit>
void for_each_fact(int word, Facts facts, const Visit& visit) {
  for (; facts != 0; facts &= facts - 1) visit(word * facts_in_a_word + std::countr_zero(facts));
}

constexpr Facts field(Nine set, int place) {
  return Facts{set} << (9 * place);
}

/// The open boards that `seat` could win with one mark.
inline Nine boards_to_win(const State& state, Seat seat) {
  Nine boards = 0;
  for (int board = 0; board < 9; ++board)
    boards |= state.cells_to_win(seat, board) != 0 ? only(board) : 0;
  return boards & state.open;
}

inline Facts small_facts(const State& state, Seat own, int board) {
  const Seat rival = opponent(own);
  if (!contains(state.open, board)) {
    if (contains(state.won[own], board)) return Facts{1} << 38U;
    return Facts{1} << (contains(state.won[rival], board) ? 39U : 40U);
  }
  const auto has_no_way = [&](Seat seat) {
    return static_cast<Facts>(!has_line(all_but(state.marks[opponent(seat)][board])));
  };
  return field(state.marks[own][board], 0) | field(state.marks[rival][board], 1) |
         field(state.cells_to_win(own, board), 2) | field(state.cells_to_win(rival, board), 3) |
         has_no_way(own) << 36U | has_no_way(rival) << 37U;
}

inline Facts large_facts(const State& state, Seat own, bool has_tiebreak) {
  return field(patterns[state.won[own]].completing & state.open, 0) |
         field(patterns[state.won[opponent(own)]].completing & state.open, 1) |
         static_cast<Facts>(has_tiebreak) << 18U | Facts{1} << 19U;
}

inline int sent_to(const State& state) {
  return size_of(state.playable) == 1 ? std::countr_zero(state.playable) : any_board;
}

/// `own_to_win` is `boards_to_win` of the seat that has just moved.
inline Facts sending_facts(const State& state, Nine own_to_win) {
  const int board = sent_to(state);
  const Facts where = Facts{1} << (27 + board);
  if (board == any_board) return where;
  const Nine cells = state.empty_cells(board);
  const int harmless = std::min(size_of(cells & state.open & all_but(own_to_win)), 3);
  return field(state.cells_to_win(opponent(state.to_move), board), 0) |
         field(state.winning_cells(board), 1) | field(cells & all_but(state.open), 2) | where |
         Facts{1} << (37 + harmless);
}

inline int head_for(const State& state, bool has_tiebreak) {
  return sent_to(state) + (has_tiebreak ? any_board + 1 : 0);
}

/// Every fact of a position that is not over.
template <class Visit>
void for_each_fact(const State& state, bool has_tiebreak, const Visit& visit) {
  const Seat own = opponent(state.to_move);
  for (int board = 0; board < 9; ++board)
    for_each_fact(board, small_facts(state, own, board), visit);
  for_each_fact(large_word, large_facts(state, own, has_tiebreak), visit);
  for_each_fact(sending_word, sending_facts(state, boards_to_win(state, own)), visit);
}

}  // namespace ply::ultimate
