#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <unordered_map>

namespace ply::server {

/// How urgent a bot's move is, by who is waiting for it. The most urgent comes first.
enum class BotPriority : std::uint8_t { player_present, only_watched, unattended };

/// Orders the bots that wait to think: by priority, and within a priority by taking each group in
/// turn. So one group's many requests delay another group by only one request.
class BotQueue {
 public:
  using Ticket = std::uint64_t;

  struct Request {
    Ticket ticket = 0;
    BotPriority priority = BotPriority::unattended;
    std::string group{};
  };

  void push(const Request& request);
  /// Returns false if the request is not waiting.
  bool remove(const Request& request);
  /// Returns nothing if the queue is empty.
  std::optional<Ticket> pop();

  /// Counts the waiting requests of the same group, plus one for each other group of the same
  /// priority.
  int competitors_of(const Request& request) const;

 private:
  struct Level {
    std::deque<std::string> turns;  ///< The groups that have requests, in the order of their turns.
    std::unordered_map<std::string, std::deque<Ticket>> groups;
  };

  std::array<Level, 3> levels_;
};

}  // namespace ply::server
