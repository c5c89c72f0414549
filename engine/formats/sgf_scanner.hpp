#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/text_stream.hpp"

namespace ply {

/// The text of an SGF file from the start of the current game, read as it is needed. Offsets count
/// from that start, so a reader can look ahead and go back.
class SgfScanner {
 public:
  /// The name of a property, and the offset of the bracket that opens its first value.
  struct Name {
    std::string capitals;
    std::size_t bracket;
  };

  explicit SgfScanner(TextStream& text) : text_(text) {}

  /// True if the text has a byte at that offset.
  bool has(std::size_t offset) { return start_ + offset < buffer_.size() || read_up_to(offset); }
  /// Returns a zero byte beyond the end of the text.
  char at(std::size_t offset) { return has(offset) ? buffer_[start_ + offset] : '\0'; }
  /// The text must reach `to`, and the view lasts until more of it is read.
  std::string_view between(std::size_t from, std::size_t to) const {
    return std::string_view(buffer_).substr(start_ + from, to - from);
  }

  /// Skips spaces of every kind and the padding of old files, but no more than 64 kB of them.
  std::size_t after_space(std::size_t offset);

  /// Returns nothing unless letters and then a bracket follow.
  std::optional<Name> name_at(std::size_t offset);

  /// The offset of the bracket that closes a value. Returns nothing if there is none before
  /// `limit`.
  std::optional<std::size_t> value_end(std::size_t bracket, std::size_t limit);

  /// The line number, from 1. The cost is proportional to the distance from the last offset asked
  /// for.
  int line_at(std::size_t offset);

  /// Discards the text before `offset`, which becomes offset 0.
  void start_at(std::size_t offset);

 private:
  bool read_up_to(std::size_t offset);

  TextStream& text_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t counted_offset_ = 0;
  long long counted_line_ = 1;
};

}  // namespace ply
