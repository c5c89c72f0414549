#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <future>

#include "apps/host/child_process.hpp"
#include "apps/host/temporary_file.hpp"
#include "apps/server/backup/backends.hpp"
#include "apps/server/backup/dump_checker.hpp"
#include "apps/server/store/in_use.hpp"
#include "apps/server/store/postgres_setup.hpp"
#include "apps/server/store/sqlite_copy.hpp"

namespace ply::server {
namespace {

using LineHandler = std::function<void(const std::string&)>;

struct ClientResult {
  int status = 0;
  std::string reason{};  ///< If the program failed: the line of its error output that says why.
};

/// The first line that names an error, or else the first line. Later lines may quote stored rows.
std::string failure_reason(std::istream& errors) {
  std::string reason;
  bool is_found = false;
  for (std::string line; std::getline(errors, line);) {
    if (is_found) continue;
    is_found = lower_case(line).contains("error");
    if (is_found || reason.empty()) reason = line;
  }
  return reason;
}

/// Runs one of PostgreSQL's client programs from PATH. `on_line` gets its output, and may throw.
ClientResult run_client(const std::string& name, ProcessOptions options,
                        const LineHandler& on_line = {}) {
  const auto path = find_on_path(name);
  if (!path) throw StoreError(name + " is not on PATH: install PostgreSQL’s client programs");
  options.path = *path;
  options.errors_path.reset();
  auto process = ChildProcess::start(options);
  if (!process) throw StoreError(name + " cannot be started: " + process.error().message());

  auto reason = std::async(std::launch::async, [&] { return failure_reason(process->errors()); });
  try {
    for (std::string line; std::getline(process->output(), line);) {
      if (on_line) on_line(line);
    }
  } catch (...) {
    // The destructor of `reason` waits until the program has closed its error output.
    process->signal(SIGKILL);
    throw;
  }
  ClientResult result{process->wait(), reason.get()};
  if (result.reason.empty()) {
    result.reason = name + " ended with " + std::to_string(std::abs(result.status));
  }
  return result;
}

/// The options that make a client program connect to `database`. Anyone on the machine can read a
/// command line, so the password goes into the environment.
ProcessOptions connection_options(const Location& database, bool writes) {
  auto settings = parse_postgres_address(database.address);
  if (settings.contains("sslpassword")) {
    throw StoreError::unsuitable(
        "sslpassword cannot be passed on unseen: put it in a service file");
  }
  ProcessOptions options;
  if (auto password = settings.extract("password"))
    options.variables["PGPASSWORD"] = password.mapped();
  settings.emplace("connect_timeout", "5");
  if (writes) settings.emplace("target_session_attrs", "read-write");

  std::string text = "--dbname=";
  for (const auto& [keyword, value] : settings) {
    text += keyword + "='";
    for (const char letter : value) {
      if (letter == '\'' || letter == '\\') text += '\\';
      text += letter;
    }
    text += "' ";
  }
  options.arguments = {text, "--no-password"};
  return options;
}

/// pg_restore unpacks every row to write the script, so it finds any damage.
void read_archive(const std::string& path, const LineHandler& on_line) {
  const ClientResult result = run_client(
      "pg_restore",
      {.arguments = {"--no-owner", "--no-privileges", "--no-tablespaces", "--file=-", path}},
      on_line);
  if (result.status != 0) throw StoreError::damaged(result.reason);
}

void read_script(const std::string& path, const LineHandler& on_line) {
  std::ifstream script(path, std::ios::binary);
  for (std::string line; std::getline(script, line);) {
    // pg_dump writes a CR in a row as an escape, so this CR was added by a copy through Windows.
    if (line.ends_with('\r')) line.pop_back();
    on_line(line);
  }
  if (!script.eof()) throw StoreError("it cannot be read");
}

/// Writes a checked archive to `file`, and returns the number of game tables in it.
std::int64_t dump(const Location& database, const std::string& schema, const std::string& file) {
  FileWriter writer = create_private_file(file, /*may_replace=*/false);
  DumpChecker check;
  with_name_in_errors(database.name, [&] {
    ProcessOptions options = connection_options(database, /*writes=*/false);
    options.arguments.insert(options.arguments.end(), {"--format=custom", "--encoding=UTF8",
                                                       "--file=" + writer.temporary_path()});
    const std::string table_flag = "--table=" + schema + '.';
    for (const std::string_view table : sql_table_names) {
      options.arguments.push_back(table_flag + std::string(table));
    }
    if (const ClientResult result = run_client("pg_dump", options); result.status != 0) {
      throw StoreError(result.reason);
    }
    read_archive(writer.temporary_path(), [&](const std::string& line) { check.read_line(line); });
    check.finish();
  });
  expect_written(writer.finish(), file);
  return check.tables();
}

/// Checks a backup, and writes the script that loads it to `script`.
DumpChecker unpack(const std::string& file, bool is_archive, TemporaryFile& script) {
  std::error_code ignored;
  const int descriptor =
      script.create_beside(std::filesystem::temp_directory_path(ignored) / "plyboard.sql", 0600);
  if (descriptor < 0) throw StoreError("no temporary file can be made: see TMPDIR");
  close(descriptor);

  FileWriter writer = create_private_file(script.path(), /*may_replace=*/true);
  DumpChecker check;
  with_name_in_errors(file, [&] {
    (is_archive ? read_archive : read_script)(file, [&](const std::string& line) {
      if (check.read_line(line)) expect_written(writer.write(line + '\n'), script.path());
    });
    check.finish();
  });
  expect_written(writer.finish(), script.path());
  return check;
}

/// Makes sure that the database may be replaced, and keeps servers off it while `connection` is
/// open.
DatabaseContents lock_for_restore(PostgresConnection& connection, const std::string& schema) {
  connection.expect_unicode();
  const DatabaseContents contents = contents_by_columns(connection);
  if (contents == DatabaseContents::foreign) checked_version(connection, contents);
  if (connection.schema() != schema) {
    throw StoreError::unsuitable("its tables belong in the schema " + connection.schema() +
                                 ", and those of the backup in " + schema);
  }
  wait_for_lock([&] { return connection.try_to_lock_for_restore(); });
  try {
    // The servers of release 0.1.0 take no lock.
    if (contents == DatabaseContents::ours) expect_no_heartbeat(connection);
  } catch (const StoreError& error) {
    if (error.kind() != StoreError::Kind::damaged) throw;
  }
  return contents;
}

/// Returns the statement that gives the new SQL tables to the owner of the old ones, or else to the
/// database's owner. The server's role must be able to use them after an administrator's restore.
std::string set_owner_sql(PostgresConnection& connection) {
  const Rows owner = connection.run(R"(
      SELECT owner::regrole FROM (
        SELECT coalesce((SELECT relowner FROM pg_class WHERE oid = to_regclass('matches')), datdba)
        FROM pg_database WHERE datname = current_database()) AS found (owner)
      WHERE pg_has_role(owner, 'MEMBER'))");
  return owner.empty() ? "" : "SET ROLE " + owner[0][0] + ';';
}

/// Drops our SQL tables, or moves them to a new schema if `new_schema` names one.
std::string clear_tables_sql(const std::string& schema, const std::string& new_schema) {
  std::string sql = new_schema.empty() ? "" : "CREATE SCHEMA " + new_schema + ';';
  for (const std::string_view table : sql_table_names) {
    sql.append(new_schema.empty() ? "DROP" : "ALTER").append(" TABLE IF EXISTS ");
    sql.append(schema).append(".").append(table);
    sql.append(new_schema.empty() ? "" : " SET SCHEMA ").append(new_schema).append(";");
  }
  return sql;
}

/// Clears the database and runs the script as one transaction, which pg_restore cannot do alone.
void load(const Location& database, const std::string& clear_sql, const std::string& script,
          const std::string& schema) {
  // The next program to open the database sees by the missing function that it has been restored.
  const std::string drop_function = "DROP FUNCTION IF EXISTS " + schema + ".now_ms();";
  ProcessOptions options = connection_options(database, /*writes=*/true);
  options.arguments.insert(
      options.arguments.end(),
      {"--no-psqlrc", "--quiet", "--single-transaction", "--set=ON_ERROR_STOP=1",
       "--command=" + clear_sql + drop_function, "--file=" + script, "--command=" + drop_function});
  const ClientResult result = run_client("psql", options);
  if (result.status == 0) return;
  constexpr int script_failed_status = 3;
  throw StoreError(result.status == script_failed_status ? StoreError::Kind::unsuitable
                                                         : StoreError::Kind::failing,
                   "the backup could not be loaded: " + result.reason);
}

}  // namespace

TransferReport back_up_postgres(const Location& database, const std::string& file) {
  const std::string schema = with_name_in_errors(database.name, [&] {
    PostgresConnection connection(database.address, PostgresConnection::Mode::read_only);
    checked_version(connection, contents_by_columns(connection));
    return connection.schema();
  });
  return {.tables = dump(database, schema, file)};
}

TransferReport restore_postgres(const std::string& file, bool is_archive,
                                const Location& database) {
  TemporaryFile script;
  const DumpChecker backup = unpack(file, is_archive, script);
  const std::string& schema = backup.schema();
  TransferReport report{.tables = backup.tables()};
  with_name_in_errors(database.name, [&] {
    PostgresConnection connection(database.address, PostgresConnection::Mode::read_write);
    std::string new_schema;
    if (lock_for_restore(connection, schema) != DatabaseContents::nothing) {
      report.kept = unused_name_beside(file, "before-restore");
      try {
        dump(database, schema, report.kept);
      } catch (const StoreError& error) {
        // Damaged tables cannot be dumped, but they can be moved.
        new_schema = '"' + report.kept.substr(file.size() + 1) + '"';
        report.kept = "the schema " + new_schema;
        report.warnings.push_back(std::string("what the database held could not be dumped: ") +
                                  error.what());
      }
    }
    const std::string set_owner = set_owner_sql(connection);
    // The dump stays even if this fails, since a lost connection leaves the outcome unknown.
    load(database, set_owner + clear_tables_sql(schema, new_schema), script.path(), schema);
    connection.run_script((set_owner + "SET search_path = " + schema).c_str());
    StoreInfo unused;
    set_up_postgres(connection, unused);
  });
  return report;
}

}  // namespace ply::server
