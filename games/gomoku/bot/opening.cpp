#include "games/gomoku/bot/opening.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <vector>

namespace ply::gomoku {
namespace {

/// With a score this close to even, choosing a colour gains nothing.
constexpr Score nearly_even = 25;

/// An opening move uses no more nodes than this, however much time there is.
constexpr std::int64_t max_opening_nodes = 1'000'000;

/// The legal points from `nearest` to `furthest` away from `anchor`, in random order. If there are
/// none, all legal points.
std::vector<Point> ring(const Rules& rules, const State& state, Point anchor, int nearest,
                        int furthest, Random& random) {
  std::vector<Point> points = rules.legal_points(state);
  const auto is_outside = [&](Point point) {
    return distance(point, anchor) < nearest || distance(point, anchor) > furthest;
  };
  if (!std::ranges::all_of(points, is_outside)) std::erase_if(points, is_outside);
  random.shuffle(points);
  return points;
}

/// The point after which `cost` is lowest, by successive halving: each round of searches drops the
/// worse half of the points, and has twice the nodes.
template <class Cost>
Point lowest_cost_point(const Rules& rules, const State& state, const std::vector<Point>& points,
                        const Evaluator& evaluate, Budget& budget, const Cost& cost) {
  constexpr int rounds = 4;
  constexpr std::size_t max_points = 32;
  std::vector<std::pair<Score, Point>> candidates;
  for (const Point point : points) {
    if (candidates.size() < max_points) candidates.emplace_back(0, point);
  }
  const std::int64_t nodes = std::min(budget.left(), max_opening_nodes);
  for (int round = 0; round < rounds && candidates.size() > 1; ++round) {
    auto next_candidates = candidates;
    for (auto& [value, point] : next_candidates) {
      State next = state;
      Events<Event> no_events;
      rules.apply(next, rules.turn(state).must.first(), Move::stone_on(point), no_events);
      value = cost(budget.with_part((nodes >> (rounds - round)) / std::ssize(candidates),
                                    [&](Budget& part) { return evaluate(next, part); }));
    }
    if (budget.exhausted()) break;
    std::ranges::sort(next_candidates);
    candidates.assign(next_candidates.begin(),
                      next_candidates.begin() + (std::ssize(candidates) + 1) / 2);
  }
  return candidates.front().second;
}

Move choose_colour(const State& state, const Evaluator& evaluate, Budget& budget) {
  const Score to_white = evaluate(state, budget);
  if (state.grid.stone_count() == offered_stones && std::abs(to_white) < nearly_even) {
    return {Move::Kind::add_two};
  }
  return {to_white >= 0 ? Move::Kind::take_white : Move::Kind::take_black};
}

/// The opponent will choose a colour, so the stones should favour neither. Black's lead is smaller
/// near the edge, which is where the first one goes.
Point offered_stone(const Rules& rules, const State& state, const Evaluator& evaluate,
                    Budget& budget, Random& random) {
  const int stones = state.grid.stone_count();
  const int half = rules.size() / 2;
  if (stones == 0) {
    return ring(rules, state, point_at(half, half), half - 3, half - 2, random).front();
  }
  const Point anchor = random.pick(state.grid.points_with(black));
  const bool is_last = stones + 1 == offered_stones || stones + 1 == offered_stones + added_stones;
  if (!is_last) return ring(rules, state, anchor, 1, 3, random).front();
  return lowest_cost_point(rules, state, ring(rules, state, anchor, 1, five, random), evaluate,
                           budget, [](Score score) { return std::abs(score); });
}

}  // namespace

std::optional<Move> opening_move(const Rules& rules, const State& state, const Evaluator& evaluate,
                                 Budget& budget, Random& random) {
  if (state.stage == Stage::choose) return choose_colour(state, evaluate, budget);
  if (state.stage != Stage::play) {
    return Move::stone_on(offered_stone(rules, state, evaluate, budget, random));
  }
  const int stones = state.grid.stone_count();
  if (stones == 0) return Move::stone_on(point_at(rules.size() / 2, rules.size() / 2));
  const std::vector<Point> first = state.grid.points_with(black);
  if (rules.opening() != Opening::pro || stones != 2 || first.size() != 1) return std::nullopt;
  return Move::stone_on(lowest_cost_point(rules, state,
                                          ring(rules, state, first.front(), 3, 3, random), evaluate,
                                          budget, [](Score to_opponent) { return to_opponent; }));
}

}  // namespace ply::gomoku
