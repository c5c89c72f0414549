#pragma once

#include <algorithm>
#include <ranges>

#include "games/chess/notation.hpp"
#include "games/chess/rules.hpp"
#include "tests/coach/hints.hpp"

namespace ply::chess {

inline constexpr std::array<int, piece_kinds + 1> piece_points{1, 3, 3, 5, 9, 100, 0};

/// Attacks are found by walking the board, and captures by playing the legal moves.
struct HintClaim : testing::Claim<Rules> {
  Colour own() const { return colour_of(seat); }
  Square from() const { return move.on_board.from(); }
  Square to() const { return destination_of(move.on_board); }
  Piece mover() const { return before.position.at(from()); }
  Piece piece(const char* name) const {
    return static_cast<Piece>(std::ranges::find(piece_names, text(name)) - piece_names.begin());
  }
  Square marked(int index) const {
    const std::string& name = advice.reason.squares.at(index);
    return square_at(name[0] - 'a', name[1] - '1');
  }

  static State passed(State state) {
    state.position.play_null_move();
    return state;
  }

  /// The number of pieces between two squares of one line, or -1 if the piece on `start` does not
  /// move along that line.
  static int in_the_way(const Position& position, Square start, Square end) {
    const int across = file_of(end) - file_of(start);
    const int up = rank_of(end) - rank_of(start);
    const Piece piece_kind = position.at(start);
    if (piece_kind == knight) return std::abs(across * up) == 2 ? 0 : -1;
    if (piece_kind == pawn)
      return std::abs(across) == 1 && up * 8 == forward(position.colour_at(start)) ? 0 : -1;
    const bool fits = (piece_kind != rook && std::abs(across) == std::abs(up)) ||
                      (piece_kind != bishop && across * up == 0);
    const int length = distance(start, end);
    if (!fits || length == 0 || (piece_kind == king && length > 1)) return -1;
    int men = 0;
    for (int step = 1; step < length; ++step)
      men += position.at(start + (end - start) / length * step) != no_piece ? 1 : 0;
    return men;
  }

  bool attacks(Square start, Square end) const {
    return in_the_way(after.position, start, end) == 0 &&
           contains(after.position.pieces(opposite(own())), end);
  }
  bool names(const char* name, Square square) const {
    return after.position.at(square) == piece(name);
  }
  bool names_both() const {
    return names("first_word", marked(0)) && names("second_word", marked(1));
  }

  bool is_lined_up(Square slider, Square front, Square back) const {
    return attacks(slider, front) && in_the_way(after.position, slider, back) == 1 &&
           distance(slider, front) + distance(front, back) == distance(slider, back) &&
           contains(between(slider, back), front) && after.position.colour_at(back) != own();
  }

  /// For each legal capture of the piece on a square: the state after it, and the capturing piece.
  std::vector<std::pair<State, Piece>> captures(const State& state, Square square) const {
    const Colour side = state.position.to_move();
    std::vector<Move> legal;
    rules.moves(state, seat_of(side), legal);
    std::vector<std::pair<State, Piece>> found;
    for (const Move& one : legal) {
      const State next = played(state, seat_of(side), one);
      if (!contains(next.position.pieces(opposite(side)), square))
        found.emplace_back(next, state.position.at(one.on_board.from()));
    }
    return found;
  }

  bool is_in_danger(const State& state, Square square) const {
    return std::ranges::any_of(captures(state, square), [&](const auto& capture) {
      const Square taker = capture.first.last.to();
      return taker == square &&
             (piece_points[capture.second] < piece_points[state.position.at(square)] ||
              captures(capture.first, taker).empty());
    });
  }

  bool mates(const State& state, const std::string& san) const {
    const Seat side = seat_of(state.position.to_move());
    return has_won(played(state, side, san), side);
  }

  bool allows_mate() const {
    return std::ranges::any_of(moves(after, 1 - seat), [&](const Move& one) {
      return has_won(played(after, 1 - seat, one), 1 - seat);
    });
  }

  int lead(const State& state) const {
    int sum = 0;
    for (const Square square : Squares(state.position.occupied())) {
      sum += piece_points[state.position.at(square)] *
             (state.position.colour_at(square) == own() ? 1 : -1);
    }
    return sum;
  }

  int gain_in_line() const {
    State state = before;
    const auto& line = advice.assessment.line;
    for (std::size_t ply = 0; ply < line.size() / 2 * 2; ++ply)
      state = played(state, seat_of(state.position.to_move()), line[ply]);
    return lead(state) - lead(before);
  }

  State after_quoted_line() const {
    State state = before;
    const std::string line = text("line");
    for (const std::string_view san : split(line, " "))
      state = played(state, seat_of(state.position.to_move()), std::string(san));
    return state;
  }

  bool quoted_line_takes(const char* name, int least_gain) const {
    const State end = after_quoted_line();
    return lead(end) >= lead(before) + least_gain &&
           count(end.position.pieces(opposite(own()), piece(name))) <
               count(before.position.pieces(opposite(own()), piece(name)));
  }

  bool takes_named() const {
    return count(before.position.pieces(opposite(own()), piece("piece_word"))) >
           count(after.position.pieces(opposite(own()), piece("piece_word")));
  }

  int reach(const State& state, Square start) const {
    return static_cast<int>(
        std::ranges::count_if(std::views::iota(0, square_count), [&](Square end) {
          return in_the_way(state.position, start, end) == 0 &&
                 !contains(state.position.pieces(own()), end);
        }));
  }

  int pawns_where(Colour colour, const std::function<bool(Square)>& test) const {
    int found = 0;
    for (const Square square : Squares(after.position.pieces(colour, pawn)))
      found += test(square) ? 1 : 0;
    return found;
  }
  int pawns_on_file(Colour colour) const {
    return pawns_where(colour,
                       [&](Square square) { return file_of(square) == text("file")[0] - 'a'; });
  }
  bool is_passed() const {
    return pawns_where(opposite(own()), [&](Square square) {
             return std::abs(file_of(square) - file_of(to())) <= 1 &&
                    rank_of(relative_square(own(), square)) > rank_of(relative_square(own(), to()));
           }) == 0;
  }

  static int off_centre(Square square) {
    return std::max(std::abs(2 * file_of(square) - 7), std::abs(2 * rank_of(square) - 7));
  }
};

}  // namespace ply::chess
