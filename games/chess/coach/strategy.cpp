#include "games/chess/board/fen.hpp"
#include "games/chess/coach/motifs.hpp"

namespace ply::chess {
namespace {

constexpr Bitboard centre_squares = 0x0000'0018'1800'0000;
constexpr int last_opening_move = 20;
/// A king may come out once the enemy's pieces, without pawns, are worth no more than this.
constexpr int endgame_points = 13;
/// The squares that a piece must gain to be called more active.
constexpr int min_mobility_gain = 3;

bool is_passed_pawn(const Position& position, Colour colour, Square square) {
  const Bitboard way = front_span(colour, square_bit(square) | beside(square_bit(square)));
  return (way & position.pieces(opposite(colour), pawn)) == 0;
}

int steps_from_centre(Square square) {
  int steps = square_count;
  for (const Square central : Squares(centre_squares))
    steps = std::min(steps, distance(square, central));
  return steps;
}

int squares_reached(const Position& position, Square square) {
  const Bitboard attacked = attacks_of(position.at(square), square, position.occupied());
  return count(attacked & ~position.pieces(position.colour_at(square)));
}

bool is_endgame_against(const Position& position, Colour enemy) {
  int sum = 0;
  for (const Square square : Squares(position.minors_and_majors(enemy)))
    sum += points[position.at(square)];
  return sum <= endgame_points && position.pieces(enemy, queen) == 0;
}

}  // namespace

Phrase Motifs::check() const {
  if (before_.is_check())
    return {before_.at(move_.from()) == king ? "leaves_check" : "meets_check"};
  return after_.is_check() ? Phrase{"checks"} : Phrase{};
}

Phrase Motifs::castling() const {
  return move_.is_castling() ? Phrase{"castles"} : Phrase{};
}

Phrase Motifs::development() const {
  const Piece piece = before_.at(move_.from());
  const Bitboard home = rank_mask(colour_, 0);
  if (before_.move_number() > last_opening_move) return {};
  if ((piece == knight || piece == bishop) && contains(home, move_.from())) {
    return {"develops", {piece_detail("piece_word", after_, destination_)}};
  }
  if (piece != pawn) return {};
  if (contains(centre_squares, destination_)) return {"takes_centre"};
  for (const Square square : Squares(before_.pieces(colour_, bishop) & home)) {
    if (squares_reached(after_, square) >= squares_reached(before_, square) + 2) {
      return {"frees_bishop", {{"square", square_name(square)}}, {square_name(square)}};
    }
  }
  return {};
}

Phrase Motifs::pawn_play() const {
  if (before_.at(move_.from()) != pawn) return {};
  if (is_passed_pawn(before_, colour_, move_.from()) &&
      is_passed_pawn(after_, colour_, destination_))
    return {"passed_pawn"};
  const Bitboard challenged = targets_of(after_, destination_) & after_.pieces(pawn);
  if (challenged == 0) return {};
  const std::string square = square_name(lowest(challenged));
  return {"challenges_pawn", {{"square", square}}, {square}};
}

Phrase Motifs::placement() const {
  const Square from = move_.from();
  const Piece piece = before_.at(from);
  if (piece == pawn) return {};
  if (piece == king) {
    const bool is_nearer = steps_from_centre(destination_) < steps_from_centre(from);
    return is_nearer && is_endgame_against(before_, opposite(colour_)) ? Phrase{"centres_king"}
                                                                       : Phrase{};
  }
  const Bitboard pawns = after_.pieces(pawn) & file_mask(file_of(destination_));
  if (piece == rook && file_of(from) != file_of(destination_) &&
      (pawns & after_.pieces(colour_)) == 0) {
    return {pawns == 0 ? "open_file" : "half_open_file",
            {{"file", square_name(destination_).substr(0, 1)}}};
  }
  const int was = squares_reached(before_, from);
  const int now = squares_reached(after_, destination_);
  if (now < was + min_mobility_gain || was < 2) return {};
  return {"activates",
          {piece_detail("piece_word", after_, destination_), {"before", was}, {"after", now}}};
}

}  // namespace ply::chess
