#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <thread>
#include <utility>
#include <vector>

#include "apps/server/services/event_loop.hpp"
#include "apps/server/store/store.hpp"

namespace ply::server {

/// Receives a result on the I/O thread. A failure of the database arrives as `storage_failed`.
template <class Value>
using Callback = std::function<void(Expected<Value>)>;

/// Makes all database calls on its own thread, so that the I/O thread never waits for them. It
/// works in rounds: the commits that arrive during one round are stored together in the next, with
/// one sync of the disk.
class StoreWorker {
 public:
  StoreWorker(std::unique_ptr<Store> store, EventLoop& loop);

  void create(StoredTable table, Callback<std::optional<TableKey>> done);
  void append(StoredCommit commit, Callback<bool> done);
  void read_after(CommitId known_id, Callback<std::vector<std::string>> done);

  /// Makes any other call. `work` runs on the worker's thread, so it may use nothing but the store.
  template <class Value>
  void ask(std::function<Value(Store&)> work, Callback<Value> done) {
    const auto answer = std::make_shared<Value>();
    add_job({[answer, work = std::move(work)](Store& store) { *answer = work(store); },
             [answer, done = std::move(done)](bool is_done) {
               done(is_done ? Expected<Value>(std::move(*answer)) : fail("storage_failed"));
             }});
  }

  /// True if a call has failed recently, for a reason other than one table's values.
  bool has_failed_lately() const;

 private:
  struct Job {
    std::function<void(Store&)> work;
    std::function<void(bool is_done)> finish;
    bool is_done = false;
  };

  /// Calls of one kind, with their callbacks and results in the same order. A failed call has no
  /// result.
  template <class Input, class Output>
  struct Batch {
    std::vector<Input> inputs;
    std::vector<Callback<Output>> waiting;
    std::vector<std::optional<Output>> outputs;

    void deliver();
  };

  struct Round {
    Batch<StoredTable, std::optional<TableKey>> creations;
    Batch<StoredCommit, bool> appends;
    Batch<CommitId, std::vector<std::string>> reads;
    std::list<Job> jobs;
  };

  void add_job(Job job);
  template <class Adding>
  void add(const Adding& adding);

  void serve(const std::stop_token& stop);
  void run_round(Round& round);
  template <class Input, class Output, class Call>
  void run_batch(Batch<Input, Output>& batch, const Call& call);
  /// Returns the kind of the failure, if there was one.
  std::optional<StoreError::Kind> attempt(const std::function<void()>& call);
  void record_failure(StoreError::Kind kind, const std::string& reason);

  std::unique_ptr<Store> store_;
  EventLoop& loop_;
  std::mutex mutex_;
  std::condition_variable_any asked_;
  std::shared_ptr<Round> next_;
  std::atomic<double> failing_until_ms_ = 0;
  std::set<std::string> logged_failures_;
  double forget_failures_at_ms_ = 0;
  std::jthread thread_;
};

}  // namespace ply::server
