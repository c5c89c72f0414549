#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>

#include "apps/cli/commands.hpp"
#include "apps/cli/errors.hpp"
#include "apps/host/clock.hpp"
#include "apps/host/pipes.hpp"
#include "apps/host/threads.hpp"
#include "engine/core/text.hpp"

namespace ply::cli {

std::optional<std::string> protocol_for_program(Games games, std::string_view path) {
  const std::string name = lower_case(std::filesystem::path(path).filename().string());
  for (const AnyGame& game : games) {
    for (const Protocol& protocol : game.protocols) {
      const std::string_view prefix = protocol.program_prefix;
      if (!prefix.empty() && name.starts_with(prefix)) return std::string(protocol.name);
    }
  }
  return std::nullopt;
}

int run_engine(const EngineArguments& arguments, const Context& context) {
  std::vector<std::string_view> names;
  for (const AnyGame& game : context.games) {
    for (const Protocol& protocol : game.protocols) {
      names.push_back(protocol.name);
      if (protocol.name != arguments.protocol) continue;
      PipeChannel manager(STDIN_FILENO, STDOUT_FILENO);
      protocol.serve(manager, {steady_milliseconds, version, run_on_threads});
      return 0;
    }
  }
  throw BadInput(fmt::format("unknown protocol “{}”: the protocols are {}", arguments.protocol,
                             comma_list(names)));
}

}  // namespace ply::cli
