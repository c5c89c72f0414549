#include <algorithm>

#include "games/chess/coach/material.hpp"
#include "games/chess/coach/motifs.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

/// The square with the most valuable piece among `squares`, which must not be empty.
Square most_valuable(const Position& position, Bitboard squares) {
  Square found = lowest(squares);
  for (const Square square : Squares(squares)) {
    if (points[position.at(square)] > points[position.at(found)]) found = square;
  }
  return found;
}

/// A phrase that names two pieces and marks their squares.
Phrase phrase_for_two(std::string_view code, const Position& position, Square first,
                      Square second) {
  return {
      code,
      {piece_detail("first_word", position, first), piece_detail("second_word", position, second)},
      {square_name(first), square_name(second)}};
}

Phrase phrase_for_one(std::string_view code, const Position& position, Square square) {
  return {code,
          {piece_detail("piece_word", position, square), {"square", square_name(square)}},
          {square_name(square)}};
}

}  // namespace

Motifs::Motifs(const Position& position, std::span<const Move> line)
    : before_(position),
      line_(line),
      move_(line.front().on_board),
      after_(position.after(move_)),
      colour_(position.to_move()),
      destination_(destination_of(move_)) {}

bool Motifs::is_safe() const {
  return !winning_capture_on(after_, destination_);
}

bool Motifs::is_worthwhile_target(Square attacker, Square target) const {
  const Piece piece = after_.at(target);
  if (points[piece] > points[after_.at(attacker)]) return true;
  const Bitboard guards =
      after_.attackers(target, after_.occupied()) & after_.pieces(opposite(colour_));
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
  return {"promotes", {piece_detail("piece_word", after_, destination_)}};
}

Phrase Motifs::winning_capture() const {
  const Piece victim = before_.victim(move_);
  if (victim == no_piece) return {};
  const Detail taken{"piece_word", piece_names[victim]};
  if (!can_take(after_, destination_)) return {"takes_hanging", {taken}};
  if (points[victim] <= points[after_.at(destination_)]) return {};
  return {"wins_exchange", {taken, piece_detail("own_word", after_, destination_)}};
}

Phrase Motifs::even_capture() const {
  const Piece victim = before_.victim(move_);
  if (victim == no_piece || points[victim] != points[after_.at(destination_)]) return {};
  const Detail taken{"piece_word", piece_names[victim]};
  return is_safe() && gain_in_line() > 0
             ? Phrase{"takes_and_gains", {taken}}
             : Phrase{"trades", {taken, piece_detail("own_word", after_, destination_)}};
}

Phrase Motifs::stops_mate() const {
  const auto theirs = after_null_move(before_);
  const BoardMove mate = theirs ? mating_move(*theirs) : BoardMove{};
  // A check only delays the mate.
  if (!mate || after_.is_check() || mating_move(after_)) return {};
  return {"stops_mate", {{"mate", san_of(*theirs, mate)}}, {square_name(destination_of(mate))}};
}

Phrase Motifs::mate_threat() const {
  const auto again = after_null_move(after_);
  const BoardMove mate = again ? mating_move(*again) : BoardMove{};
  if (!mate) return {};
  return {"threatens_mate", {{"mate", san_of(*again, mate)}}, {square_name(destination_of(mate))}};
}

Phrase Motifs::fork() const {
  Bitboard victims = 0;
  for (const Square target : Squares(targets_of(after_, destination_))) {
    if (is_worthwhile_target(destination_, target)) victims |= square_bit(target);
  }
  if (!has_several(victims) || gain_in_line() <= 0) return {};
  const Square first = most_valuable(after_, victims);
  return phrase_for_two("fork", after_, first, most_valuable(after_, victims ^ square_bit(first)));
}

Phrase Motifs::pin_or_skewer() const {
  if (!is_safe() && gain_in_line() <= 0) return {};
  for (const Square front : Squares(targets_of(after_, destination_) & ~after_.pieces(pawn))) {
    const auto back = behind(after_, destination_, front);
    if (!back || !is_worthwhile_target(destination_, *back) ||
        contains(targets_of(before_, move_.from()), front))
      continue;
    const int step = points[after_.at(*back)] - points[after_.at(front)];
    // A piece that could simply capture its attacker is not pinned.
    if (step > 0 && (is_safe() || after_.at(*back) == king))
      return phrase_for_two("pin", after_, front, *back);
    if (step < 0 && takes_later_on(*back)) return phrase_for_two("skewer", after_, front, *back);
  }
  return {};
}

Phrase Motifs::wins_pinned_piece() const {
  const Square their_king = after_.king_of(opposite(colour_));
  for (const Square target : Squares(targets_of(after_, destination_) & ~square_bit(their_king))) {
    if (!takes_later_on(target) || gain_in_line() <= 0) continue;
    const Bitboard attackers = after_.attackers(target, after_.occupied()) & after_.pieces(colour_);
    for (const Square slider : Squares(attackers & ~square_bit(destination_))) {
      if (behind(after_, slider, target) == their_king)
        return phrase_for_one("wins_pinned", after_, target);
    }
  }
  return {};
}

Phrase Motifs::discovered_attack() const {
  if (move_.is_castling()) return {};
  for (const Square slider :
       Squares(after_.minors_and_majors(colour_) & ~square_bit(destination_))) {
    for (const Square target : Squares(targets_of(after_, slider) & ~targets_of(before_, slider))) {
      if (!contains(between(slider, target), move_.from()) || !is_worthwhile_target(slider, target))
        continue;
      return phrase_for_two(after_.at(target) == king ? "discovered_check" : "discovered_attack",
                            after_, slider, target);
    }
  }
  return {};
}

Phrase Motifs::gains_in_line() const {
  const MaterialGain gain = material_gain(before_, line_, /*expects_gain=*/true);
  if (gain.points < 2 || gain.plies == 1) return {};
  const Detail line{"line", line_text(before_, line_.first(gain.plies))};
  if (gain.taken == no_piece || gain.promotes)
    return gain.promotes ? Phrase{"leads_to_promotion", {line}} : Phrase{};
  Phrase reason{"gains_material", {{"piece_word", piece_names[gain.taken]}, line}};
  if (gain.given == no_piece) return reason;
  reason.code = "gains_exchange";
  reason.values.emplace_back("other_word", piece_names[gain.given]);
  return reason;
}

Phrase Motifs::rescue() const {
  const auto theirs = after_null_move(before_);
  if (!theirs || after_.is_check()) return {};
  Bitboard loose = 0;
  for (const Square square : Squares(before_.pieces(colour_) & ~before_.pieces(king))) {
    if (winning_capture_on(*theirs, square)) loose |= square_bit(square);
  }
  if (loose == 0 || move_.is_castling()) return {};
  const Square square = most_valuable(before_, loose);
  if (winning_capture_on(after_, square == move_.from() ? destination_ : square)) return {};
  Phrase reason = phrase_for_one(square == move_.from() ? "saves" : "protects", before_, square);
  reason.squares.push_back(square_name(winning_capture_on(*theirs, square).from()));
  return reason;
}

Phrase Motifs::attack() const {
  const auto again = after_null_move(after_);
  if (!again || !is_safe()) return {};
  Bitboard victims = 0;
  for (const Square target : Squares(targets_of(after_, destination_))) {
    if (winning_capture_on(*again, target) && !winning_capture_on(before_, target))
      victims |= square_bit(target);
  }
  return victims != 0 ? phrase_for_one("attacks", after_, most_valuable(after_, victims))
                      : Phrase{};
}

}  // namespace ply::chess
