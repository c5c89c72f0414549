#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "apps/server/services/background_worker.hpp"
#include "apps/server/table/server_messages.hpp"

namespace ply::server {

using SharedText = std::shared_ptr<const std::string>;

/// Answers requests for one table's record. A long record is written on the background worker, once
/// for all the requests that come before the table changes.
class RecordCache : public std::enable_shared_from_this<RecordCache> {
 public:
  /// Queues a request again in the room, which later passes it to `read` once more.
  using Retry = std::function<void(Callback<SharedText>)>;

  RecordCache(BackgroundWorker& worker, const Config& config) : worker_(worker), config_(config) {}

  /// All the table's commits must be stored. A request that comes while an earlier state of the
  /// table is being written is passed to `retry` afterwards.
  void read(const Table& table, Callback<SharedText> done, const Retry& retry);

  bool is_writing() const { return !waiting_.empty(); }

  /// Call this after a reload, since the table may then differ although its number of commits is
  /// the same.
  void clear() { commit_ = no_commit; }

 private:
  static constexpr int no_commit = -1;

  void finish(const Expected<SharedText>& text, const Retry& retry);

  BackgroundWorker& worker_;
  const Config& config_;
  int commit_ = no_commit;  ///< The latest commit in the record that is cached or being written.
  SharedText text_;
  std::vector<Callback<SharedText>> waiting_;  ///< Empty unless the record is being written.
  std::vector<Callback<SharedText>> waiting_for_later_commit_;
};

}  // namespace ply::server
