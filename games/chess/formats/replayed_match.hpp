#pragma once

#include <vector>

#include "engine/match/any_match.hpp"
#include "games/chess/rules.hpp"

namespace ply::chess {

/// A match replayed as moves on a board, for the writers of files and for UCI.
struct ReplayedMatch {
  struct Ply {
    BoardMove move;
    const Step* step;
  };

  explicit ReplayedMatch(const AnyMatch& match) : rules(*Rules::create(match.setup())) {
    const std::string& fen = match.header().position;
    end = fen.empty() ? rules.start() : *rules.parse_position(fen);
    start = end.position;
    plies.reserve(match.line().plies());
    for (const Step& step : match.line().steps()) {
      // A departure, an agreed draw or a bare claim moves no piece.
      if (step.ending) continue;
      const auto move = rules.parse_move(end, step.entry.actor, step.entry.move);
      if (!move || !move->on_board) continue;
      plies.push_back({move->on_board, &step});
      end.play(move->on_board);
    }
  }

  Rules rules;
  Position start;
  State end;  ///< The state after the last ply.
  std::vector<Ply> plies;
};

}  // namespace ply::chess
