#include "games/chess/bot.hpp"

#include <array>

namespace ply::chess {
namespace {

constexpr std::array<Level, Bot::top_level> all_levels{{{"beginner", 1'000},
                                                        {"novice", 1'500},
                                                        {"casual", 2'000},
                                                        {"steady", 3'000},
                                                        {"club", 4'000},
                                                        {"strong", 5'000},
                                                        {"expert", 12'000},
                                                        {"master", 600'000}}};

constexpr std::array<Eyesight, Bot::top_level> eyesights{{
    {.plies = 1, .whim = 220, .overlook_percent = 38},
    {.plies = 1, .whim = 150, .overlook_percent = 18},
    {.plies = 2, .whim = 120, .overlook_percent = 8},
    {.plies = 2, .whim = 75, .overlook_percent = 2},
    {.plies = 4, .whim = 50},
    {.plies = 6, .whim = 25},
    {.whim = 8},
    {},
}};

constexpr int opening_whim = 24;
constexpr int opening_moves = 3;

constexpr Score clearly_worse = -90;
constexpr Score nearly_level = 25;
constexpr int long_game_moves = 30;

}  // namespace

std::span<const Level> Bot::levels(const Rules& /*rules*/) {
  return all_levels;
}

Variation Bot::think(const State& state, int level, Budget& budget, Inquiry inquiry) {
  const Position& position = state.position;
  Eyesight& sight = inquiry.eyesight;
  const Eyesight own = eyesights[level - 1];
  sight = {std::min(sight.plies, own.plies), std::max(sight.whim, own.whim), own.overlook_percent};
  // Whims would let a lone king wander for ever, which even a beginner does not allow.
  if (is_king_hunt(position)) sight.whim /= 8;

  std::optional<Memory> fresh;
  std::optional<Memory>& memory = level == top_level ? memory_ : fresh;
  if (!memory) memory.emplace(table_bytes_);
  return Search(position, state.earlier, Weights::shipped(), *memory, budget, std::move(inquiry))
      .best();
}

Move Bot::choose(const State& state, Seat seat, int level, Budget& budget, Random& random) {
  const bool has_no_choice = count_legal_moves(state.position) == 1;
  const auto goes_on = [&](std::span<const Variation> best) {
    const auto& [moves, score, depth] = best.front();
    const bool is_mate_certain = is_forced(score) && depth > plies_to_end(score) + 4;
    return !has_no_choice && !is_mate_certain;
  };
  const Variation best = think(
      state, level, budget,
      {.eyesight = {.whim = whim_in(state.position)}, .seed = random.next(), .goes_on = goes_on});

  if (best.score <= nearly_level) {
    std::vector<Move> moves;
    rules_.moves(state, seat, moves);
    if (moves.back().claims) return moves.back();
  }
  return {best.moves.front()};
}

int Bot::whim_in(const Position& position) {
  const bool is_opening =
      position.move_number() <= opening_moves && count(position.occupied()) == 2 * most_men &&
      count(position.men(pawn) & (whole_rank(white, 1) | whole_rank(black, 1))) >= 12;
  return is_opening ? opening_whim : 0;
}

bool Bot::accepts_draw(const State& state, Seat seat, Budget& budget) {
  const Variation best = think(state, top_level - 1, budget, {});
  if (best.depth == 0) return false;
  const Score own = colour_of(seat) == state.position.to_move() ? best.score : -best.score;
  return own <= (state.position.move_number() >= long_game_moves ? nearly_level : clearly_worse);
}

}  // namespace ply::chess
