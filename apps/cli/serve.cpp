#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "apps/cli/commands.hpp"
#include "apps/cli/errors.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/qr_code.hpp"
#include "apps/server/logging/log.hpp"
#include "apps/server/net/address.hpp"
#include "apps/server/transport/server.hpp"
#include "engine/core/text.hpp"

namespace ply::cli {
namespace {

struct ServeOutput {
  static constexpr std::string_view optional_members = "shared_url";

  std::string url{};
  std::string shared_url{};
  std::string database{};
  bool new_database = false;
};
BOOST_DESCRIBE_STRUCT(ServeOutput, (), (url, shared_url, database, new_database))

void check_ranges(const std::string& flag, std::string_view list) {
  for (const std::string_view range : server::range_texts(list)) {
    if (server::parse_range(range)) continue;
    throw BadInput(flag,
                   fmt::format("“{}” is not an IP address, or a range such as 10.0.0.0/8", range));
  }
}

/// Puts the texts of a configuration into the one form that the server expects.
server::Config checked(server::Config config) {
  if (config.host.empty()) throw BadInput("--host must name a host or an address");
  if (config.database.empty()) throw BadInput("--db must name a file or a PostgreSQL address");
  check_ranges("--trusted-proxies", config.trusted_proxies);
  check_ranges("--metrics-clients", config.metrics_clients);
  std::string& url = config.public_url;
  if (!url.empty() && !url.starts_with("http://") && !url.starts_with("https://")) {
    throw BadInput("--public-url must begin with http:// or https://");
  }
  if (!url.empty() && !url.ends_with('/')) url += '/';

  std::string base;
  for (const std::string_view part : split(config.base_path, "/")) base.append("/").append(part);
  config.base_path = base;
  return config;
}

void announce(const server::Addresses& addresses, const server::StoreInfo& store, Format format) {
  if (format == Format::json) {
    return print_json(
        ServeOutput{addresses.own, addresses.shared, printable(store.name), store.is_new});
  }
  fmt::print("Plyboard is at {}\n", addresses.own);
  if (!addresses.shared.empty()) {
    fmt::print("Other devices reach it at {}\n{}", addresses.shared,
               qr_code_of(addresses.shared, isatty(STDOUT_FILENO) != 0));
  }
  if (store.name != ":memory:") {
    fmt::print("Its tables are in {}{}\n", printable(store.name),
               store.is_new ? ", a new and empty database" : "");
  }
  std::fflush(stdout);
}

// systemd restarts the service after status 1 but not after status 2. So an error that may go away
// by itself must not be BadInput.

[[noreturn]] void throw_database_error(const server::StoreError& failure) {
  using enum server::StoreError::Kind;
  const std::string message = fmt::format("--db: {}", failure.what());
  if (failure.kind() == unsuitable || failure.kind() == damaged) throw BadInput(message);
  throw std::runtime_error(message);
}

}  // namespace

int run_serve(const server::Config& given, const Context& context) {
  const server::Config config = checked(given);
  if (find_file(web_files(), "index.html") == nullptr) {
    throw BadInput(
        "the web app was not built into this program: ./run build makes one that has it");
  }
  try {
    auto store = server::open_store(config.database);
    const server::StoreInfo info = store->info();
    // These are logged before serving can fail, since the next start would not report them again.
    if (!info.copy_before_upgrade.empty()) {
      server::log_info("database_upgraded", {{"copy", printable(info.copy_before_upgrade)}});
    }
    for (const std::string& warning : info.warnings) {
      server::log_error("database_warning", {{"reason", printable(warning)}});
    }
    const auto served = server::serve(
        context.games, config, web_files(), std::move(store),
        [&](const server::Addresses& addresses) { announce(addresses, info, context.format); });
    // A port may become free, and an address or a name may come up with the network.
    if (!served) throw std::runtime_error(Texts().error(served.error()));
  } catch (const server::StoreError& failure) {
    throw_database_error(failure);
  }
  return 0;
}

}  // namespace ply::cli
