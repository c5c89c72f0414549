#include "games/chess/coach.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "games/chess/bot.hpp"
#include "games/chess/bot/known_endings.hpp"
#include "games/chess/bot/static_exchange.hpp"

namespace ply::chess {
namespace {

/// This is lichess's curve from centipawns to the winning chance.
constexpr double centipawn_scale = 1 / 0.00368208;

/// That curve is made for Stockfish's centipawns. These are its scores for one of the search's. It
/// rates a small lead higher, above all while there are pieces to use it, and a large one lower.
struct ScorePoint {
  Score own;
  Score in_middlegame;
  Score in_ending;
};
constexpr auto score_points = std::to_array<ScorePoint>({{0, 0, 0},
                                                         {100, 190, 90},
                                                         {250, 430, 280},
                                                         {450, 630, 560},
                                                         {900, 850, 850},
                                                         {2'400, 1'600, 1'600}});
constexpr int middlegame_phase = 16;

Score on_stockfish_scale(Score score, const Position& position) {
  const Score lead = std::abs(score);
  std::size_t upper = 1;
  while (upper + 1 < score_points.size() && score_points[upper].own < lead) ++upper;
  const int phase = std::min(phase_of(position), middlegame_phase);
  const auto at = [&](const ScorePoint& point) {
    return (point.in_middlegame * phase + point.in_ending * (middlegame_phase - phase)) /
           middlegame_phase;
  };
  const ScorePoint& low = score_points[upper - 1];
  const ScorePoint& high = score_points[upper];
  const Score scaled = at(low) + (at(high) - at(low)) * (lead - low.own) / (high.own - low.own);
  return score < 0 ? -scaled : scaled;
}

}  // namespace

Coach::Coach(const Rules& rules)
    : rules_(rules),
      table_(Bot::default_table_bytes),
      thread_data_(EvalModel::built_in(), /*knows_endings=*/true) {}

Assessment<Move> Coach::best(const State& state, Seat seat, Budget& budget) {
  Variation completed;
  const auto should_deepen = [&](std::span<const Variation> best) {
    completed = best.front();
    return !is_forced(completed.score) || completed.depth <= plies_to_end(completed.score) + 2;
  };
  table_.prepare(budget.left());
  Variation found = Search(state.position, state.earlier, table_, thread_data_, budget,
                           {.should_deepen = should_deepen})
                        .best();
  // An interrupted iteration has shown only that its first move loses, so the last full one is
  // used.
  if (found.score < -max_estimate && completed.depth > 0) found = completed;
  const bool is_searched = found.score > max_estimate || completed.depth > 0;
  if (!is_searched) found = {{found.moves.front()}, thread_data_.evaluate(state.position)};

  std::vector<Move> legal;
  rules_.moves(state, seat, legal);
  if (legal.back().claims && found.score <= 0) {
    return Assessment<Move>::estimate(legal.back(), 0, centipawn_scale);
  }
  const bool is_drawn = is_searched && is_known_draw(state.position) && !is_forced(found.score);
  // Where every move draws, the search has no reason to keep its pieces.
  if (is_drawn && hangs_piece(state, {found.moves.front()})) {
    const auto is_safe = [&](const Move& move) {
      return !move.claims && !hangs_piece(state, move);
    };
    if (const auto safe = std::ranges::find_if(legal, is_safe); safe != legal.end())
      found.moves = {safe->on_board};
  }
  const Score estimate = is_drawn ? 0 : on_stockfish_scale(found.score, state.position);
  auto assessment = is_forced(found.score) || (is_drawn && is_king_and_pawn(state.position))
                        ? Assessment<Move>::proof({}, is_drawn ? 0 : found.score)
                        : Assessment<Move>::estimate({}, estimate, centipawn_scale);
  assessment.line.clear();
  for (const BoardMove move : found.moves) assessment.line.push_back({move});
  return assessment;
}

bool Coach::hangs_piece(const State& state, const Move& move) const {
  if (move.claims) return false;
  const int least_loss =
      piece_values[state.position.victim(move.on_board)] + 2 * piece_values[pawn];
  State next = state;
  next.play(move.on_board);
  std::vector<Move> replies;
  rules_.moves(next, 1 - rules_.turn(state).must.first(), replies);
  return std::ranges::any_of(replies, [&](const Move& reply) {
    return !reply.claims && see_at_least(next.position, reply.on_board, least_loss);
  });
}

}  // namespace ply::chess
