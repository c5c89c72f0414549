#include "engine/core/text_stream.hpp"

#include <algorithm>
#include <limits>

namespace ply {
namespace {

/// Where to cut a line that is too long: after a closing bracket, which spares what brackets hold,
/// or else after a space, or else between two characters.
std::size_t cut_in(std::string_view text) {
  const std::size_t limit = TextStream::max_piece_bytes;
  for (const char sign : {']', ' '}) {
    const std::size_t found = text.rfind(sign, limit - 1);
    if (found != std::string_view::npos && found >= limit / 2) return found + 1;
  }
  std::size_t cut = limit;
  while (cut > limit - 3 && (text[cut] & 0xC0) == 0x80) --cut;
  return cut;
}

}  // namespace

TextStream::TextStream(std::string_view bytes)
    : source_([bytes]() mutable {
        const std::string_view block = bytes.substr(0, max_piece_bytes);
        bytes.remove_prefix(block.size());
        return block;
      }) {}

std::string_view TextStream::at_hand() {
  // A line's end may take three bytes, and must not be seen in part.
  constexpr std::size_t wanted = max_piece_bytes + 4;
  while (!has_ended_ && narrow_.size() - taken_ < wanted) {
    narrow_.erase(0, taken_);
    taken_ = 0;
    const std::string_view block = source_();
    has_ended_ = block.empty();
    undecoded_ += block;
    if (!encoding_ && undecoded_.size() < wanted && !has_ended_) continue;
    if (!encoding_) {
      std::string_view unmarked = undecoded_;
      encoding_ = take_encoding(unmarked);
      undecoded_.erase(0, undecoded_.size() - unmarked.size());
    }
    decode_wide();
  }
  return std::string_view(narrow_).substr(taken_);
}

void TextStream::decode_wide() {
  const std::size_t whole =
      has_ended_ ? undecoded_.size() : whole_characters(undecoded_, *encoding_);
  const std::string_view bytes = std::string_view(undecoded_).substr(0, whole);
  if (encoding_->unit_bytes == 1) {
    narrow_ += bytes;
  } else {
    narrow_ += decode_as(bytes, *encoding_);
  }
  undecoded_.erase(0, whole);
}

std::string TextStream::head() {
  return decode_as(at_hand().substr(0, max_piece_bytes), {});
}

std::string_view TextStream::next_piece() {
  const std::string_view text = at_hand();
  if (text.empty()) return {};
  if (has_ended_line_ && line_ < std::numeric_limits<int>::max()) ++line_;
  const auto [length, ending] = first_line_of(text.substr(0, max_piece_bytes + 4));
  has_ended_line_ = length <= max_piece_bytes;
  const std::size_t cut = has_ended_line_ ? length : cut_in(text);
  piece_ = decode_as(text.substr(0, cut), {});
  taken_ += cut;
  if (has_ended_line_ && ending > 0) {
    piece_ += '\n';
    taken_ += ending;
  }
  return piece_;
}

Expected<std::string> TextStream::rest(std::size_t limit) {
  std::string bytes;
  for (std::string_view more = at_hand(); !more.empty(); more = at_hand()) {
    bytes += more;
    taken_ += more.size();
    if (bytes.size() > limit)
      return fail("too_large", {{"megabytes", static_cast<long long>(limit >> 20U)}});
  }
  return decode_as(bytes, {});
}

}  // namespace ply
