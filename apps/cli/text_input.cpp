#include "apps/cli/text_input.hpp"

#include <fmt/core.h>

#include <memory>

#include "apps/cli/errors.hpp"
#include "apps/host/files.hpp"
#include "engine/formats/game_files.hpp"

#include "engine/core/text.hpp"

namespace ply::cli {

TextInput::TextInput(Games games, std::string name, Source source, const std::string& encoding)
    : games_(games), name_(std::move(name)), source_(std::move(source)) {
  if (!encoding.empty()) decoder_.emplace(encoding);
}

TextInput TextInput::of_file(Games games, const std::string& path, const std::string& encoding) {
  const auto file = std::make_shared<FileReader>(or_throw(FileReader::open(path), Texts(), path));
  return {games, path, [file, path] { return or_throw(file->next_block(), Texts(), path); },
          encoding};
}

std::string_view TextInput::next_block() {
  for (block_.clear(); block_.empty() && !has_ended_;) {
    std::string bytes(source_());
    has_ended_ = bytes.empty();
    has_non_ascii_ = has_non_ascii_ || !is_ascii(bytes);
    if (!decoder_) {
      const bool is_start = !named_encoding_;
      if (is_start) named_encoding_ = named_encoding(games_, bytes);
      // A large file may have its first accent anywhere, so ICU is asked only at the first byte
      // that is not ASCII. There are two exceptions: zero bytes at the start may mean UTF-16, and
      // ISO-2022 uses only ASCII bytes.
      const bool may_be_ascii =
          !is_start || !(bytes.contains('\0') || named_encoding_->contains("2022"));
      if (!has_non_ascii_ && may_be_ascii) return block_ = std::move(bytes);
      // The sample must not end in the middle of its only character that is not ASCII.
      if (!is_ascii(bytes.substr(bytes.size() - 1))) bytes += source_();
      decoder_ = Decoder::for_sample(bytes, *named_encoding_);
    }
    block_ = decoder_->decode(bytes);
  }
  return block_;
}

std::string TextInput::whole() {
  return or_throw(TextStream([this] { return next_block(); }).rest(max_json_bytes), Texts(), name_);
}

void TextInput::warn_about_encoding() const {
  if (!decoder_ || !has_non_ascii_) return;
  if (decoder_->has_met_bad_bytes()) {
    print_warning(name_,
                  fmt::format("some bytes are not {}, and are read as �: --encoding names another "
                              "encoding",
                              decoder_->encoding()));
  } else if (decoder_->is_guess()) {
    print_warning(
        name_, fmt::format("the text is not Unicode, and is read as {}: --encoding names another "
                           "encoding",
                           decoder_->encoding()));
  }
}

}  // namespace ply::cli
