#include "engine/core/text_stream.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "engine/core/text.hpp"

namespace ply {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

std::string_view without_marks(std::string_view text) {
  while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  return text;
}

struct LineExtent {
  std::size_t length = 0;
  std::size_t break_bytes = 0;  ///< The size of the line break, or 0 on the last line.
};

LineExtent first_line_of(std::string_view text) {
  // Text that was converted for Windows twice has two carriage returns before each line feed.
  constexpr std::array<std::string_view, 8> breaks{"\n", "\r\n",   "\r\r\n", "\r",
                                                   "\v", "\u0085", "\u2028", "\u2029"};
  for (std::size_t length = 0; length < text.size(); ++length) {
    if (text[length] >= ' ' && text[length] <= '~') continue;
    for (const std::string_view line_break : breaks) {
      if (text.substr(length).starts_with(line_break)) return {length, line_break.size()};
    }
  }
  return {text.size(), 0};
}

/// Where to cut a line that is too long: after a closing bracket, so that a tag or a property stays
/// whole, or else after a space, or else between two characters.
std::size_t cut_in(std::string_view text) {
  const std::size_t limit = TextStream::max_piece_bytes;
  for (const char sign : {']', ' '}) {
    const std::size_t found = text.rfind(sign, limit - 1);
    if (found != std::string_view::npos && found >= limit / 2) return found + 1;
  }
  std::size_t cut = limit;
  while (cut > limit - 3 && continues_character(text[cut])) --cut;
  return cut;
}

}  // namespace

std::string_view without_padding(std::string_view text) {
  constexpr std::string_view padding_or_space{"\x1A\0 \t\r\n", 6};
  const std::size_t tail = text.find_last_not_of(padding_or_space) + 1;
  return without_marks(text.substr(0, text.find_first_of(padding_or_space.substr(0, 2), tail)));
}

std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const auto [length, break_bytes] = first_line_of(text);
    lines.push_back(without_marks(text.substr(0, length)));
    text.remove_prefix(length + break_bytes);
  }
  return lines;
}

TextStream::TextStream(std::string_view text)
    : source_([text]() mutable {
        const std::string_view block = text.substr(0, max_piece_bytes);
        text.remove_prefix(block.size());
        return block;
      }) {}

std::string_view TextStream::buffered() {
  // A line break may take three bytes, and must not be seen in part.
  constexpr std::size_t wanted = max_piece_bytes + 4;
  while (true) {
    if (has_ended_line_)
      taken_ = buffer_.size() - without_marks(std::string_view(buffer_).substr(taken_)).size();
    if (has_ended_ || buffer_.size() - taken_ >= wanted) break;
    buffer_.erase(0, taken_);
    taken_ = 0;
    const std::string_view block = source_();
    has_ended_ = block.empty();
    buffer_ += block;
  }
  return std::string_view(buffer_).substr(taken_);
}

std::string TextStream::head() {
  const std::string_view text = buffered();
  return std::string(text.size() > max_piece_bytes ? text.substr(0, cut_in(text)) : text);
}

std::string_view TextStream::next_piece() {
  const std::string_view text = buffered();
  if (text.empty()) return {};
  if (has_ended_line_ && line_ < std::numeric_limits<int>::max()) ++line_;
  const auto [length, break_bytes] = first_line_of(text.substr(0, max_piece_bytes + 4));
  has_ended_line_ = length <= max_piece_bytes;
  const std::size_t cut = has_ended_line_ ? length : cut_in(text);
  piece_ = text.substr(0, cut);
  taken_ += cut;
  if (has_ended_line_ && break_bytes > 0) {
    piece_ += '\n';
    taken_ += break_bytes;
  }
  return piece_;
}

Expected<std::string> TextStream::rest(std::size_t limit) {
  std::string text;
  for (std::string_view more = buffered(); !more.empty(); more = buffered()) {
    text += more;
    taken_ += more.size();
    has_ended_line_ = false;
    if (text.size() > limit)
      return fail("too_large", {{"megabytes", static_cast<long long>(limit >> 20U)}});
  }
  return text;
}

}  // namespace ply
