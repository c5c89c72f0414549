#include "games/gomoku/protocols/gomocup_commands.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace ply::gomoku {
namespace {

constexpr std::size_t max_queued_lines = 4'096;

/// A manager waits about a second for an engine to end.
constexpr int last_search_milliseconds = 500;

/// True for Yixin-Board's and Piskvork's commands that ask for a move at once.
bool asks_to_stop(std::string_view line) {
  return line == "yxstop" || line == "info timeout_turn 0";
}

}  // namespace

std::optional<std::string> GomocupCommands::next() {
  while (!has_ended_ && queue_.empty() && !closed_by_) receive();
  if (has_ended_) return std::nullopt;
  if (queue_.empty() && closed_by_->code == "line_too_long") {
    manager_.send("ERROR a line is too long");
  }
  has_ended_ = queue_.empty() || queue_.front() == "end";
  if (has_ended_) return std::nullopt;
  std::string line = std::move(queue_.front());
  queue_.pop_front();
  return line;
}

/// Lines that are already waiting were sent ahead by a script, which still wants this search's
/// move.
void GomocupCommands::begin_search() {
  while (can_receive()) receive();
  const auto command =
      std::ranges::find_if(queue_, [](const auto& line) { return !line.starts_with("info "); });
  is_stopped_ = command != queue_.end() && *command == "yxstop";
  deadline_.reset();
  if (command != queue_.end() && *command == "end") deadline_ = clock_() + last_search_milliseconds;
}

bool GomocupCommands::interrupts_search() {
  while (!has_ended_ && can_receive()) {
    if (!receive()) continue;
    has_ended_ = queue_.back() == "end";
    is_stopped_ |= asks_to_stop(queue_.back());
  }
  return has_ended_ || is_stopped_ || (deadline_ && clock_() >= *deadline_);
}

bool GomocupCommands::receive() {
  const auto line = manager_.receive(std::nullopt);
  if (!line) closed_by_ = line.error();
  if (!line || trimmed(*line).empty()) return false;
  queue_.push_back(lower_case(trimmed(*line)));
  return true;
}

bool GomocupCommands::can_receive() {
  return !closed_by_ && queue_.size() < max_queued_lines && manager_.is_ready();
}

}  // namespace ply::gomoku
