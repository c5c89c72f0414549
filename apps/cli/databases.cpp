// The commands that copy a server's database.

#include <fmt/core.h>

#include <csignal>

#include "apps/cli/commands.hpp"
#include "apps/cli/complaint.hpp"
#include "apps/cli/output.hpp"
#include "apps/server/backup/backup.hpp"

namespace ply::cli {
namespace {

/// Runs the command, and prints its warnings. All but a failure of the system is bad input.
template <class Copying>
server::TransferReport transferred(const Copying& copying, const std::string& from,
                                   const std::string& to) {
  // A limit on the size of files is then an error of one call.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    server::TransferReport transfer = copying(from, to);
    for (const std::string& warning : transfer.warnings) complain("warning: " + warning);
    return transfer;
  } catch (const server::StoreError& failure) {
    if (failure.kind() == server::StoreError::Kind::failing) throw;
    throw BadInput(failure.what());
  }
}

void report_transfer(const server::TransferReport& transfer, std::string_view verb, Format format) {
  if (format == Format::json) {
    JsonObject json{{"tables", transfer.tables}};
    if (!transfer.kept.empty()) json["kept"] = printable(transfer.kept);
    return print_json(json);
  }
  fmt::print("{} {}.\n", verb, counted(transfer.tables, "table", "tables"));
  if (!transfer.kept.empty()) {
    fmt::print("What the database held is kept in {}\n", printable(transfer.kept));
  }
}

}  // namespace

int run_backup(const BackupArguments& arguments, Format format) {
  report_transfer(transferred(server::back_up, arguments.database, arguments.file), "Backed up",
                  format);
  return 0;
}

int run_restore(const RestoreArguments& arguments, Format format) {
  report_transfer(transferred(server::restore, arguments.file, arguments.database), "Restored",
                  format);
  return 0;
}

int run_copy_db(const CopyDbArguments& arguments, Format format) {
  report_transfer(transferred(server::copy_database, arguments.from, arguments.to), "Copied",
                  format);
  return 0;
}

}  // namespace ply::cli
