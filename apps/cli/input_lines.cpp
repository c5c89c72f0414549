#include "apps/cli/input_lines.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>

#include "apps/cli/errors.hpp"
#include "apps/cli/interruption.hpp"
#include "engine/core/text_stream.hpp"

namespace ply::cli {
namespace {

constexpr std::size_t max_line_bytes = 1U << 20U;

/// Returns false if a signal comes before any input.
bool wait_for_stdin() {
  // The wait has a time limit, so that a signal which came just before it is not missed.
  constexpr int check_ms = 500;
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
  while (Interruption::signal() == 0) {
    if (poll(&input, 1, check_ms) > 0) return true;
  }
  return false;
}

/// Reads the bytes that have arrived so far.
std::string_view read_stdin(std::string& buffer) {
  buffer.resize(TextStream::max_piece_bytes);
  buffer.resize(std::max<ssize_t>(read(STDIN_FILENO, buffer.data(), buffer.size()), 0));
  return buffer;
}

}  // namespace

InputLines::InputLines(const std::string& encoding)
    : input_(Games(), "stdin", [this] { return read_stdin(bytes_); }, encoding) {}

std::optional<std::string> InputLines::next() {
  while (waiting_.empty()) {
    if (!wait_for_stdin()) return std::nullopt;
    const std::string_view block = input_.next_block();
    partial_line_ += block;
    const std::size_t ended = block.empty() ? partial_line_.size() : partial_line_.rfind('\n') + 1;
    if (std::min(partial_line_.find('\n'), partial_line_.size()) > max_line_bytes) {
      ++number_;
      throw BadInput(place(), "the line is longer than the limit of 1 MB");
    }
    const auto lines = lines_in(without_padding(std::string_view(partial_line_).substr(0, ended)));
    for (const std::string_view line : lines) waiting_.emplace_back(line);
    partial_line_.erase(0, ended);
    if (block.empty() && waiting_.empty()) return std::nullopt;
  }
  ++number_;
  std::string line = std::move(waiting_.front());
  waiting_.pop_front();
  return line;
}

std::string InputLines::place() const {
  return fmt::format("stdin, line {}", number_);
}

}  // namespace ply::cli
