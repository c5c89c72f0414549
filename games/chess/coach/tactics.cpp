#include <algorithm>

#include "games/chess/coach/motifs.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

/// The one of `squares` with the dearest man. There must be one.
Square dearest(const Position& position, Bitboard squares) {
  Square found = lowest(squares);
  for (const Square square : Each(squares)) {
    if (points[position.at(square)] > points[position.at(found)]) found = square;
  }
  return found;
}

/// Of two men that a move has to do with.
Phrase about_two(std::string_view code, const Position& position, Square first, Square second) {
  return {code,
          {man_on("first_word", position, first), man_on("second_word", position, second)},
          {square_name(first), square_name(second)}};
}

Phrase about_one(std::string_view code, const Position& position, Square square) {
  return {code,
          {man_on("piece_word", position, square), {"square", square_name(square)}},
          {square_name(square)}};
}

}  // namespace

Motifs::Motifs(const Position& position, std::span<const Move> line)
    : before_(position),
      line_(line),
      move_(line.front().on_board),
      after_(position.after(move_)),
      colour_(position.to_move()),
      landing_(landing_of(move_)) {}

bool Motifs::is_safe() const {
  return !paying_capture(after_, landing_);
}

bool Motifs::is_prey(Square attacker, Square target) const {
  const Piece piece = after_.at(target);
  if (points[piece] > points[after_.at(attacker)]) return true;
  const Bitboard guards =
      after_.attackers(target, after_.occupied()) & after_.men(opposite(colour_));
  return piece != pawn && guards == 0;
}

int Motifs::gain_in_line() const {
  Position position = before_;
  int gain = 0;
  for (const Move& move : line_.first(line_.size() / 2 * 2)) {
    if (!move.on_board) break;
    const Piece promoted = move.on_board.promoted();
    const int won =
        points[position.victim(move.on_board)] + (promoted != no_piece ? points[promoted] - 1 : 0);
    gain += position.to_move() == colour_ ? won : -won;
    position.play(move.on_board);
  }
  return gain;
}

bool Motifs::takes_later_on(Square square) const {
  const bool stays = line_.size() > 2 && line_[1].on_board.from() != square;
  return stays && line_[2].on_board && line_[2].on_board.to() == square;
}

Phrase Motifs::promotion() const {
  if (move_.promoted() == no_piece) return {};
  return {"promotes", {man_on("piece_word", after_, landing_)}};
}

Phrase Motifs::winning_capture() const {
  const Piece victim = before_.victim(move_);
  if (victim == no_piece) return {};
  const Detail taken{"piece_word", piece_names[victim]};
  if (!can_take(after_, landing_)) return {"takes_hanging", {taken}};
  if (points[victim] <= points[after_.at(landing_)]) return {};
  return {"wins_exchange", {taken, man_on("own_word", after_, landing_)}};
}

Phrase Motifs::even_capture() const {
  const Piece victim = before_.victim(move_);
  if (victim == no_piece || points[victim] != points[after_.at(landing_)]) return {};
  const Detail taken{"piece_word", piece_names[victim]};
  return is_safe() && gain_in_line() > 0
             ? Phrase{"takes_and_gains", {taken}}
             : Phrase{"trades", {taken, man_on("own_word", after_, landing_)}};
}

Phrase Motifs::stops_mate() const {
  const auto theirs = passed(before_);
  const BoardMove mate = theirs ? mating_move(*theirs) : BoardMove{};
  // A check only puts it off.
  if (!mate || after_.is_check() || mating_move(after_)) return {};
  return {"stops_mate", {{"mate", san_of(*theirs, mate)}}, {square_name(landing_of(mate))}};
}

Phrase Motifs::mate_threat() const {
  const auto again = passed(after_);
  const BoardMove mate = again ? mating_move(*again) : BoardMove{};
  if (!mate) return {};
  return {"threatens_mate", {{"mate", san_of(*again, mate)}}, {square_name(landing_of(mate))}};
}

Phrase Motifs::fork() const {
  Bitboard prey = 0;
  for (const Square target : Each(targets_of(after_, landing_))) {
    if (is_prey(landing_, target)) prey |= only(target);
  }
  if (!has_several(prey) || gain_in_line() <= 0) return {};
  const Square first = dearest(after_, prey);
  return about_two("fork", after_, first, dearest(after_, prey ^ only(first)));
}

Phrase Motifs::pin_or_skewer() const {
  if (!is_safe() && gain_in_line() <= 0) return {};
  for (const Square front : Each(targets_of(after_, landing_) & ~after_.men(pawn))) {
    const auto back = behind(after_, landing_, front);
    if (!back || !is_prey(landing_, *back) || contains(targets_of(before_, move_.from()), front))
      continue;
    const int step = points[after_.at(*back)] - points[after_.at(front)];
    // A man that could simply take its attacker is not pinned.
    if (step > 0 && (is_safe() || after_.at(*back) == king))
      return about_two("pin", after_, front, *back);
    if (step < 0 && takes_later_on(*back)) return about_two("skewer", after_, front, *back);
  }
  return {};
}

Phrase Motifs::wins_pinned_man() const {
  const Square their_king = after_.king_of(opposite(colour_));
  for (const Square target : Each(targets_of(after_, landing_) & ~only(their_king))) {
    if (!takes_later_on(target) || gain_in_line() <= 0) continue;
    const Bitboard attackers = after_.attackers(target, after_.occupied()) & after_.men(colour_);
    for (const Square slider : Each(attackers & ~only(landing_))) {
      if (behind(after_, slider, target) == their_king)
        return about_one("wins_pinned", after_, target);
    }
  }
  return {};
}

Phrase Motifs::discovered_attack() const {
  if (move_.is_castling()) return {};
  for (const Square slider : Each(after_.officers(colour_) & ~only(landing_))) {
    for (const Square target : Each(targets_of(after_, slider) & ~targets_of(before_, slider))) {
      if (!contains(between(slider, target), move_.from()) || !is_prey(slider, target)) continue;
      return about_two(after_.at(target) == king ? "discovered_check" : "discovered_attack", after_,
                       slider, target);
    }
  }
  return {};
}

Phrase Motifs::gains_in_line() const {
  const int gain = gain_in_line();
  return gain >= 2 ? Phrase{"gains_material", {{"points", gain}}} : Phrase{};
}

Phrase Motifs::rescue() const {
  const auto theirs = passed(before_);
  if (!theirs || after_.is_check()) return {};
  Bitboard loose = 0;
  for (const Square square : Each(before_.men(colour_) & ~before_.men(king))) {
    if (paying_capture(*theirs, square)) loose |= only(square);
  }
  if (loose == 0 || move_.is_castling()) return {};
  const Square square = dearest(before_, loose);
  if (paying_capture(after_, square == move_.from() ? landing_ : square)) return {};
  Phrase reason = about_one(square == move_.from() ? "saves" : "protects", before_, square);
  reason.squares.push_back(square_name(paying_capture(*theirs, square).from()));
  return reason;
}

Phrase Motifs::attack() const {
  const auto again = passed(after_);
  if (!again || !is_safe()) return {};
  Bitboard prey = 0;
  for (const Square target : Each(targets_of(after_, landing_))) {
    if (paying_capture(*again, target) && !paying_capture(before_, target)) prey |= only(target);
  }
  return prey != 0 ? about_one("attacks", after_, dearest(after_, prey)) : Phrase{};
}

}  // namespace ply::chess
