#pragma once

#include <functional>

namespace ply {

/// A `ParallelRunner` of the system's threads.
void run_on_threads(int threads, const std::function<void(int thread)>& work);

}  // namespace ply
