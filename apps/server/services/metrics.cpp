#include "apps/server/services/metrics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

namespace ply::server {
namespace {

std::string heading(std::string_view name, std::string_view type, std::string_view help) {
  return fmt::format("# HELP plyboard_{0} {2}\n# TYPE plyboard_{0} {1}\n", name, type, help);
}

template <class Number>
std::string series(std::string_view name, Number value, std::string_view help) {
  return heading(name, name.ends_with("_total") ? "counter" : "gauge", help) +
         fmt::format("plyboard_{} {}\n", name, value);
}

}  // namespace

void Metrics::observe_commit(double milliseconds) {
  ++commits[std::ranges::lower_bound(commit_bounds_ms, milliseconds) - commit_bounds_ms.begin()];
  commit_ms += milliseconds;
}

std::string Metrics::text() const {
  std::string text =
      series("connections", connections, "Open connections, sockets included.") +
      series("sockets", sockets, "Open WebSockets.") +
      series("cached_tables", cached_tables, "Tables in the memory of this node.") +
      series("open_tables", open_tables, "Unfinished tables in the database.") +
      series("nodes", nodes, "Nodes with a recent heartbeat.") +
      series("bots_busy", bots_busy, "Bots that are thinking or waiting to.") +
      series("tables_total", tables_made, "Tables made.") +
      series("entries_total", entries, "Entries committed.") +
      series("conflicts_total", conflicts, "Commits that another node made first.") +
      series("storage_errors_total", storage_errors, "Calls that the database failed.") +
      series("slow_readers_total", slow_readers, "Sockets dropped for not reading.") +
      series("cpu_seconds_total", static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
             "Processor time of all threads.");

  text += heading("refusals_total", "counter", "Requests and messages refused.");
  for (const auto& [code, count] : refusals) {
    text += fmt::format("plyboard_refusals_total{{code=\"{}\"}} {}\n", code, count);
  }

  text += heading("commit_seconds", "histogram", "From a change to its being on disk.");
  std::int64_t count = 0;
  for (std::size_t bucket = 0; bucket < commits.size(); ++bucket) {
    const bool is_last = bucket == commit_bounds_ms.size();
    count += commits[bucket];
    text +=
        fmt::format("plyboard_commit_seconds_bucket{{le=\"{}\"}} {}\n",
                    is_last ? "+Inf" : fmt::format("{}", commit_bounds_ms[bucket] / 1'000), count);
  }
  return text + fmt::format("plyboard_commit_seconds_sum {}\nplyboard_commit_seconds_count {}\n",
                            commit_ms / 1'000, count);
}

}  // namespace ply::server
