#pragma once

#include <algorithm>
#include <vector>

#include "games/ultimate/bot.hpp"
#include "games/ultimate/tests/playing.hpp"

namespace ply::ultimate {

/// Stands in for a level: a player who looks one move ahead and no further.
inline constexpr int careful_child = 0;

/// Wins the game or a small board if it can, and tries not to let the opponent do either.
inline Move child_move(const Rules& rules, const State& state, Random& random) {
  const auto gain = [&](const State& before, Move move) {
    const Nine boards = after(before, move).won[before.to_move];
    if (has_line(boards)) return 100;
    return boards == before.won[before.to_move] ? 0 : 10;
  };
  std::vector<Move> best;
  int highest = -1'000;
  for (const Move move : legal_moves(rules, state)) {
    const State next = after(state, move);
    int given = 0;
    for (const Move reply : legal_moves(rules, next)) given = std::max(given, gain(next, reply));
    const int worth = 2 * gain(state, move) - given;
    if (worth > highest) best.clear();
    highest = std::max(highest, worth);
    if (worth == highest) best.push_back(move);
  }
  return random.pick(best);
}

inline Move bot_move(const Rules& rules, Bot& bot, const State& state, int level, Random& random,
                     std::int64_t most_nodes = Budget::unlimited) {
  Budget budget(std::min(most_nodes, Bot::levels(rules)[level - 1].nodes));
  return bot.choose(state, state.to_move, level, budget, random);
}

struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  double percent() const { return 100 * (wins + draws / 2.0) / (wins + draws + losses); }
};

/// How `level` fares against `other`. Each opening is four random moves, played from both sides.
inline Tally contest(int level, int other, int games, std::int64_t most_nodes = Budget::unlimited) {
  const auto rules = make_rules<Rules>();
  Tally tally;
  for (int game = 0; game < games; ++game) {
    Random random(game / 2);
    State state = rules.start();
    for (int ply = 0; ply < 4; ++ply) state.play(random.pick(legal_moves(rules, state)));

    Bot bot(rules);
    const Seat seat = game % 2;
    while (!rules.turn(state).is_over()) {
      const int player = state.to_move == seat ? level : other;
      state.play(player == careful_child ? child_move(rules, state, random)
                                         : bot_move(rules, bot, state, player, random, most_nodes));
    }
    if (const auto winner = rules.winner(state)) {
      ++(winner == seat ? tally.wins : tally.losses);
    } else {
      ++tally.draws;
    }
  }
  return tally;
}

}  // namespace ply::ultimate
