#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

#include "apps/server/services/event_loop.hpp"
#include "apps/server/services/store_worker.hpp"

namespace ply::server {

/// A thread for work that grows with the size of a table or a request. On the I/O thread such work
/// would hold up every other table.
class BackgroundWorker {
 public:
  explicit BackgroundWorker(EventLoop& loop);

  /// `work` may use only data that it owns or that never changes. If it throws, `done` gets
  /// `internal_error`.
  template <class Value>
  void run(std::function<Expected<Value>()> work, Callback<Value> done) {
    const auto outcome = std::make_shared<Expected<Value>>(fail("internal_error"));
    add({[outcome, work = std::move(work)] { *outcome = work(); },
         [outcome, done = std::move(done)] { done(std::move(*outcome)); }});
  }

 private:
  struct Task {
    std::function<void()> work;
    std::function<void()> finish;
  };

  void add(Task task);
  void serve(const std::stop_token& stop);

  EventLoop& loop_;
  std::mutex mutex_;
  std::condition_variable_any added_;
  std::deque<Task> tasks_;
  std::jthread thread_;
};

}  // namespace ply::server
