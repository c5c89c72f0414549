#include "games/chess/bot/known_endings.hpp"
#include "games/chess/coach.hpp"
#include "games/chess/coach/motifs.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

using Motif = Phrase (Motifs::*)() const;

/// A move with several motifs is explained by the first in this list.
constexpr auto motifs_by_priority = std::to_array<Motif>(
    {&Motifs::promotion, &Motifs::stops_mate, &Motifs::fork, &Motifs::wins_pinned_piece,
     &Motifs::winning_capture, &Motifs::discovered_attack, &Motifs::pin_or_skewer,
     &Motifs::mate_threat, &Motifs::gains_in_line, &Motifs::even_capture, &Motifs::check,
     &Motifs::rescue, &Motifs::castling, &Motifs::attack, &Motifs::development, &Motifs::pawn_play,
     &Motifs::placement});

}  // namespace

Phrase Coach::name(const State& state, const Move& move) {
  if (move.claims) return {"claim"};
  const BoardMove on_board = move.on_board;
  return {"plain",
          {{"move", san_of(state.position, on_board)}},
          {square_name(on_board.from()), square_name(destination_of(on_board))}};
}

Phrase Coach::explain(const State& state, Seat /*seat*/, const Assessment<Move>& assessment) {
  if (assessment.move().claims || assessment.is_lost()) return {};
  if (assessment.is_won()) {
    const int moves = assessment.moves_to_end();
    return {moves == 1 ? "mate" : "mate_in", {{"moves", moves}}};
  }
  if (assessment.score == 0 && is_known_draw(state.position)) return {"known_draw"};
  if (assessment.is_proven) return {};
  const Motifs motifs(state.position, assessment.line);
  // Winning a piece comes before any finer point.
  if (points[state.position.victim(assessment.move().on_board)] > 1) {
    if (Phrase reason = motifs.winning_capture(); !reason.code.empty()) return reason;
  }
  for (const Motif motif : motifs_by_priority) {
    if (Phrase reason = (motifs.*motif)(); !reason.code.empty()) return reason;
  }
  return {};
}

}  // namespace ply::chess
