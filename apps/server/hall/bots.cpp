#include "apps/server/hall/bots.hpp"

#include <pthread.h>
#include <sched.h>

#include <algorithm>

#include "apps/host/clock.hpp"
#include "apps/host/dice.hpp"

namespace ply::server {
namespace {

constexpr int least_thinking_ms = 20;

int usual_threads() {
  return std::max(static_cast<int>(std::thread::hardware_concurrency()) - 1, 1);
}

/// Such a thread gives way the moment that another wakes.
void yield_to_other_threads() {
#ifdef SCHED_IDLE
  const sched_param none{};
  pthread_setschedparam(pthread_self(), SCHED_IDLE, &none);
#endif
}

}  // namespace

Bots::Bots(int threads, Loop& loop)
    : loop_(loop), thread_count_(threads > 0 ? threads : usual_threads()) {
  for (int made = 0; made < thread_count_; ++made) {
    threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
  }
}

void Bots::think(const Table& table, const Chore& chore, std::function<void(Thought)> done) {
  const auto clocks = table.match().line().clocks();
  Puzzle puzzle{
      table.match().position().clone_apart(), chore, table.chairs()[chore.seat].bot_level(),
      clocks ? std::min(guard_ms, clocks->fair_share_ms(chore.seat)) : guard_ms, std::move(done)};
  {
    const std::scoped_lock lock(mutex_);
    queue_.push_back(std::move(puzzle));
  }
  asked_.notify_one();
}

void Bots::serve(const std::stop_token& stop) {
  yield_to_other_threads();
  while (true) {
    std::unique_lock lock(mutex_);
    asked_.wait(lock, stop, [this] { return !queue_.empty(); });
    if (stop.stop_requested()) return;
    Puzzle puzzle = std::move(queue_.front());
    queue_.pop_front();
    // So that the last in the queue waits about as long as one bot would think.
    const int share_ms = guard_ms / (1 + static_cast<int>(queue_.size()) / thread_count_);
    lock.unlock();

    puzzle.most_ms = std::min(puzzle.most_ms, std::max(share_ms, least_thinking_ms));
    loop_.post([thought = solve(puzzle), done = std::move(puzzle.done)] { done(thought); });
  }
}

/// A bot's clock is charged for its thinking, and not for the queue.
Thought Bots::solve(const Puzzle& puzzle) {
  const AnyPosition& position = *puzzle.position;
  if (puzzle.chore.kind == Chore::Kind::bot_draw) {
    Budget budget(draw_offer_nodes);
    return {.accepts_draw = position.accepts_draw(puzzle.chore.seat, budget)};
  }
  const double began = steady_milliseconds();
  Budget budget(position.levels()[puzzle.level - 1].nodes, steady_milliseconds, puzzle.most_ms);
  Random random(fresh_seed());
  std::string move = position.choose(puzzle.chore.seat, puzzle.level, budget, random);
  const int spent_ms = static_cast<int>(steady_milliseconds() - began);
  return {.move = std::move(move), .spent_ms = std::min(spent_ms, puzzle.most_ms)};
}

}  // namespace ply::server
