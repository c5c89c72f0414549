// The commands that copy a server's database.

#include <fmt/core.h>

#include <csignal>

#include "apps/cli/commands.hpp"
#include "apps/cli/errors.hpp"
#include "apps/cli/output.hpp"
#include "apps/server/backup/backup.hpp"

namespace ply::cli {
namespace {

struct TransferOutput {
  static constexpr std::string_view optional_members = "kept";

  std::int64_t tables = 0;
  std::string kept{};
};
BOOST_DESCRIBE_STRUCT(TransferOutput, (), (tables, kept))

/// Runs the command, and prints its warnings. Any error but a failure of the system is bad input.
template <class Copying>
server::TransferReport transferred(const Copying& copying, const std::string& from,
                                   const std::string& to) {
  // With this signal ignored, a write past the limit on file sizes fails with an error.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    server::TransferReport transfer = copying(from, to);
    for (const std::string& warning : transfer.warnings) print_error("warning: " + warning);
    return transfer;
  } catch (const server::StoreError& failure) {
    if (failure.kind() == server::StoreError::Kind::failing) throw;
    throw BadInput(failure.what());
  }
}

void report_transfer(const server::TransferReport& transfer, std::string_view verb, Format format) {
  if (format == Format::json)
    return print_json(TransferOutput{transfer.tables, printable(transfer.kept)});
  fmt::print("{} {}.\n", verb, count_text(transfer.tables, "table", "tables"));
  if (!transfer.kept.empty()) {
    fmt::print("What the database held is kept in {}\n", printable(transfer.kept));
  }
}

}  // namespace

int run_backup(const BackupArguments& arguments, const Context& context) {
  report_transfer(transferred(server::back_up, arguments.database, arguments.file), "Backed up",
                  context.format);
  return 0;
}

int run_restore(const RestoreArguments& arguments, const Context& context) {
  report_transfer(transferred(server::restore, arguments.file, arguments.database), "Restored",
                  context.format);
  return 0;
}

int run_copy_db(const CopyDbArguments& arguments, const Context& context) {
  report_transfer(transferred(server::copy_database, arguments.from, arguments.to), "Copied",
                  context.format);
  return 0;
}

}  // namespace ply::cli
