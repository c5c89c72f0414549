#pragma once

#include <array>
#include <csignal>

namespace ply::cli {

/// While an `Interruption` exists, Ctrl-C, SIGTERM and SIGHUP are only noted, so that the program
/// can save first.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  /// Ends the program by the signal that was noted, if one was.
  ~Interruption();

  /// The signal that was noted, or 0.
  static int signal();
  static void forget();

 private:
  static constexpr std::array<int, 3> signals{SIGINT, SIGTERM, SIGHUP};

  std::array<struct sigaction, signals.size()> earlier_{};
};

}  // namespace ply::cli
