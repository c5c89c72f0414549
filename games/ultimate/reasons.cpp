#include <algorithm>

#include "games/ultimate/coach.hpp"

namespace ply::ultimate {
namespace {

/// The names of the small boards, in the order of `Bitboard`.
constexpr std::array<std::string_view, 9> board_words{"bottom_left", "bottom", "bottom_right",
                                                      "left",        "centre", "right",
                                                      "top_left",    "top",    "top_right"};

State after_move(State state, Move move) {
  state.play(move);
  return state;
}

/// The empty cells with which a seat would win a board. Empty if the board is closed.
Bitboard open_cells_to_win(const State& state, Seat seat, int board) {
  return contains(state.open, board) ? state.cells_to_win(seat, board) : 0;
}

/// The most that the side to move can win with one move.
enum class ImmediateWin : std::uint8_t { nothing, board, game };

ImmediateWin immediate_win_in(const State& state) {
  ImmediateWin win = ImmediateWin::nothing;
  for (const auto board : places_of(state.playable)) {
    if (state.winning_cells(board) == 0) continue;
    if (contains(patterns[state.won[state.to_move]].completing, board)) return ImmediateWin::game;
    win = ImmediateWin::board;
  }
  return win;
}

Phrase board_taken(const State& state, const State& next, Seat seat, int board) {
  const Detail taken{"board_word", board_words[board]};
  const auto deciding = [](const State& at, Seat of) {
    return patterns[at.won[of]].completing & at.open;
  };
  if (contains(deciding(state, opponent(seat)), board)) {
    return {"wins_board_and_blocks", {taken, {"seat", opponent(seat)}}};
  }
  const auto added = static_cast<Bitboard>(deciding(next, seat) & ~deciding(state, seat));
  if (added == 0) return {"wins_board", {taken}};
  const int third = places_of(added).front();
  return {"wins_board_and_threatens",
          {taken, {"third_word", board_words[third]}},
          {centre_square(third)}};
}

/// The reason for a move that denies the opponent a win that another move would have allowed.
Phrase danger_avoided(const Rules& rules, const State& state, const State& next,
                      ImmediateWin danger) {
  std::vector<Move> moves;
  rules.moves(state, state.to_move, moves);
  const auto careless = std::ranges::find_if(
      moves, [&](Move other) { return immediate_win_in(after_move(state, other)) == danger; });
  if (careless == moves.end() || immediate_win_in(next) >= danger ||
      next.playable != only(next.last->cell))
    return {};
  return {danger == ImmediateWin::game ? "sends_from_the_win" : "sends_from_a_board",
          {{"seat", next.to_move},
           {"board_word", board_words[next.last->cell]},
           {"other", name_of(*careless)}},
          {name_of(*careless)}};
}

Phrase in_own_board(const State& state, const State& next, Seat seat, Move move) {
  const Detail board{"board_word", board_words[move.board]};
  if (open_cells_to_win(state, opponent(seat), move.board) != 0 &&
      open_cells_to_win(next, opponent(seat), move.board) == 0) {
    return {"block", {board, {"seat", opponent(seat)}}};
  }
  const auto added = static_cast<Bitboard>(open_cells_to_win(next, seat, move.board) &
                                           ~open_cells_to_win(state, seat, move.board));
  if (added == 0) return {};
  std::vector<std::string> squares;
  for (const auto cell : places_of(added)) squares.push_back(name_of({move.board, cell}));
  if (squares.size() == 1) return {"threat", {board, {"square", squares[0]}}, squares};
  return {"double_threat", {board, {"first", squares[0]}, {"second", squares[1]}}, squares};
}

Phrase where_it_sends(const State& next, Move move) {
  if (next.playable != only(move.cell) || immediate_win_in(next) != ImmediateWin::nothing)
    return {};
  const Bitboard own_marks = next.marks[next.to_move][move.cell];
  const std::vector<Detail> values{{"seat", next.to_move}, {"board_word", board_words[move.cell]}};
  return {own_marks == 0 ? "sends_to_no_marks" : "sends_to_no_win", values};
}

}  // namespace

Phrase Coach::name(const State& /*state*/, const Move& move) {
  return {"plain", {{"move", name_of(move)}}, {name_of(move)}};
}

Phrase Coach::explain(const State& state, Seat seat, const Assessment<Move>& assessment) const {
  constexpr int few_moves = 4;
  const Move move = assessment.move();
  const State next = after_move(state, move);
  if (has_line(next.won[seat])) return {"completes_line"};
  if (next.playable == 0 || immediate_win_in(next) == ImmediateWin::game) return {};
  if (assessment.is_won() && assessment.moves_to_end() <= few_moves) return {};
  if (next.won[seat] != state.won[seat]) return board_taken(state, next, seat, move.board);
  for (const Phrase& reason : {danger_avoided(rules_, state, next, ImmediateWin::game),
                               in_own_board(state, next, seat, move),
                               danger_avoided(rules_, state, next, ImmediateWin::board)}) {
    if (!reason.code.empty()) return reason;
  }
  return where_it_sends(next, move);
}

}  // namespace ply::ultimate
