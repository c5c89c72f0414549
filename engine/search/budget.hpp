#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>

namespace ply {

/// Milliseconds since any fixed moment. The host supplies it; the engine reads no clock itself.
using Clock = double (*)();

/// How much a search may do. Nodes are the real limit, so that a level plays the same on a slow
/// phone as on a server. A time limit stops the search only if the device is too slow.
class Budget {
 public:
  static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

  explicit Budget(std::int64_t nodes = unlimited) : limit_(nodes) {}
  Budget(std::int64_t nodes, Clock clock, int milliseconds)
      : limit_(nodes), clock_(clock), deadline_(clock() + milliseconds) {}

  /// `is_interrupted` is called whenever the clock is read, and stops the search by returning
  /// true. It must outlive the budget.
  void interrupt_when(const std::function<bool()>& is_interrupted) {
    is_interrupted_ = &is_interrupted;
  }

  /// Counts one node, or returns false if none is left. Once this has returned false it always
  /// does.
  bool spend() {
    if (used_ >= limit_ || (used_ % nodes_between_clock_reads == 0 && is_late())) exhausted_ = true;
    if (exhausted_) return false;
    ++used_;
    return true;
  }

  /// Calls `work` with a budget of at most `nodes`, which also count against this one. Running out
  /// of those nodes does not exhaust this budget, but running out of time does.
  template <class Work>
  auto with_part(std::int64_t nodes, const Work& work) {
    Budget part = *this;
    part.limit_ = used_ + std::min(nodes, left());
    auto made = work(part);
    used_ = part.used_;
    exhausted_ |= is_late();
    return made;
  }

  /// A level that promises perfect play calls this if the budget was too small to prove its move.
  void mark_inexact() { is_inexact_ = true; }
  bool is_inexact() const { return is_inexact_; }

  bool exhausted() const { return exhausted_; }
  std::int64_t used() const { return used_; }
  /// The nodes that are left.
  std::int64_t left() const { return limit_ - used_; }

 private:
  static constexpr std::int64_t nodes_between_clock_reads = 512;

  bool is_late() const {
    if (used_ == 0) return false;
    return (clock_ != nullptr && clock_() >= deadline_) ||
           (is_interrupted_ != nullptr && (*is_interrupted_)());
  }

  std::int64_t limit_;
  Clock clock_ = nullptr;
  double deadline_ = 0;
  const std::function<bool()>* is_interrupted_ = nullptr;
  std::int64_t used_ = 0;
  bool exhausted_ = false;
  bool is_inexact_ = false;
};

}  // namespace ply
