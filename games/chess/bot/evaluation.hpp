#pragma once

#include "engine/search/score.hpp"
#include "games/chess/board/position.hpp"
#include "games/chess/bot/network.hpp"
#include "games/chess/bot/weights.hpp"

namespace ply::chess {

inline constexpr int full_phase = 24;
inline constexpr int full_scale = 64;

/// From `full_phase` with all officers on the board to 0 with none.
int phase_of(const Position& position);

/// How much of its lead in an ending `leader` can hope to keep, out of `full_scale`.
int winnability(const Position& position, Colour leader);

/// Whether one side has nothing but its king, and the other can mate with its officers alone.
bool is_king_hunt(const Position& position);

/// The lead that makes the odds e to 1.
inline constexpr int centipawns_per_logit = 150;

/// The network has less and less say in an ending whose winnability is below this.
inline constexpr int least_trusted_scale = full_scale / 2;

/// All that tools/chess-weights has learned from the engine's own games.
struct Knowledge {
  Weights weights{};
  Net network{};

  static const Knowledge& shipped();
};

/// What the hand-written terms make of a position.
struct Terms {
  Score worth = 0;         ///< To the side to move.
  int scale = full_scale;  ///< The winnability of the side that leads.
};

Terms terms_of(const Position& position, const Weights& weights);

class Evaluator {
 public:
  explicit Evaluator(const Knowledge& knowledge = Knowledge::shipped())
      : weights_(knowledge.weights), reader_(knowledge.network) {}

  /// The worth of a position to the side to move, in centipawns.
  Score operator()(const Position& position);

 private:
  const Weights& weights_;
  NetworkReader reader_;
};

}  // namespace ply::chess
