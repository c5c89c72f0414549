#pragma once

#include "engine/search/score.hpp"
#include "games/chess/board/position.hpp"
#include "games/chess/bot/network.hpp"
#include "games/chess/bot/weights.hpp"

namespace ply::chess {

inline constexpr int full_phase = 24;
inline constexpr int full_scale = 64;

/// The game phase: from `full_phase` with all pieces on the board to 0 with only kings and pawns.
int phase_of(const Position& position);

/// The share of its endgame advantage that `strong_side` can expect to convert, out of
/// `full_scale`.
int scale_factor(const Position& position, Colour strong_side);

/// True if the strong side has only rook's pawns, and the enemy king holds a corner that no bishop
/// covers. The strong side must have a pawn.
bool is_rook_pawn_draw(const Position& position, Colour strong_side);

/// True if one side has only its king, and the other can mate without promoting a pawn.
bool is_mop_up(const Position& position);

/// The advantage in centipawns that gives odds of e to 1.
inline constexpr int centipawns_per_logit = 150;

/// Below this scale factor, the network's part of the score is reduced in proportion.
inline constexpr int min_trusted_scale = full_scale / 2;

/// The trained parameters of the evaluation. tools/chess-weights fits them to the engine's own
/// games.
struct EvalModel {
  Weights weights{};
  Net network{};

  static const EvalModel& built_in();
};

/// The score of the hand-written terms alone, without the network.
struct ClassicalScore {
  Score value = 0;         ///< The score for the side to move.
  int scale = full_scale;  ///< The scale factor of the side that is ahead.
};

ClassicalScore classical_score(const Position& position, const Weights& weights);

class Evaluator {
 public:
  /// See known_endings.hpp for `knows_endings`.
  explicit Evaluator(const EvalModel& model = EvalModel::built_in(), bool knows_endings = false)
      : weights_(model.weights), network_(model.network), knows_endings_(knows_endings) {}

  bool knows_endings() const { return knows_endings_; }

  /// The static evaluation for the side to move, in centipawns.
  Score operator()(const Position& position);

 private:
  const Weights& weights_;
  NetworkEvaluator network_;
  bool knows_endings_;
};

}  // namespace ply::chess
