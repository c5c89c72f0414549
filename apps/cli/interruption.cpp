#include "apps/cli/interruption.hpp"

#include <cstdio>

namespace ply::cli {
namespace {

volatile std::sig_atomic_t noted_signal = 0;

}  // namespace

Interruption::Interruption() {
  struct sigaction noting{};
  noting.sa_handler = [](int signal) { noted_signal = signal; };
  noting.sa_flags = SA_RESTART;
  for (std::size_t index = 0; index < signals.size(); ++index) {
    sigaction(signals[index], nullptr, &earlier_[index]);
    // A signal that is already ignored, as under nohup, stays ignored.
    if (earlier_[index].sa_handler != SIG_IGN) sigaction(signals[index], &noting, nullptr);
  }
}

Interruption::~Interruption() {
  for (std::size_t index = 0; index < signals.size(); ++index) {
    sigaction(signals[index], &earlier_[index], nullptr);
  }
  if (noted_signal == 0) return;
  std::fflush(stdout);
  std::raise(noted_signal);
}

int Interruption::signal() {
  return noted_signal;
}

void Interruption::forget() {
  noted_signal = 0;
}

}  // namespace ply::cli
