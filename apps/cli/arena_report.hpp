#pragma once

#include "apps/cli/arena_runner.hpp"
#include "apps/cli/commands.hpp"

namespace ply::cli {

void print_report(const ArenaArguments& arguments, const ArenaConfig& config,
                  const ArenaResults& results, Format format);

}  // namespace ply::cli
