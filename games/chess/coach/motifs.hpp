#pragma once

#include <span>

#include "games/chess/coach/board_queries.hpp"
#include "games/chess/rules.hpp"

namespace ply::chess {

/// Detects the motifs of one move. Each function returns a phrase with no code if its motif is
/// absent.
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
  Phrase wins_pinned_piece() const;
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
  /// True if the piece that has moved cannot be captured at a profit.
  bool is_safe() const;
  /// True if the target is the king, is worth more than its attacker, or is an undefended piece
  /// other than a pawn.
  bool is_worthwhile_target(Square attacker, Square target) const;
  /// The material gained, in pawns, after the opponent's last reply in the line.
  int gain_in_line() const;
  bool takes_later_on(Square square) const;

  const Position& before_;
  std::span<const Move> line_;
  BoardMove move_;
  Position after_;
  Colour colour_;
  Square destination_;
};

}  // namespace ply::chess
