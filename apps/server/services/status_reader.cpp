#include "apps/server/services/status_reader.hpp"

#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "apps/server/base/secrets.hpp"

namespace ply::server {
namespace {

using VersionsById = std::map<std::string, std::string>;

/// One request, from when its versions are known until its last table has been read.
class StatusBatch : public std::enable_shared_from_this<StatusBatch> {
 public:
  StatusBatch(TableService& service, Callback<StatusReply> done)
      : service_(service), done_(std::move(done)) {}

  /// A table is read after its version, so a status is never older than the version it comes with.
  void start(const StatusRequest& request, const VersionsById& versions,
             const std::function<bool()>& allow_load) {
    for (const StatusQuery& query : request.tables) {
      TableStatusJson& status = reply_.tables.emplace_back(query.id, StatusKind::gone);
      const auto found = versions.find(query.id);
      if (found == versions.end()) continue;
      if (found->second == query.version) {
        status.status = StatusKind::unchanged;
        continue;
      }
      status.status = StatusKind::unavailable;
      if (allow_load()) awaited_.insert(reply_.tables.size() - 1);
    }
    if (awaited_.empty()) return finish();
    // A room may answer at once, which changes the set.
    for (const std::size_t index : std::set(awaited_)) {
      const StatusQuery& query = request.tables[index];
      service_.read_table(query.id,
                          [self = shared_from_this(), index, token = query.token,
                           version = versions.at(query.id)](const Expected<const Table*>& table) {
                            self->on_read(index, token, version, table);
                          });
    }
  }

 private:
  void on_read(std::size_t index, const std::string& token, const std::string& version,
               const Expected<const Table*>& table) {
    if (!awaited_.contains(index)) return;
    TableStatusJson& status = reply_.tables[index];
    if (table) {
      status.own = own_table(**table, token, service_.config());
      status.status = status.own ? StatusKind::own : StatusKind::not_own;
      status.version = version;
    } else if (table.error().code == "no_such_table") {
      status.status = StatusKind::gone;
    }
    awaited_.erase(index);
    if (awaited_.empty()) finish();
  }

  void finish() {
    reply_.now = service_.heartbeat().now();
    done_(std::move(reply_));
  }

  TableService& service_;
  Callback<StatusReply> done_;
  StatusReply reply_;
  std::set<std::size_t> awaited_;  ///< The tables that are being read, by their place in the reply.
};

}  // namespace

void read_statuses(TableService& service, StatusRequest request, std::function<bool()> allow_load,
                   Callback<StatusReply> done) {
  std::vector<std::string> ids;
  for (const StatusQuery& query : request.tables) {
    if (is_table_id(query.id)) ids.push_back(query.id);
  }
  service.store_worker().ask<VersionsById>(
      [ids = std::move(ids)](Store& store) { return store.tables.versions(ids); },
      [&service, request = std::move(request), allow_load = std::move(allow_load),
       done = std::move(done)](const Expected<VersionsById>& versions) {
        if (!versions) return done(failure(versions));
        std::make_shared<StatusBatch>(service, done)->start(request, *versions, allow_load);
      });
}

}  // namespace ply::server
