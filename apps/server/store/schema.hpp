#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "apps/server/store/sql_connection.hpp"

// Recognises Plyboard's databases, and migrates them.

namespace ply::server {

/// Every SQL table that a backup must hold.
inline constexpr std::array<std::string_view, 5> sql_table_names{"matches", "pages", "nodes",
                                                                 "clock", "migrations"};

/// The `application_id` of our SQLite files: the bytes of "PlyB".
inline constexpr std::int64_t sqlite_application_id = 0x506C7942;

/// A released script never changes: to change the schema, add a script to both lists.
std::span<const char* const> sqlite_migrations();
std::span<const char* const> postgres_migrations();

/// The version of the schema that this program writes.
std::int64_t newest_schema();

enum class DatabaseContents : std::uint8_t {
  nothing,
  ours,
  incomplete,  ///< It is Plyboard's, but an SQL table is missing.
  foreign,
};

/// Classifies a database by the names of its SQL tables and columns alone.
DatabaseContents contents_by_columns(SqlConnection& sql);

/// Throws unless the database is ours, has all its SQL tables, and is not from a newer program.
/// Returns the version of its schema.
std::int64_t checked_version(SqlConnection& sql, DatabaseContents contents);

void expect_known_version(std::int64_t version);

/// Version 1 of the schema stores an unkeyed digest of the address that created each table, from
/// which the address can be recovered. This replaces each digest with "table-KEY".
void erase_address_digests(SqlConnection& sql);

/// Runs the scripts that have not been run yet. The schema's version is the number of scripts that
/// have been run. The caller provides the transaction.
void migrate(SqlConnection& sql, std::span<const char* const> scripts);

/// Makes a database that lacks its latest writes, such as a backup, safe to serve: each unfinished
/// table gets a `restored` event with a new seed for its dice. The caller provides the transaction.
void mark_tables_as_restored(SqlConnection& sql);

}  // namespace ply::server
