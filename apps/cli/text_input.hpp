#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "apps/cli/decoder.hpp"
#include "engine/core/text_stream.hpp"
#include "engine/match/any_game.hpp"

// Decodes the bytes of a file or of stdin to UTF-8. Everything here throws BadInput.

namespace ply::cli {

class TextInput {
 public:
  using Source = TextStream::Source;

  /// `encoding` is the value of --encoding, and empty if that was not given. The formats of
  /// `games` say whether a file names its own encoding.
  TextInput(Games games, std::string name, Source source, const std::string& encoding);

  static TextInput of_file(Games games, const std::string& path, const std::string& encoding);

  /// Returns the next block, which is valid until the next call. It is empty only at the end.
  std::string_view next_block();

  /// The whole text, which may be as large as a record.
  std::string whole();

  /// Says on stderr if the encoding was guessed, or did not fit some bytes.
  void warn_about_encoding() const;

 private:
  Games games_;
  std::string name_;
  Source source_;
  std::optional<Decoder> decoder_;  ///< Empty while the text so far is ASCII.
  std::optional<std::string> named_encoding_;
  std::string block_;
  bool has_non_ascii_ = false;
  bool has_ended_ = false;
};

}  // namespace ply::cli
