#include "games/chess/board/fen.hpp"
#include "games/chess/coach/motifs.hpp"

namespace ply::chess {
namespace {

constexpr Bitboard centre_squares = 0x0000'0018'1800'0000;
constexpr int last_opening_move = 20;
/// The points of one side's pieces at which its enemy's king may come out.
constexpr int endgame_points = 13;
/// The squares that a piece must gain to be called more active.
constexpr int telling_reach = 3;

bool is_passed_pawn(const Position& position, Colour colour, Square square) {
  const Bitboard way = ahead_of(colour, only(square) | beside(only(square)));
  return (way & position.men(opposite(colour), pawn)) == 0;
}

int steps_from_centre(Square square) {
  int steps = square_count;
  for (const Square central : Each(centre_squares))
    steps = std::min(steps, distance(square, central));
  return steps;
}

int squares_reached(const Position& position, Square square) {
  const Bitboard attacked = attacks_of(position.at(square), square, position.occupied());
  return count(attacked & ~position.men(position.colour_at(square)));
}

bool is_endgame_against(const Position& position, Colour enemy) {
  int sum = 0;
  for (const Square square : Each(position.officers(enemy))) sum += points[position.at(square)];
  return sum <= endgame_points && position.men(enemy, queen) == 0;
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
  const Bitboard home = whole_rank(colour_, 0);
  if (before_.move_number() > last_opening_move) return {};
  if ((piece == knight || piece == bishop) && contains(home, move_.from())) {
    return {"develops", {man_on("piece_word", after_, landing_)}};
  }
  if (piece != pawn) return {};
  if (contains(centre_squares, landing_)) return {"takes_centre"};
  for (const Square square : Each(before_.men(colour_, bishop) & home)) {
    if (squares_reached(after_, square) >= squares_reached(before_, square) + 2) {
      return {"frees_bishop", {{"square", square_name(square)}}, {square_name(square)}};
    }
  }
  return {};
}

Phrase Motifs::pawn_play() const {
  if (before_.at(move_.from()) != pawn) return {};
  if (is_passed_pawn(before_, colour_, move_.from()) && is_passed_pawn(after_, colour_, landing_))
    return {"passed_pawn"};
  const Bitboard challenged = targets_of(after_, landing_) & after_.men(pawn);
  if (challenged == 0) return {};
  const std::string square = square_name(lowest(challenged));
  return {"challenges_pawn", {{"square", square}}, {square}};
}

Phrase Motifs::placement() const {
  const Square from = move_.from();
  const Piece piece = before_.at(from);
  if (piece == pawn) return {};
  if (piece == king) {
    const bool is_nearer = steps_from_centre(landing_) < steps_from_centre(from);
    return is_nearer && is_endgame_against(before_, opposite(colour_)) ? Phrase{"centres_king"}
                                                                       : Phrase{};
  }
  const Bitboard pawns = after_.men(pawn) & whole_file(file_of(landing_));
  if (piece == rook && file_of(from) != file_of(landing_) && (pawns & after_.men(colour_)) == 0) {
    return {pawns == 0 ? "open_file" : "half_open_file",
            {{"file", square_name(landing_).substr(0, 1)}}};
  }
  const int was = squares_reached(before_, from);
  const int now = squares_reached(after_, landing_);
  if (now < was + telling_reach || was < 2) return {};
  return {"activates", {man_on("piece_word", after_, landing_), {"before", was}, {"after", now}}};
}

}  // namespace ply::chess
