#pragma once

#include <functional>

namespace ply {

/// Runs `work(0)` on the calling thread while `work(1)` to `work(threads - 1)` run on others, and
/// returns when all have ended. A system that has too few threads leaves the last ones out. The
/// host supplies it; the engine starts no thread itself.
using ParallelRunner = void (*)(int threads, const std::function<void(int thread)>& work);

}  // namespace ply
