#include "games/four-in-a-row/bot.hpp"

#include <array>
#include <vector>

#include "games/four-in-a-row/bot/book.hpp"
#include "games/four-in-a-row/bot/evaluator.hpp"

namespace ply::four_in_a_row {
namespace {

constexpr int beginner = 1;
constexpr int easy = 2;
constexpr int master = 6;

/// How often the beginner notices that it must block.
constexpr int beginner_blocks_percent = 50;
/// How often the easy level only wins or blocks, without a search.
constexpr int easy_shallow_percent = 40;

/// One for each level above the beginner.
constexpr std::array<Handicap, master - beginner> handicaps{{
    {.depth = 1, .eval_noise = 60},
    {.depth = 2, .eval_noise = 45},
    {.depth = 4, .eval_noise = 14},
    {.depth = 6, .eval_noise = 10, .knows_parity = true},
    {.depth = 10, .eval_noise = 1, .knows_parity = true},
}};

/// The book's entries hold with odds too, but it has few of the positions that odds lead to.
bool promises_perfect_play(const Rules& rules) {
  return Book::covers(rules) && !rules.has_odds();
}

template <class Bits>
Move estimated_move(const Rules& rules, const State& state, Handicap handicap, Style style,
                    Budget& budget, Random& random) {
  Evaluator<Bits> evaluator(rules, handicap, random.next());
  evaluator.set_style(style, state);
  return random.pick(AlphaBeta(rules, evaluator, budget).best_moves(state, handicap.depth).best);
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
  if (promises_perfect_play(rules)) return perfect;
  return Bitboard<NarrowBits>::fits(rules) ? narrow : wide;
}

Move Bot::choose(const State& state, Seat seat, int level, Budget& budget, Random& random,
                 Style style) const {
  if (level == beginner) return win_or_block_move(state, seat, beginner_blocks_percent, random);
  if (level == easy && random.percent(easy_shallow_percent))
    return win_or_block_move(state, seat, 100, random);
  if (level == master) {
    if (const auto known = from_book(state)) return known->move;
  }

  const Handicap handicap = handicaps[level - beginner - 1];
  const Move estimate =
      Bitboard<NarrowBits>::fits(rules_)
          ? estimated_move<NarrowBits>(rules_, state, handicap, style, budget, random)
          : estimated_move<WideBits>(rules_, state, handicap, style, budget, random);
  return level < master ? estimate : proven_move(state, estimate, budget);
}

Move Bot::proven_move(const State& state, Move estimate, Budget& budget) const {
  Solver solver(rules_, Solver::playing_table_bytes);
  const Proof proof = solver.prove(state, ProofGoal::outcome, budget, estimate);
  if (!proof.meets(ProofGoal::outcome)) {
    if (promises_perfect_play(rules_)) budget.mark_inexact();
    // An unfinished proof still counts where it has found a move that cannot lose.
    return proof.at_least >= 0 ? proof.move : estimate;
  }
  // A quarter of the remaining nodes goes to finding the shortest win or the longest defence.
  const Proof exact = budget.with_part(budget.left() / 4, [&](Budget& part) {
    return solver.prove(state, ProofGoal::score, part, proof.move);
  });
  return exact.at_least > proof.at_least ? exact.move : proof.move;
}

std::optional<Proof> Bot::from_book(const State& state) const {
  return Book::covers(rules_) ? Book::shipped().find(state) : std::nullopt;
}

Move Bot::win_or_block_move(const State& state, Seat seat, int blocks_percent,
                            Random& random) const {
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
  const Proof proof = Solver(rules_).prove(state, ProofGoal::score, budget);
  if (!proof.is_exact()) return std::nullopt;
  return proof.at_least;
}

std::optional<int> Bot::look_up(const State& state) const {
  auto known = Book::covers(rules_) ? Book::scores().find(state) : std::nullopt;
  if (!known) known = from_book(state);
  if (!known || !known->is_exact()) return std::nullopt;
  return known->at_least;
}

}  // namespace ply::four_in_a_row
