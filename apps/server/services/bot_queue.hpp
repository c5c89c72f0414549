#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <unordered_map>

namespace ply::server {

/// Who is waiting for a bot. The most urgent comes first.
enum class BotPriority : std::uint8_t { player_present, only_watched, unattended };

/// The order in which bots think: by priority, and within a priority each group in turn, so that
/// one group's many requests delay another's by one request only.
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
  /// Nothing if the queue is empty.
  std::optional<Ticket> pop();

  /// The requests of its own group that wait, and one for each other group of its priority.
  int competitors_of(const Request& request) const;

 private:
  struct Level {
    std::deque<std::string> turns;  ///< Each group that has a request, once.
    std::unordered_map<std::string, std::deque<Ticket>> groups;
  };

  std::array<Level, 3> levels_;
};

}  // namespace ply::server
