#include "tools/chess-weights/self_play.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <memory>

#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "games/chess/board/endings.hpp"
#include "games/chess/board/fen.hpp"
#include "games/chess/bot/search.hpp"

namespace ply::chess {
namespace {

constexpr int random_plies = 8;
constexpr int max_game_plies = 260;
constexpr int max_halfmove_clock_in_game = 30;
constexpr Score decisive = 1'000;
constexpr int chess960_percent = 15;

/// The share of a position's target that comes from the next position's target, and not from its
/// own search.
constexpr float td_lambda = 0.5F;
/// The share of the target that then comes from the game's result.
constexpr float result_share = 0.05F;

Position random_opening(Random& random) {
  Position position =
      start_position(random.percent(chess960_percent) ? random.below(start_count) : standard_start);
  for (int ply = random_plies + random.below(2); ply > 0 && count_legal_moves(position) > 0;
       --ply) {
    position.play(random.pick(legal_moves(position)));
  }
  return position;
}

float expected_score_for(Score score) {
  return 1 / (1 + std::exp(-static_cast<float>(score) / centipawns_per_logit));
}

}  // namespace

std::string self_play_game(const EvalModel& model, std::int64_t nodes, std::uint64_t seed) {
  Random random(seed);
  SharedTranspositionTable table(std::size_t{1} << 18U);
  const auto thread_data = std::make_unique<ThreadData>(model);
  Position position = random_opening(random);
  const std::string start = fen_of(position);
  std::vector<std::uint64_t> keys;
  std::string moves;
  int half_points = 1;
  while (std::ssize(keys) < max_game_plies &&
         position.halfmove_clock() < max_halfmove_clock_in_game &&
         !has_insufficient_material(position) && std::ranges::count(keys, position.key()) < 2 &&
         count_legal_moves(position) > 0) {
    // The search stops only between iterations, so that its score is exact.
    Budget budget;
    table.prepare(budget.left());
    const auto should_deepen = [&](std::span<const Variation> /*best*/) {
      return budget.used() < nodes * 2 / 3;
    };
    const Variation best =
        Search(position, keys, table, *thread_data, budget, {.should_deepen = should_deepen})
            .best();
    const Score to_white = position.to_move() == white ? best.score : -best.score;
    if (std::abs(to_white) > decisive) {
      half_points = to_white > 0 ? 2 : 0;
      break;
    }
    const BoardMove move = best.moves.front();
    moves +=
        ' ' + std::to_string(std::bit_cast<std::uint16_t>(move)) + ',' + std::to_string(to_white);
    keys.push_back(position.key());
    position.play(move);
  }
  return start + '|' + std::to_string(half_points) + '|' + moves + ' ';
}

bool add_samples(std::string_view line, std::vector<Sample>& samples) {
  const auto fields = split(line, "|");
  if (fields.size() < 2) return false;
  auto position = parse_fen(fields[0], Variant::chess960);
  const auto half_points = parse_int(fields[1]);
  const auto numbers = parse_ints(fields.size() > 2 ? fields[2] : "", " ,");
  if (!position || !half_points || !numbers || numbers->size() % 2 != 0) return false;

  const float result = static_cast<float>(*half_points) / 2;
  std::vector<float> shares(numbers->size() / 2);
  float later = result;
  for (std::size_t ply = shares.size(); ply-- > 0;) {
    later += (1 - td_lambda) * (expected_score_for((*numbers)[2 * ply + 1]) - later);
    shares[ply] = later + result_share * (result - later);
  }
  for (std::size_t ply = 0; ply < shares.size(); ++ply) {
    const auto move = std::bit_cast<BoardMove>(static_cast<std::uint16_t>((*numbers)[2 * ply]));
    if (std::ranges::count(legal_moves(*position), move) == 0) return false;
    if (!position->is_check() && is_quiet(*position, move) && !is_mop_up(*position))
      samples.push_back({*position, shares[ply]});
    position->play(move);
  }
  return true;
}

}  // namespace ply::chess
