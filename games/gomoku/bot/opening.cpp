#include "games/gomoku/bot/opening.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <vector>

namespace ply::gomoku {
namespace {

/// A position that is judged to be within this of even leaves nothing to gain by choosing a colour.
constexpr Score nearly_even = 25;

/// An opening needs no longer than this, however much time there is.
constexpr std::int64_t most_opening_nodes = 1'000'000;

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

/// The one of `points` after which `cost` is least. Each round of appraisals drops the worse half
/// and takes twice as long.
template <class Cost>
Point cheapest(const Rules& rules, const State& state, const std::vector<Point>& points,
               const Appraiser& appraise, Budget& budget, const Cost& cost) {
  constexpr int rounds = 4;
  constexpr std::size_t most_points = 32;
  std::vector<std::pair<Score, Point>> field;
  for (const Point point : points) {
    if (field.size() < most_points) field.emplace_back(0, point);
  }
  const std::int64_t nodes = std::min(budget.left(), most_opening_nodes);
  for (int round = 0; round < rounds && field.size() > 1; ++round) {
    auto next_field = field;
    for (auto& [worth, point] : next_field) {
      State next = state;
      Events<Event> unseen;
      rules.apply(next, rules.turn(state).must.first(), Move::stone_on(point), unseen);
      worth = cost(budget.with_part((nodes >> (rounds - round)) / std::ssize(field),
                                    [&](Budget& part) { return appraise(next, part); }));
    }
    if (budget.exhausted()) break;
    std::ranges::sort(next_field);
    field.assign(next_field.begin(), next_field.begin() + (std::ssize(field) + 1) / 2);
  }
  return field.front().second;
}

Move choose_colour(const State& state, const Appraiser& appraise, Budget& budget) {
  const Score to_white = appraise(state, budget);
  if (state.grid.stone_count() == offered_stones && std::abs(to_white) < nearly_even) {
    return {Move::Kind::add_two};
  }
  return {to_white >= 0 ? Move::Kind::take_white : Move::Kind::take_black};
}

/// The opponent will choose a colour, so the stones should favour neither. Black's lead is smaller
/// near the edge, which is where the first one goes.
Point offered_stone(const Rules& rules, const State& state, const Appraiser& appraise,
                    Budget& budget, Random& random) {
  const int stones = state.grid.stone_count();
  const int half = rules.size() / 2;
  if (stones == 0) {
    return ring(rules, state, point_at(half, half), half - 3, half - 2, random).front();
  }
  const Point anchor = random.pick(state.grid.points_with(black));
  const bool is_last = stones + 1 == offered_stones || stones + 1 == offered_stones + added_stones;
  if (!is_last) return ring(rules, state, anchor, 1, 3, random).front();
  return cheapest(rules, state, ring(rules, state, anchor, 1, five, random), appraise, budget,
                  [](Score score) { return std::abs(score); });
}

}  // namespace

std::optional<Move> opening_move(const Rules& rules, const State& state, const Appraiser& appraise,
                                 Budget& budget, Random& random) {
  if (state.stage == Stage::choose) return choose_colour(state, appraise, budget);
  if (state.stage != Stage::play) {
    return Move::stone_on(offered_stone(rules, state, appraise, budget, random));
  }
  const int stones = state.grid.stone_count();
  if (stones == 0) return Move::stone_on(point_at(rules.size() / 2, rules.size() / 2));
  const std::vector<Point> first = state.grid.points_with(black);
  if (rules.opening() != Opening::pro || stones != 2 || first.size() != 1) return std::nullopt;
  return Move::stone_on(cheapest(rules, state, ring(rules, state, first.front(), 3, 3, random),
                                 appraise, budget, [](Score to_rival) { return to_rival; }));
}

}  // namespace ply::gomoku
