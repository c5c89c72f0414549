#pragma once

#include <string_view>

#include "engine/search/budget.hpp"
#include "engine/search/parallel_runner.hpp"

namespace ply {

/// What the program round the engine provides, since the engine has no clock or threads itself.
struct Host {
  Clock clock = nullptr;                     ///< Without one, only nodes limit a search.
  std::string_view version{};                ///< Of the program.
  ParallelRunner run_in_parallel = nullptr;  ///< Without one, a search has one thread.
};

}  // namespace ply
