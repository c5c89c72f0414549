#pragma once

#include <functional>

namespace ply::server {

/// The I/O thread, as the rest of the server knows it.
class EventLoop {
 public:
  EventLoop() = default;
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  virtual ~EventLoop() = default;

  /// Runs `work` there soon. Any thread may call it.
  virtual void post(std::function<void()> work) = 0;

  /// Calls `TableService::wake` after a time, in place of any such call that was to come.
  virtual void wake_in(double milliseconds) = 0;
};

}  // namespace ply::server
