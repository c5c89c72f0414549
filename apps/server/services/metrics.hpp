#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

namespace ply::server {

/// The numbers that `/metrics` shows. Only the I/O thread may use them.
struct Metrics {
  static constexpr std::array<double, 9> commit_bounds_ms{1, 2, 5, 10, 25, 50, 100, 250, 1'000};

  std::int64_t connections = 0;
  std::int64_t sockets = 0;
  std::int64_t cached_tables = 0;
  std::int64_t open_tables = 0;
  std::int64_t nodes = 0;
  std::int64_t bots_busy = 0;

  std::int64_t tables_made = 0;
  std::int64_t entries = 0;
  std::int64_t conflicts = 0;
  std::int64_t storage_errors = 0;
  std::int64_t slow_readers = 0;
  std::map<std::string, std::int64_t> refusals{};  ///< By code.

  /// A histogram of commit times. The last bucket counts those above every bound.
  std::array<std::int64_t, commit_bounds_ms.size() + 1> commits{};
  double commit_ms = 0;

  void observe_commit(double milliseconds);

  /// Returns the Prometheus text format.
  std::string text() const;
};

}  // namespace ply::server
