#include "apps/server/store/integrity_monitor.hpp"

#include <algorithm>
#include <chrono>

namespace ply::server {
namespace {

constexpr std::chrono::seconds first_result_timeout{2};
constexpr std::chrono::steady_clock::duration min_pause = std::chrono::seconds(2);
constexpr int pause_per_check_time = 200;

}  // namespace

IntegrityMonitor::IntegrityMonitor(const std::string& path)
    : connection_(path, SqliteConnection::Mode::read_only),
      thread_([this](std::stop_token stop) { run(std::move(stop)); }) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, first_result_timeout, [this] { return has_result_; });
}

void IntegrityMonitor::run(std::stop_token stop) {
  connection_.interrupt_on(&stop);
  while (!stop.stop_requested()) {
    const auto began = std::chrono::steady_clock::now();
    std::optional<std::string> problem;
    try {
      connection_.run_script("PRAGMA shrink_memory");
      connection_.check_integrity(/*is_quick=*/true);
    } catch (const StoreError& error) {
      problem = error.what();
    }
    const auto pause = (std::chrono::steady_clock::now() - began) * pause_per_check_time;

    std::unique_lock lock(mutex_);
    problem_ = std::move(problem);
    has_result_ = true;
    changed_.notify_all();
    changed_.wait_for(lock, stop, std::max(pause, min_pause), [] { return false; });
  }
  connection_.interrupt_on(nullptr);
}

void IntegrityMonitor::expect_intact() {
  const std::scoped_lock lock(mutex_);
  if (problem_) throw StoreError(*problem_);
}

}  // namespace ply::server
