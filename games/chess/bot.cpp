#include "games/chess/bot.hpp"

#include <array>
#include <memory>
#include <utility>

namespace ply::chess {
namespace {

constexpr std::array<Level, Bot::top_level> all_levels{{{"beginner", 1'000},
                                                        {"novice", 1'500},
                                                        {"casual", 2'000},
                                                        {"steady", 3'000},
                                                        {"club", 4'000},
                                                        {"strong", 5'000},
                                                        {"expert", 7'000},
                                                        {"master", 600'000}}};

constexpr std::array<Eyesight, Bot::top_level> eyesights{{
    {.plies = 1, .whim = 220, .overlook_percent = 38},
    {.plies = 1, .whim = 145, .overlook_percent = 16},
    {.plies = 2, .whim = 105, .overlook_percent = 5},
    {.plies = 3, .whim = 75, .overlook_percent = 1},
    {.plies = 4, .whim = 48},
    {.plies = 6, .whim = 48},
    {.whim = 37},
    {},
}};

constexpr int opening_whim = 24;
constexpr int opening_moves = 3;

constexpr Score clearly_worse = -90;
constexpr Score nearly_level = 25;
constexpr int long_game_moves = 30;

}  // namespace

std::span<const Level> Bot::levels(const Rules& /*rules*/) {
  return all_levels;
}

Variation Bot::think(const State& state, int level, Budget& budget, Inquiry inquiry) {
  const Position& position = state.position;
  Eyesight& sight = inquiry.eyesight;
  const Eyesight own = eyesights[level - 1];
  sight = {std::min(sight.plies, own.plies), std::max(sight.whim, own.whim), own.overlook_percent};
  // Whims would let a lone king wander for ever, which even a beginner does not allow.
  if (is_king_hunt(position)) sight.whim /= 8;
  if (level == top_level) return think_together(state, budget, std::move(inquiry), 1, nullptr);

  helpers_nodes_ = 0;
  return search_afresh(state, level, budget, std::move(inquiry));
}

Variation Bot::search_afresh(const State& state, int level, Budget& budget, Inquiry inquiry) const {
  Table table(usual_table_bytes);
  table.prepare(std::min(budget.left(), all_levels[level - 1].nodes));
  const auto memory = std::make_unique<Memory>(knowledge());
  return Search(state.position, state.earlier, table, *memory, budget, std::move(inquiry)).best();
}

Expected<void> Bot::load_weights(std::string_view text) {
  if (const auto weights = Weights::parse(text)) {
    loaded_ = Knowledge{*weights, knowledge().network};
  } else if (auto network = Net::parse(text)) {
    loaded_ = Knowledge{knowledge().weights, std::move(*network)};
  } else {
    return fail("bad_weights", {{"game", Rules::info().id}});
  }
  memories_.clear();
  table_ = Table(table_.most_bytes());
  return {};
}

void Bot::add_threads(int threads) {
  while (std::ssize(memories_) < threads) memories_.emplace_back(knowledge());
}

void Bot::reserve(int threads) {
  // The table comes last, since it can do with what is left.
  add_threads(threads);
  table_.reserve();
}

Variation Bot::think_together(const State& state, Budget& budget, Inquiry inquiry, int threads,
                              ParallelRunner run_in_parallel) {
  add_threads(threads);
  table_.prepare(budget.left());
  helpers_nodes_ = 0;
  const auto search = [&](int thread, Budget& own, Inquiry asked) {
    return Search(state.position, state.earlier, table_, memories_[thread], own, std::move(asked))
        .best();
  };
  if (threads == 1) return search(0, budget, std::move(inquiry));

  Variation best;
  std::atomic<bool> is_over = false;
  const std::vector<BoardMove> candidates = inquiry.candidates;
  run_in_parallel(threads, [&](int thread) {
    if (thread == 0) {
      best = search(0, budget, std::move(inquiry));
      is_over = true;
      return;
    }
    Budget own;
    std::int64_t reported = 0;
    const auto is_interrupted = [&] {
      helpers_nodes_ += own.used() - std::exchange(reported, own.used());
      return is_over.load();
    };
    search(thread, own, {.candidates = candidates, .is_interrupted = is_interrupted});
  });
  return best;
}

Move Bot::choose(const State& state, Seat seat, int level, Budget& budget, Random& random) {
  const bool has_no_choice = count_legal_moves(state.position) == 1;
  const auto goes_on = [&](std::span<const Variation> best) {
    const auto& [moves, score, depth] = best.front();
    const bool is_mate_certain = is_forced(score) && depth > plies_to_end(score) + 4;
    return !has_no_choice && !is_mate_certain;
  };
  const Variation best = think(
      state, level, budget,
      {.eyesight = {.whim = whim_in(state.position)}, .seed = random.next(), .goes_on = goes_on});

  if (best.score <= nearly_level) {
    std::vector<Move> moves;
    rules_.moves(state, seat, moves);
    if (moves.back().claims) return moves.back();
  }
  return {best.moves.front()};
}

int Bot::whim_in(const Position& position) {
  const bool is_opening =
      position.move_number() <= opening_moves && count(position.occupied()) == 2 * most_men &&
      count(position.men(pawn) & (whole_rank(white, 1) | whole_rank(black, 1))) >= 12;
  return is_opening ? opening_whim : 0;
}

bool Bot::accepts_draw(const State& state, Seat seat, Budget& budget) {
  // A whim would colour the judgement.
  const Variation best = search_afresh(state, top_level - 1, budget, {});
  if (best.depth == 0) return false;
  const Score own = colour_of(seat) == state.position.to_move() ? best.score : -best.score;
  return own <= (state.position.move_number() >= long_game_moves ? nearly_level : clearly_worse);
}

}  // namespace ply::chess
