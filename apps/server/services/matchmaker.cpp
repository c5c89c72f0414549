#include "apps/server/services/matchmaker.hpp"

namespace ply::server {

void Matchmaker::try_pool(const TableConfig& wanted, int tries_left,
                          const Callback<std::string>& done) {
  if (tries_left == 0) return done(fail("server_full"));
  const auto on_created = [=, this](const Expected<bool>& is_new) {
    if (!is_new) return done(failure(is_new));
    if (*is_new) return done(wanted.id);
    try_pool(wanted, tries_left - 1, done);
  };
  using Waiting = std::optional<std::string>;
  store_worker_.ask<Waiting>(
      [pool = pool_of(wanted)](Store& store) { return store.tables.waiting_in(pool); },
      [=, this](const Expected<Waiting>& waiting) {
        if (!waiting) return done(failure(waiting));
        if (*waiting) return done(**waiting);
        creator_.create_within_limits(wanted, on_created);
      });
}

}  // namespace ply::server
