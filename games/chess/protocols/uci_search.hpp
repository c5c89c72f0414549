#pragma once

#include <deque>
#include <string>

#include "engine/match/protocol.hpp"
#include "games/chess/bot.hpp"
#include "games/chess/protocols/uci_limits.hpp"

namespace ply::chess {

struct UciOptions {
  int threads = 1;
  int hash_megabytes = 16;
  int variations = 1;
  int level = Bot::top_level;
  int overhead = 20;
  Variant variant = Variant::standard;
  bool shows_wdl = false;
};

/// Runs one `go` command. No thread waits for input: the main search thread polls for commands.
class UciSearch {
 public:
  /// Commands that must wait for the end of the search are added to `postponed`.
  UciSearch(Channel& manager, const HostServices& host, const UciOptions& options, UciLimits limits,
            std::deque<std::string>& postponed)
      : manager_(manager),
        clock_(host.clock),
        run_in_parallel_(host.run_in_parallel),
        options_(options),
        limits_(std::move(limits)),
        postponed_(postponed) {}

  /// Sends `info` lines, and then `bestmove`.
  void run(Bot& bot, const State& state, std::uint64_t seed);

 private:
  Variation search(Bot& bot, const State& state, std::uint64_t seed);
  bool should_deepen(std::span<const Variation> best, const Bot& bot);
  bool is_interrupted();
  void handle_command(const Expected<std::string>& line);
  void report(std::span<const Variation> best, const Bot& bot) const;
  bool has_wanted_mate(Score score) const;
  bool waits_to_be_stopped() const { return limits_.is_infinite || limits_.ponders; }

  Channel& manager_;
  Clock clock_;
  ParallelRunner run_in_parallel_;
  const UciOptions& options_;
  UciLimits limits_;
  std::deque<std::string>& postponed_;
  Position root_;
  Budget budget_;
  double began_ = clock_();
  double clock_began_ = began_;  ///< After pondering, this is the time of `ponderhit`.
  bool has_one_move_ = false;
  bool is_stopped_ = false;
  bool is_input_closed_ = false;
  Variation previous_best_;
  int stable_depths_ = 0;
};

}  // namespace ply::chess
