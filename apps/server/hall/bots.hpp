#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "apps/server/hall/loop.hpp"
#include "apps/server/table/chores.hpp"

namespace ply::server {

/// The threads on which bots think. They yield to everything else, and the longer the queue is, the
/// less time each bot gets.
class Bots {
 public:
  /// With 0, all cores but one.
  Bots(int threads, Loop& loop);

  /// Takes a copy of the position. `done` is called on the I/O thread.
  void think(const Table& table, const Chore& chore, std::function<void(Thought)> done);

 private:
  struct Puzzle {
    std::unique_ptr<AnyPosition> position;
    Chore chore;
    int level = 0;
    int most_ms = 0;
    std::function<void(Thought)> done;
  };

  void serve(const std::stop_token& stop);
  static Thought solve(const Puzzle& puzzle);

  Loop& loop_;
  int thread_count_;
  std::mutex mutex_;
  std::condition_variable_any asked_;
  std::deque<Puzzle> queue_;
  std::vector<std::jthread> threads_;
};

}  // namespace ply::server
