#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "apps/server/services/background_worker.hpp"
#include "apps/server/table/server_messages.hpp"

namespace ply::server {

using SharedText = std::shared_ptr<const std::string>;

/// Answers requests for one table's record. A long record is written on the worker's thread, once
/// for all who ask before the table changes.
class RecordCache : public std::enable_shared_from_this<RecordCache> {
 public:
  /// Takes a request back to the table's owner, who calls `read` with it again.
  using Retry = std::function<void(Callback<SharedText>)>;

  RecordCache(BackgroundWorker& worker, const Config& config) : worker_(worker), config_(config) {}

  /// Every page of the table must be committed. `retry` gets a request that came while an earlier
  /// state of the table was being written.
  void read(const Table& table, Callback<SharedText> done, const Retry& retry);

  /// For a table that was read anew, and so may differ under the same number of pages.
  void clear() { commit_ = no_commit; }

 private:
  static constexpr int no_commit = -1;

  void finish(const Expected<SharedText>& text, const Retry& retry);

  BackgroundWorker& worker_;
  const Config& config_;
  int commit_ = no_commit;  ///< The last page of the record that is held or being written.
  SharedText text_;
  std::vector<Callback<SharedText>> waiting_;  ///< Empty unless the record is being written.
  std::vector<Callback<SharedText>> waiting_for_later_commit_;
};

}  // namespace ply::server
