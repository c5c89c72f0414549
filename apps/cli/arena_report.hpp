#pragma once

#include "apps/cli/commands.hpp"
#include "apps/cli/tournament.hpp"

namespace ply::cli {

void print_report(const ArenaArguments& arguments, const Tournament& tournament,
                  const Standings& standings, Format format);

}  // namespace ply::cli
