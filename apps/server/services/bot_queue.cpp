#include "apps/server/services/bot_queue.hpp"

#include <utility>

namespace ply::server {

void BotQueue::push(const Request& request) {
  Level& level = levels_[std::to_underlying(request.priority)];
  std::deque<Ticket>& tickets = level.groups[request.group];
  if (tickets.empty()) level.turns.push_back(request.group);
  tickets.push_back(request.ticket);
}

bool BotQueue::remove(const Request& request) {
  Level& level = levels_[std::to_underlying(request.priority)];
  const auto group = level.groups.find(request.group);
  if (group == level.groups.end() || std::erase(group->second, request.ticket) == 0) return false;
  if (group->second.empty()) {
    level.groups.erase(group);
    std::erase(level.turns, request.group);
  }
  return true;
}

std::optional<BotQueue::Ticket> BotQueue::pop() {
  for (Level& level : levels_) {
    if (level.turns.empty()) continue;
    const auto group = level.groups.find(level.turns.front());
    level.turns.pop_front();
    const Ticket ticket = group->second.front();
    group->second.pop_front();
    if (group->second.empty()) {
      level.groups.erase(group);
    } else {
      level.turns.push_back(group->first);
    }
    return ticket;
  }
  return std::nullopt;
}

int BotQueue::competitors_of(const Request& request) const {
  const Level& level = levels_[std::to_underlying(request.priority)];
  const auto own = level.groups.find(request.group);
  const std::size_t further = own == level.groups.end() ? 0 : own->second.size() - 1;
  return static_cast<int>(level.groups.size() + further);
}

}  // namespace ply::server
