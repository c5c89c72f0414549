#pragma once

#include <string_view>

#include "engine/search/budget.hpp"
#include "engine/search/parallel_runner.hpp"

namespace ply {

/// The clock and threads that the engine lacks, which the program that runs it provides.
struct HostServices {
  Clock clock = nullptr;                     ///< Without one, only nodes limit a search.
  std::string_view version{};                ///< The program's version.
  ParallelRunner run_in_parallel = nullptr;  ///< Without one, a search has one thread.
};

}  // namespace ply
