#include "apps/host/threads.hpp"

#include <system_error>
#include <thread>
#include <vector>

namespace ply {

void run_on_threads(int threads, const std::function<void(int thread)>& work) {
  std::vector<std::jthread> helpers;
  for (int thread = 1; thread < threads; ++thread) {
    try {
      helpers.emplace_back(work, thread);
    } catch (const std::system_error&) {
      break;
    }
  }
  work(0);
}

}  // namespace ply
