#pragma once

#include <set>
#include <unordered_map>
#include <utility>

#include "apps/server/services/event_loop.hpp"
#include "apps/server/services/heartbeat.hpp"

namespace ply::server {

/// Calls tasks at moments of the database's clock. All tasks share the event loop's one timer.
class Scheduler {
 public:
  class Task {
   public:
    /// Does whatever is due. It may be called earlier than the task asked for.
    virtual void process() = 0;

   protected:
    Task() = default;
    Task(const Task&) = default;
    Task& operator=(const Task&) = default;
    ~Task() = default;
  };

  Scheduler(const Heartbeat& heartbeat, EventLoop& loop) : heartbeat_(heartbeat), loop_(loop) {}

  /// Calls the task once, no later than `at`. A task must be cancelled before it is destroyed.
  void schedule(Task& task, Moment at);
  void cancel(Task& task);

  /// Calls the tasks that are due. It then sets the timer for the next task, or for
  /// `wake_by_ms` on the steady clock if that is earlier.
  void run_due(double wake_by_ms);

  /// After this, tasks must start no new work, because the server is shutting down.
  void stop() { is_stopped_ = true; }
  bool is_stopped() const { return is_stopped_; }

 private:
  double steady_ms_at(Moment moment) const;
  void set_timer(double steady_ms);

  const Heartbeat& heartbeat_;
  EventLoop& loop_;
  std::set<std::pair<Moment, Task*>> queue_;
  std::unordered_map<const Task*, Moment> times_;
  double timer_ms_ = 0;  ///< When the timer will fire, on the steady clock.
  bool is_stopped_ = false;
};

}  // namespace ply::server
