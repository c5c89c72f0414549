#include "games/four-in-a-row/bot.hpp"

#include <array>
#include <vector>

#include "games/four-in-a-row/bot/book.hpp"
#include "games/four-in-a-row/bot/judge.hpp"

namespace ply::four_in_a_row {
namespace {

constexpr int beginner = 1;
constexpr int easy = 2;
constexpr int master = 6;

/// How often the beginner notices that it must block.
constexpr int beginner_blocks_percent = 50;
/// How often the easy level wins or blocks, and looks no further.
constexpr int easy_careless_percent = 40;

/// Of the levels above the beginner.
constexpr std::array<Eyesight, master - beginner> eyesights{{
    {.depth = 1, .error = 60},
    {.depth = 2, .error = 45},
    {.depth = 4, .error = 14},
    {.depth = 6, .error = 10, .knows_rows = true},
    {.depth = 10, .error = 1, .knows_rows = true},
}};

template <class Bits>
Move estimated_move(const Rules& rules, const State& state, Eyesight eyesight, Budget& budget,
                    Random& random) {
  const Evaluator<Bits> evaluator(rules, eyesight, random.next());
  return random.pick(AlphaBeta(rules, evaluator, budget).best_moves(state, eyesight.depth).best);
}

constexpr std::array<Level, master> levels_up_to(Level top) {
  return {
      {{"beginner", 0}, {"easy", 20}, {"medium", 200}, {"hard", 5'000}, {"expert", 50'000}, top}};
}

}  // namespace

std::span<const Level> Bot::levels(const Rules& rules) {
  static constexpr auto perfect = levels_up_to({"perfect", 6'000'000});
  static constexpr auto narrow = levels_up_to({"master", 1'500'000});
  // A node takes about twice as long with wide bits.
  static constexpr auto wide = levels_up_to({"master", 750'000});
  if (Book::covers(rules)) return perfect;
  return Bitboard<NarrowBits>::holds(rules) ? narrow : wide;
}

Move Bot::choose(const State& state, Seat seat, int level, Budget& budget, Random& random) const {
  if (level == beginner) return careless_move(state, seat, beginner_blocks_percent, random);
  if (level == easy && random.percent(easy_careless_percent))
    return careless_move(state, seat, 100, random);
  if (level == master) {
    if (const auto known = from_book(state)) return known->move;
  }

  const Eyesight eyesight = eyesights[level - beginner - 1];
  const Move estimate = Bitboard<NarrowBits>::holds(rules_)
                            ? estimated_move<NarrowBits>(rules_, state, eyesight, budget, random)
                            : estimated_move<WideBits>(rules_, state, eyesight, budget, random);
  return level < master ? estimate : proven_move(state, estimate, budget);
}

Move Bot::proven_move(const State& state, Move estimate, Budget& budget) const {
  Solver solver(rules_, Solver::playing_table_bytes);
  const Proof proof = solver.prove(state, Aim::outcome, budget, estimate);
  if (!proof.meets(Aim::outcome)) {
    if (Book::covers(rules_)) budget.mark_inexact();
    // An unfinished proof still counts where it has found a move that cannot lose.
    return proof.at_least >= 0 ? proof.move : estimate;
  }
  // The shortest win or the longest defence is worth a little more time, but not all of it.
  const Proof finer = budget.with_part(budget.left() / 4, [&](Budget& part) {
    return solver.prove(state, Aim::score, part, proof.move);
  });
  return finer.at_least > proof.at_least ? finer.move : proof.move;
}

std::optional<Proof> Bot::from_book(const State& state) const {
  return Book::covers(rules_) ? Book::shipped().find(state) : std::nullopt;
}

Move Bot::careless_move(const State& state, Seat seat, int blocks_percent, Random& random) const {
  std::vector<Move> moves;
  rules_.moves(state, seat, moves);
  std::vector<Move> wins;
  std::vector<Move> blocks;
  for (const Move move : moves) {
    const Square square = state.landing(move.column);
    if (state.discs[seat].has_line_through(square)) wins.push_back(move);
    if (state.discs[opponent(seat)].has_line_through(square)) blocks.push_back(move);
  }
  if (!wins.empty()) return random.pick(wins);
  return random.pick(!blocks.empty() && random.percent(blocks_percent) ? blocks : moves);
}

std::optional<int> Bot::solve(const State& state, Budget& budget) const {
  const Proof proof = Solver(rules_).prove(state, Aim::score, budget);
  if (!proof.is_exact()) return std::nullopt;
  return proof.at_least;
}

std::optional<int> Bot::look_up(const State& state) const {
  const auto known = from_book(state);
  if (!known || !known->is_exact()) return std::nullopt;
  return known->at_least;
}

}  // namespace ply::four_in_a_row
