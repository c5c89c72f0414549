#include "apps/host/clock.hpp"

#include <chrono>

namespace ply {

double steady_milliseconds() {
  const auto elapsed = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(elapsed).count();
}

}  // namespace ply
