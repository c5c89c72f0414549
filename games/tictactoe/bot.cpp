#include "games/tictactoe/bot.hpp"

#include <array>

#include "games/tictactoe/evaluator.hpp"

namespace ply::tictactoe {
namespace {

constexpr int easy = 1;
constexpr int medium = 2;
constexpr int medium_best_percent = 70;

constexpr int max_squares_played_perfectly = 16;
constexpr std::size_t solver_table_entries = std::size_t{1} << 24U;

bool is_played_perfectly(const Rules& rules) {
  return rules.grid().size() <= max_squares_played_perfectly;
}

}  // namespace

std::span<const Level> Bot::levels(const Rules& rules) {
  static constexpr std::array<Level, 3> small_board{
      {{"easy", 0}, {"medium", 200'000}, {"unbeatable", 1'000'000}}};
  static constexpr std::array<Level, 3> large_board{
      {{"easy", 0}, {"medium", 1'000}, {"strong", 200'000}}};
  return is_played_perfectly(rules) ? small_board : large_board;
}

Move Bot::choose(const State& state, Seat seat, int level, Budget& budget, Random& random) const {
  const bool plays_as_easy =
      level == easy || (level == medium && !random.percent(medium_best_percent));
  return plays_as_easy ? easy_move(state, seat, random) : random.pick(best_moves(state, budget));
}

Move Bot::easy_move(const State& state, Seat seat, Random& random) const {
  std::vector<Move> moves;
  rules_.moves(state, seat, moves);
  std::vector<Move> wins;
  for (const Move move : moves) {
    if (rules_.completes_line(state, seat, move.square)) wins.push_back(move);
  }
  return random.pick(wins.empty() ? moves : wins);
}

std::vector<Move> Bot::best_moves(const State& state, Budget& budget) const {
  const Evaluator evaluator =
      is_played_perfectly(rules_) ? Evaluator::exact(rules_) : Evaluator::selective(rules_);
  return AlphaBeta(rules_, evaluator, budget).best_moves(state).best;
}

std::optional<int> Bot::solve(const State& state, Budget& budget) const {
  const Evaluator evaluator = Evaluator::exact(rules_);
  const auto found = AlphaBeta(rules_, evaluator, budget, solver_table_entries).solve(state);
  if (!found.is_final) return std::nullopt;
  if (!is_forced(found.score)) return 0;
  const int left_empty = rules_.grid().size() - state.taken().size() - plies_to_end(found.score);
  return found.score > 0 ? left_empty + 1 : -(left_empty + 1);
}

}  // namespace ply::tictactoe
