#include "apps/server/store/postgres_setup.hpp"

#include "apps/server/store/schema.hpp"

namespace ply::server {
namespace {

constexpr const char* create_clock_function_sql = R"(
  CREATE FUNCTION now_ms() RETURNS BIGINT LANGUAGE sql
    AS 'SELECT (extract(epoch FROM clock_timestamp()) * 1000)::BIGINT')";

}  // namespace

// A backup holds the SQL tables, but not the function `now_ms`.
bool is_loaded_from_backup(PostgresConnection& connection) {
  return connection.run("SELECT 1 WHERE to_regprocedure('now_ms()') IS NOT NULL").empty();
}

void set_up_postgres(PostgresConnection& connection, StoreInfo& info) {
  connection.exclusive_transaction([&] {
    const DatabaseContents contents = contents_by_columns(connection);
    info.is_new = contents == DatabaseContents::nothing;
    if (!info.is_new) checked_version(connection, contents);
    const bool is_backup = !info.is_new && is_loaded_from_backup(connection);
    if (is_backup) connection.run_script(create_clock_function_sql);
    migrate(connection, postgres_migrations());
    if (!is_backup) return;
    mark_tables_as_restored(connection);
    info.warnings.emplace_back(served_backup_warning);
  });
}

}  // namespace ply::server
