#include "games/gomoku/bot.hpp"

#include <algorithm>
#include <array>

#include "games/gomoku/bot/glance.hpp"
#include "games/gomoku/bot/opening.hpp"
#include "games/gomoku/bot/threat_search.hpp"

namespace ply::gomoku {
namespace {

constexpr int first_searching_level = 3;
constexpr int master = 6;

constexpr std::array<Level, master> all_levels{{{"beginner", 0},
                                                {"easy", 0},
                                                {"medium", 1'000},
                                                {"hard", 4'000},
                                                {"expert", 30'000},
                                                {"master", 300'000}}};

constexpr std::array<Attention, first_searching_level - 1> attentions{{
    {.notices_fours_percent = 85, .notices_threes_percent = 40, .whim = 9'000},
    {.notices_fours_percent = 100, .notices_threes_percent = 90, .whim = 5'000},
}};

constexpr std::array<Eyesight, master - first_searching_level + 1> eyesights{{
    {.plies = 1, .error = 150, .sees_fours = false},
    {.plies = 3, .error = 80},
    {.plies = 7, .error = 30},
    {.error = 2},
}};

/// The top level spends one part in so many of its nodes on each search for a forcing win, but no
/// more than this where only time limits it.
constexpr int threat_search_share = 40;
constexpr std::int64_t most_threat_search_nodes = 10'000;

std::optional<Verdict> forcing_win(Board& board, Budget& budget) {
  const std::int64_t nodes =
      std::min(budget.left() / threat_search_share, most_threat_search_nodes);
  const auto by_fours = [&](Budget& part) { return ThreatSearch(board, part).win_by_fours(); };
  const auto by_threats = [&](Budget& part) { return ThreatSearch(board, part).win_by_threats(); };
  if (const auto win = budget.with_part(nodes, by_fours)) return win;
  return budget.with_part(nodes, by_threats);
}

}  // namespace

Bot::Bot(const Rules& rules, std::size_t table_bytes)
    : rules_(rules),
      knowledge_(rules.variant(), Weights::shipped()),
      table_entries_(Table::entries_in(table_bytes)),
      table_(table_entries_) {}

std::span<const Level> Bot::levels(const Rules& /*rules*/) {
  return all_levels;
}

Expected<void> Bot::load_weights(std::string_view text) {
  const auto weights = Weights::parse(text);
  if (!weights) return fail("bad_weights", {{"game", Rules::info().id}});
  knowledge_ = Knowledge(rules_.variant(), *weights);
  table_ = Table(table_entries_);
  return {};
}

Move Bot::choose(const State& state, Seat /*seat*/, int level, Budget& budget, Random& random) {
  const Appraiser appraise = [&](const State& position, Budget& part) {
    const Verdict verdict = think(position, std::max(level, first_searching_level), part, random);
    return verdict.point != no_point ? verdict.score : Board(knowledge_, position).estimate();
  };
  if (const auto move = opening_move(rules_, state, appraise, budget, random)) return *move;
  return choose_stone(state, level, budget, random);
}

Move Bot::choose_stone(const State& state, int level, Budget& budget, Random& random) {
  const std::vector<Point> legal = rules_.legal_points(state);
  if (legal.empty()) return {Move::Kind::pass};
  Board board(knowledge_, state);
  if (level < first_searching_level) {
    return Move::stone_on(at_a_glance(board, legal, attentions[level - 1], random));
  }
  const bool has_no_choice = faces_five(board) && blocks_of_five(board).size() < 2;
  const Point found = has_no_choice ? no_point : think(state, level, budget, random).point;
  return Move::stone_on(found != no_point ? found : at_a_glance(board, legal, {}, random));
}

Verdict Bot::think(const State& state, int level, Budget& budget, Random& random) {
  Board board(knowledge_, state);
  Eyesight eyesight = eyesights[level - first_searching_level];
  if (level < master) {
    Table table(Table::entries_in(usual_table_bytes));
    return Search(board, table, budget, eyesight, random.next()).best();
  }
  if (const auto win = forcing_win(board, budget)) return *win;
  eyesight.plies = std::min(eyesight.plies, most_plies_);
  return Search(board, table_, budget, eyesight, random.next()).best();
}

}  // namespace ply::gomoku
