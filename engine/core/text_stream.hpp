#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"

namespace ply {

/// A file of any length as UTF-8, a line at a time. Each line is decoded by itself, so files that
/// were joined may differ in their encodings.
class TextStream {
 public:
  static constexpr std::size_t max_piece_bytes = 1U << 16U;

  /// Gives the next bytes, which must last until the next call, and none at the end.
  using Source = std::function<std::string_view()>;

  explicit TextStream(Source source) : source_(std::move(source)) {}
  /// The bytes must outlive the stream.
  explicit TextStream(std::string_view bytes);

  /// The start of the text, which is not taken.
  std::string head();

  /// The next line, with a line feed for whatever ended it; or a part of a very long line, cut
  /// between words. It is empty only at the end, and lasts until the next call.
  std::string_view next_piece();

  /// Of the last piece, from 1.
  int line() const { return line_; }
  bool has_ended_line() const { return has_ended_line_; }

  /// All that is left, unless that is more than `limit` bytes.
  Expected<std::string> rest(std::size_t limit);

 private:
  /// Reads until more than a piece is at hand, and returns what is.
  std::string_view at_hand();
  void decode_wide();

  Source source_;
  bool has_ended_ = false;
  std::optional<Encoding> encoding_;
  std::string undecoded_;
  std::string narrow_;
  std::size_t taken_ = 0;  ///< Of `narrow_`.
  std::string piece_;
  int line_ = 0;
  bool has_ended_line_ = true;
};

}  // namespace ply
