#include "engine/formats/sgf_scanner.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "engine/core/text.hpp"

namespace ply {
namespace {

constexpr std::size_t max_sgf_name_bytes = 64;

bool is_lower_case_letter(char letter) {
  return letter >= 'a' && letter <= 'z';
}

/// Old files spell a name out, as in "AddBlack", where only the capitals count.
std::string sgf_capitals(std::string name) {
  if (name.size() > 2 && !std::ranges::all_of(name, is_lower_case_letter))
    std::erase_if(name, is_lower_case_letter);
  for (char& letter : name) {
    if (is_lower_case_letter(letter)) letter = static_cast<char>(letter - 'a' + 'A');
  }
  return name;
}

}  // namespace

std::size_t SgfScanner::after_space(std::size_t offset) {
  constexpr std::array<std::string_view, 5> wide_spaces{"\u00A0", "\u200B", "\u202F", "\u3000",
                                                        "\uFEFF"};
  const std::size_t limit = offset + TextStream::max_piece_bytes;
  while (offset < limit && has(offset)) {
    const auto byte = static_cast<unsigned char>(at(offset));
    if (byte <= ' ') {
      ++offset;
      continue;
    }
    if (byte < 0x80) break;
    // The stream never splits a character, so the buffer holds all of this one.
    const std::string_view rest = std::string_view(buffer_).substr(start_ + offset);
    const auto space =
        std::ranges::find_if(wide_spaces, [&](auto wide) { return rest.starts_with(wide); });
    if (space == wide_spaces.end()) break;
    offset += space->size();
  }
  return offset;
}

std::optional<SgfScanner::Name> SgfScanner::name_at(std::size_t offset) {
  std::size_t end = offset;
  while (end - offset < max_sgf_name_bytes && is_ascii_letter(at(end))) ++end;
  if (end == offset) return std::nullopt;
  const std::size_t bracket = after_space(end);
  if (at(bracket) != '[') return std::nullopt;
  return Name{sgf_capitals(std::string(between(offset, end))), bracket};
}

std::optional<std::size_t> SgfScanner::value_end(std::size_t bracket, std::size_t limit) {
  for (std::size_t offset = bracket + 1; offset < limit && has(offset); ++offset) {
    const char character = buffer_[start_ + offset];
    if (character == ']') return offset;
    if (character == '\\') ++offset;
  }
  return std::nullopt;
}

int SgfScanner::line_at(std::size_t offset) {
  offset = std::min(offset, buffer_.size() - start_);
  const auto breaks = std::ranges::count(
      between(std::min(offset, counted_offset_), std::max(offset, counted_offset_)), '\n');
  counted_line_ += offset < counted_offset_ ? -breaks : breaks;
  counted_offset_ = offset;
  return static_cast<int>(std::min<long long>(counted_line_, std::numeric_limits<int>::max()));
}

void SgfScanner::start_at(std::size_t offset) {
  line_at(offset);
  start_ += counted_offset_;
  counted_offset_ = 0;
  // Erasing only when half of the buffer has been used keeps the total time linear.
  if (2 * start_ < buffer_.size()) return;
  buffer_.erase(0, start_);
  start_ = 0;
}

bool SgfScanner::read_up_to(std::size_t offset) {
  while (start_ + offset >= buffer_.size()) {
    const std::string_view piece = text_.next_piece();
    if (piece.empty()) return false;
    buffer_ += piece;
  }
  return true;
}

}  // namespace ply
