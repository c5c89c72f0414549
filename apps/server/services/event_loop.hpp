#pragma once

#include <functional>

namespace ply::server {

/// The services' interface to the I/O thread.
class EventLoop {
 public:
  EventLoop() = default;
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  virtual ~EventLoop() = default;

  /// Runs `work` on the I/O thread soon. Any thread may call this.
  virtual void post(std::function<void()> work) = 0;

  /// Sets the timer that calls `TableService::wake`, replacing any earlier setting.
  virtual void wake_in(double milliseconds) = 0;
};

}  // namespace ply::server
