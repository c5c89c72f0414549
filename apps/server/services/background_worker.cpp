#include "apps/server/services/background_worker.hpp"

#include "apps/server/logging/guard.hpp"

namespace ply::server {

BackgroundWorker::BackgroundWorker(EventLoop& loop)
    : loop_(loop), thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void BackgroundWorker::add(Task task) {
  {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
  }
  added_.notify_one();
}

void BackgroundWorker::serve(const std::stop_token& stop) {
  while (true) {
    std::unique_lock lock(mutex_);
    added_.wait(lock, stop, [this] { return !tasks_.empty(); });
    if (stop.stop_requested()) return;
    Task task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();

    guarded("worker", task.work);
    // Now only `finish` holds the outcome, so the outcome is destroyed on the I/O thread.
    task.work = nullptr;
    loop_.post(std::move(task.finish));
  }
}

}  // namespace ply::server
