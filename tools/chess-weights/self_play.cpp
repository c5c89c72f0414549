#include "tools/chess-weights/self_play.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "games/chess/board/endings.hpp"
#include "games/chess/board/fen.hpp"
#include "games/chess/bot/search.hpp"

namespace ply::chess {
namespace {

constexpr int random_plies = 8;
constexpr int longest_game = 260;
constexpr int most_quiet_plies = 30;
constexpr Score decisive = 900;
constexpr int chess960_percent = 15;

Position random_opening(Random& random) {
  Position position =
      start_position(random.percent(chess960_percent) ? random.below(start_count) : standard_start);
  for (int ply = random_plies + random.below(2); ply > 0 && count_legal_moves(position) > 0;
       --ply) {
    position.play(random.pick(legal_moves(position)));
  }
  return position;
}

}  // namespace

std::string practice_game(const Weights& weights, std::int64_t nodes, std::uint64_t seed) {
  Random random(seed);
  Memory memory(std::size_t{1} << 20U);
  Position position = random_opening(random);
  std::vector<std::uint64_t> keys;
  std::vector<std::string> samples;
  int half_points = 1;
  while (std::ssize(keys) < longest_game && position.quiet_plies() < most_quiet_plies &&
         !is_dead_by_material(position) && std::ranges::count(keys, position.key()) < 2 &&
         count_legal_moves(position) > 0) {
    // Whole depths only, so that the score is a true one.
    Budget budget(8 * nodes);
    const auto goes_on = [&](std::span<const Variation> /*best*/) {
      return budget.used() < nodes * 2 / 3;
    };
    const Variation best =
        Search(position, keys, weights, memory, budget, {.goes_on = goes_on}).best();
    const Score to_white = position.to_move() == white ? best.score : -best.score;
    if (best.depth > 0 && std::abs(to_white) > decisive) {
      half_points = to_white > 0 ? 2 : 0;
      break;
    }
    if (best.depth > 0 && !position.is_check() && is_quiet(position, best.moves.front())) {
      samples.push_back(fen_of(position) + '|' + std::to_string(to_white));
    }
    keys.push_back(position.key());
    position.play(best.moves.front());
  }
  std::string lines;
  for (const std::string& sample : samples)
    lines += sample + '|' + std::to_string(half_points) + '\n';
  return lines;
}

std::optional<Sample> parse_sample(std::string_view line) {
  const auto fields = split(line, "|");
  if (fields.size() != 3) return std::nullopt;
  const auto position = parse_fen(fields[0], Variant::chess960);
  const auto score = parse_int(fields[1]);
  const auto half_points = parse_int(fields[2]);
  if (!position || !score || !half_points) return std::nullopt;
  return Sample{*position, *score, *half_points};
}

}  // namespace ply::chess
