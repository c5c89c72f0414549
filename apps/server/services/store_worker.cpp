#include "apps/server/services/store_worker.hpp"

#include <algorithm>
#include <chrono>
#include <map>

#include "apps/host/clock.hpp"
#include "apps/server/logging/guard.hpp"
#include "apps/server/logging/log.hpp"

namespace ply::server {
namespace {

/// On a busy server, rounds begin at least this far apart. A sync costs as much as dozens of moves,
/// so batching saves far more than the delay that a player could notice. A quiet server never
/// waits.
constexpr std::chrono::milliseconds round_spacing{4};
/// Jobs that have not begun after this long wait for the next round, so that moves are not held up
/// by a queue of long tables to load.
constexpr double time_for_jobs_ms = 10;

// How long a failure counts against the node's health. Damage counts for longer, because it lasts
// but shows only when the damaged part is read.
constexpr double failure_counts_ms = 2 * beat_ms;
constexpr double damage_counts_ms = 60'000;
constexpr double log_failure_every_ms = 60'000;

std::vector<std::vector<std::string>> read_each(Store& store, std::span<const CommitId> known_ids) {
  std::map<TableKey, std::vector<std::string>> by_table;
  for (StoredCommit& commit : store.tables.commits_after(known_ids)) {
    by_table[commit.id.key].push_back(std::move(commit.text));
  }
  std::vector<std::vector<std::string>> commits;
  for (const CommitId& known_id : known_ids) commits.push_back(std::move(by_table[known_id.key]));
  return commits;
}

}  // namespace

template <class Input, class Output>
void StoreWorker::Batch<Input, Output>::deliver() {
  for (std::size_t index = 0; index < waiting.size(); ++index) {
    std::optional<Output>& found = outputs[index];
    guarded("storage", [&] {
      waiting[index](found ? Expected<Output>(std::move(*found)) : fail("storage_failed"));
    });
  }
}

StoreWorker::StoreWorker(std::unique_ptr<Store> store, EventLoop& loop)
    : store_(std::move(store)),
      loop_(loop),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

template <class Adding>
void StoreWorker::add(const Adding& adding) {
  std::unique_lock lock(mutex_);
  const bool is_first = next_ == nullptr;
  if (is_first) next_ = std::make_shared<Round>();
  adding(*next_);
  lock.unlock();
  if (is_first) asked_.notify_one();
}

void StoreWorker::create(StoredTable table, Callback<std::optional<TableKey>> done) {
  add([&](Round& round) {
    round.creations.inputs.push_back(std::move(table));
    round.creations.waiting.push_back(std::move(done));
  });
}

void StoreWorker::append(StoredCommit commit, Callback<bool> done) {
  add([&](Round& round) {
    round.appends.inputs.push_back(std::move(commit));
    round.appends.waiting.push_back(std::move(done));
  });
}

void StoreWorker::read_after(CommitId known_id, Callback<std::vector<std::string>> done) {
  add([&](Round& round) {
    round.reads.inputs.push_back(known_id);
    round.reads.waiting.push_back(std::move(done));
  });
}

void StoreWorker::add_job(Job job) {
  add([&](Round& round) { round.jobs.push_back(std::move(job)); });
}

void StoreWorker::serve(const std::stop_token& stop) {
  while (true) {
    std::unique_lock lock(mutex_);
    if (!asked_.wait(lock, stop, [this] { return next_ != nullptr; })) return;
    std::shared_ptr<Round> round = std::move(next_);
    lock.unlock();

    const auto began = std::chrono::steady_clock::now();
    const bool is_busy = round->appends.inputs.size() + round->creations.inputs.size() > 1;
    run_round(*round);
    // The round is moved too, so that its callbacks are destroyed on the I/O thread.
    loop_.post([round = std::move(round)] {
      round->appends.deliver();
      round->reads.deliver();
      round->creations.deliver();
      for (const Job& job : round->jobs) guarded("storage", [&] { job.finish(job.is_done); });
    });
    if (is_busy) std::this_thread::sleep_until(began + round_spacing);
  }
}

/// If one table's data makes a batch fail, the batch is tried again in halves, so that only that
/// table fails.
template <class Input, class Output, class Call>
void StoreWorker::run_batch(Batch<Input, Output>& batch, const Call& call) {
  batch.outputs.resize(batch.inputs.size());
  std::vector<std::span<const Input>> parts{std::span<const Input>(batch.inputs)};
  while (!parts.empty() && !parts.back().empty()) {
    const std::span<const Input> part = parts.back();
    parts.pop_back();
    const auto failure = attempt([&] {
      std::vector<Output> outputs = call(part);
      const std::size_t first = part.data() - batch.inputs.data();
      for (std::size_t index = 0; index < part.size(); ++index) {
        batch.outputs[first + index].emplace(std::move(outputs[index]));
      }
    });
    const bool is_about_data =
        failure == StoreError::Kind::refused || failure == StoreError::Kind::damaged;
    if (!is_about_data || part.size() == 1) continue;
    parts.push_back(part.subspan(part.size() / 2));
    parts.push_back(part.first(part.size() / 2));
  }
}

void StoreWorker::run_round(Round& round) {
  Store& store = *store_;
  run_batch(round.appends,
            [&](std::span<const StoredCommit> commits) { return store.tables.append(commits); });
  run_batch(round.reads, [&](std::span<const CommitId> known) { return read_each(store, known); });
  run_batch(round.creations,
            [&](std::span<const StoredTable> made) { return store.tables.create(made); });

  const double until_ms = steady_milliseconds() + time_for_jobs_ms;
  auto job = round.jobs.begin();
  for (; job != round.jobs.end() && (job == round.jobs.begin() || steady_milliseconds() < until_ms);
       ++job) {
    job->is_done = !attempt([&] { job->work(store); });
  }
  if (job == round.jobs.end()) return;
  add([&](Round& next) { next.jobs.splice(next.jobs.begin(), round.jobs, job, round.jobs.end()); });
}

std::optional<StoreError::Kind> StoreWorker::attempt(const std::function<void()>& call) {
  try {
    call();
    return std::nullopt;
  } catch (const StoreError& error) {
    record_failure(error.kind(), error.what());
    return error.kind();
  } catch (const std::exception& error) {
    record_failure(StoreError::Kind::failing, error.what());
    return StoreError::Kind::failing;
  }
}

/// An outage fails every call for the same reason, so each reason is logged only once a minute.
void StoreWorker::record_failure(StoreError::Kind kind, const std::string& reason) {
  const double now_ms = steady_milliseconds();
  if (kind != StoreError::Kind::refused) {
    const double lasts_ms =
        kind == StoreError::Kind::damaged ? damage_counts_ms : failure_counts_ms;
    failing_until_ms_ = std::max(failing_until_ms_.load(), now_ms + lasts_ms);
  }
  if (now_ms >= forget_failures_at_ms_) {
    logged_failures_.clear();
    forget_failures_at_ms_ = now_ms + log_failure_every_ms;
  }
  if (logged_failures_.insert(reason).second) log_error("storage_failed", {{"reason", reason}});
}

bool StoreWorker::has_failed_lately() const {
  return steady_milliseconds() < failing_until_ms_;
}

}  // namespace ply::server
