#include "apps/server/services/scheduler.hpp"

#include <algorithm>

#include "apps/host/clock.hpp"

namespace ply::server {

void Scheduler::schedule(Task& task, Moment at) {
  // Most moves leave a table's deadline as it was or put it off, and then nothing needs to change.
  if (const auto old = times_.find(&task); old != times_.end() && old->second <= at) return;
  cancel(task);
  times_[&task] = at;
  queue_.emplace(at, &task);
  if (const double due_ms = steady_ms_at(at); due_ms < timer_ms_) set_timer(due_ms);
}

void Scheduler::cancel(Task& task) {
  if (const auto old = times_.extract(&task)) queue_.erase({old.mapped(), &task});
}

void Scheduler::run_due(double wake_by_ms) {
  for (const Moment now = heartbeat_.now(); !queue_.empty() && queue_.begin()->first <= now;) {
    Task& task = *queue_.begin()->second;
    cancel(task);
    task.process();
  }
  set_timer(queue_.empty() ? wake_by_ms
                           : std::min(wake_by_ms, steady_ms_at(queue_.begin()->first)));
}

double Scheduler::steady_ms_at(Moment moment) const {
  return steady_milliseconds() + static_cast<double>(moment - heartbeat_.now());
}

void Scheduler::set_timer(double steady_ms) {
  const double now_ms = steady_milliseconds();
  timer_ms_ = std::max(steady_ms, now_ms + 1);
  loop_.wake_in(timer_ms_ - now_ms);
}

}  // namespace ply::server
