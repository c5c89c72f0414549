#pragma once

#include <span>

#include "games/chess/coach/facts.hpp"
#include "games/chess/rules.hpp"

namespace ply::chess {

/// The things that one move may do. Each gives no code unless the move does it.
class Motifs {
 public:
  /// `line` starts with the move, and must outlive this.
  Motifs(const Position& position, std::span<const Move> line);

  // Defined in tactics.cpp.
  Phrase promotion() const;
  Phrase winning_capture() const;
  Phrase even_capture() const;
  Phrase stops_mate() const;
  Phrase mate_threat() const;
  Phrase fork() const;
  Phrase pin_or_skewer() const;
  Phrase wins_pinned_man() const;
  Phrase discovered_attack() const;
  Phrase gains_in_line() const;
  Phrase rescue() const;
  Phrase attack() const;

  // Defined in strategy.cpp.
  Phrase check() const;
  Phrase castling() const;
  Phrase development() const;
  Phrase pawn_play() const;
  Phrase placement() const;

 private:
  /// Whether the man that has moved cannot be taken for profit.
  bool is_safe() const;
  /// Whether an attack on a man matters: it is the king, dearer than its attacker, or an unguarded
  /// piece.
  bool is_prey(Square attacker, Square target) const;
  /// In pawns, by the last reply of the line.
  int gain_in_line() const;
  bool takes_later_on(Square square) const;

  const Position& before_;
  std::span<const Move> line_;
  BoardMove move_;
  Position after_;
  Colour colour_;
  Square landing_;
};

}  // namespace ply::chess
