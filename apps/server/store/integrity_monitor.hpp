#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "apps/server/store/sqlite_connection.hpp"

namespace ply::server {

/// Checks a whole SQLite file repeatedly, on a thread and a connection of its own. The server's
/// connection caches the file's pages, and so would not notice damage to them. After each check the
/// monitor pauses 200 times as long as the check took.
class IntegrityMonitor {
 public:
  /// Waits up to two seconds for the first result.
  explicit IntegrityMonitor(const std::string& path);

  /// Throws if the latest check found a problem.
  void expect_intact();

 private:
  void run(std::stop_token stop);

  SqliteConnection connection_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  bool has_result_ = false;
  std::optional<std::string> problem_;
  std::jthread thread_;
};

}  // namespace ply::server
