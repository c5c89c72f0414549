#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "apps/server/store/location.hpp"
#include "apps/server/store/sql.hpp"
#include "apps/server/store/store.hpp"

namespace ply::server {

/// The part of a `Store` that is the same SQL in every database.
///
/// While a server runs, each statement stands alone: a node that freezes between two holds no lock
/// that another node needs.
class Database : public Store {
 public:
  explicit Database(StoreInfo info) : info_(std::move(info)) {}

  /// The connection. It may be another after any other call.
  virtual Sql& link() = 0;

  const StoreInfo& info() const override { return info_; }
  ClusterStatus beat(NodeId node, bool is_after_break) override;
  void retire(NodeId node) override;
  void remove(Key key) override { remove_all({&key, 1}); }
  std::vector<std::string> remove_older_than(const Retention& retention) override;
  std::optional<StoredTable> load(std::string_view id) override;
  std::vector<std::string> due_by(Moment moment, int limit) override;
  std::optional<std::string> waiting_in(std::string_view pool) override;
  std::optional<std::string> open_starting_with(std::string_view start) override;
  std::vector<std::string> listings(int limit) override;
  int open_tables_of(std::string_view creator) override;

 protected:
  Rows run(const char* sql, Parameters parameters = {}) { return link().run(sql, parameters); }
  /// Removes tables with their pages, in one commit.
  virtual void remove_all(std::span<const Key> keys) = 0;

 private:
  struct LastBeat {
    Moment moment = 0;
    double steady_ms = 0;
  };

  Moment advance_clock(bool is_after_break);
  std::int64_t wall_time_without_steps();

  StoreInfo info_;
  std::optional<LastBeat> last_beat_;
  std::optional<std::int64_t> wall_minus_steady_ms_;
};

/// As `open_store`.
std::unique_ptr<Database> open_database(const Location& location);
std::unique_ptr<Database> open_sqlite(const Location& location);
std::unique_ptr<Database> open_postgres(const Location& location);

}  // namespace ply::server
