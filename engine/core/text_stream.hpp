#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.hpp"

namespace ply {

/// UTF-8 text without a byte order mark, and without the zero bytes or Ctrl-Z with which old
/// editors and transfers pad a file.
std::string_view without_padding(std::string_view text);

/// The lines of a text. A line ends at CR or LF, or at what word processors put in their place: a
/// vertical tab, U+0085, U+2028 or U+2029.
std::vector<std::string_view> lines_in(std::string_view text);

/// UTF-8 text of any length, a line at a time. Lines end as in `lines_in`.
class TextStream {
 public:
  static constexpr std::size_t max_piece_bytes = 1U << 16U;

  /// Gives the next bytes, which must last until the next call, and none at the end.
  using Source = std::function<std::string_view()>;

  explicit TextStream(Source source) : source_(std::move(source)) {}
  /// The text must outlive the stream.
  explicit TextStream(std::string_view text);

  /// The start of the text. It does not move the stream on.
  std::string head();

  /// The next line, with a line feed for whatever ended it; or a part of a very long line, cut
  /// between words. It is empty only at the end, and lasts until the next call. A line loses any
  /// byte order mark at its start, since files that were joined may each have one.
  std::string_view next_piece();

  /// The number of the line that the last piece is on, from 1.
  int line() const { return line_; }

  /// Returns the rest of the text, or an error if that is more than `limit` bytes.
  Expected<std::string> rest(std::size_t limit);

 private:
  /// Reads until the buffer holds more than one piece, and returns the part not yet taken.
  std::string_view buffered();

  Source source_;
  bool has_ended_ = false;
  std::string buffer_;
  std::size_t taken_ = 0;  ///< The bytes of `buffer_` that were returned already.
  std::string piece_;
  int line_ = 0;
  bool has_ended_line_ = true;
};

}  // namespace ply
