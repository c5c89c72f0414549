#include "tools/gomoku-weights/self_play.hpp"

#include <cstdlib>

#include "engine/core/text.hpp"
#include "games/gomoku/bot/greedy.hpp"

namespace ply::gomoku {
namespace {

constexpr int top_level = 6;
constexpr Score max_opening_score = 250;
constexpr int careless_percent = 6;
constexpr std::size_t max_game_plies = 120;

SelfPlayGame random_opening(State& state, Random& random) {
  constexpr int spread = 7;
  const int room = self_play_rules().size() - spread + 1;
  const int file = random.below(room);
  const int rank = random.below(room);
  state = self_play_rules().start();
  SelfPlayGame game;
  for (const int stones = 2 + random.below(6); state.grid.stone_count() < stones;) {
    const int across = random.below(spread);
    const Point point = point_at(file + across, rank + random.below(spread));
    if (!state.grid.is_empty(point)) continue;
    place_stone(state, point);
    game.push_back({point});
  }
  return game;
}

}  // namespace

const Rules& self_play_rules() {
  static const Rules rules(15, Variant{});
  return rules;
}

void place_stone(State& state, Point point) {
  Events<Event> no_events;
  self_play_rules().apply(state, state.seat_of(state.next_colour), Move::stone_on(point),
                          no_events);
}

SelfPlayGame play_against_itself(const Weights& weights, std::int64_t nodes, std::uint64_t seed) {
  const Rules& rules = self_play_rules();
  const PatternTables tables(rules.variant(), weights);
  Bot bot(rules);
  if (!bot.load_weights(weights.text())) std::abort();
  Random random(seed);
  State state;
  const auto think = [&](std::int64_t allowed) {
    Budget budget(allowed);
    return bot.think(state, top_level, budget, random);
  };
  SelfPlayGame game;
  do {
    game = random_opening(state, random);
  } while (std::abs(think(nodes / 4).score) > max_opening_score && !random.percent(2));

  while (game.size() < max_game_plies) {
    SelfPlayMove move{.best = think(nodes)};
    if (move.best.point == no_point) break;
    Board board(tables, state);
    move.played = random.percent(careless_percent) ? greedy_move(board, rules.legal_points(state),
                                                                 {.urgency_noise = 4'000}, random)
                                                   : move.best.point;
    game.push_back(move);
    if (move.best.score >= win_in(five)) break;
    place_stone(state, move.played);
  }
  return game;
}

std::string game_line(const SelfPlayGame& game) {
  std::string line;
  for (const auto& [played, best] : game) {
    line += std::to_string(played) + ',' + std::to_string(best.point) + ',' +
            std::to_string(best.score) + ' ';
  }
  return line;
}

std::optional<SelfPlayGame> parse_game_line(std::string_view line) {
  State state = self_play_rules().start();
  const auto is_free = [&](Point point) {
    return point > 0 && point < point_count && state.grid.is_empty(point);
  };
  SelfPlayGame game;
  for (const std::string_view word : split(line, whitespace)) {
    const auto fields = split(word, ",");
    if (fields.size() != 3 || !parse_int(fields[2])) return std::nullopt;
    const Point played = parse_int(fields[0]).value_or(-1);
    const Point best = parse_int(fields[1]).value_or(-1);
    if (!is_free(played) || (best != no_point && !is_free(best))) return std::nullopt;
    game.push_back({played, {best, *parse_int(fields[2])}});
    place_stone(state, played);
  }
  return game;
}

}  // namespace ply::gomoku
