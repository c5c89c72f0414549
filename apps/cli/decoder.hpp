#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace ply::cli {

/// Turns the bytes of one file into UTF-8, block by block, with ICU.
class Decoder {
 public:
  /// Throws BadInput if there is no encoding of that name.
  explicit Decoder(const std::string& encoding);

  /// A decoder for the encoding that ICU detects in a sample of the file. `named` is the encoding
  /// that the file declares. It overrides the detected one unless either is Unicode, since an
  /// editor may have converted the file and left the declaration.
  static Decoder for_sample(std::string_view sample, const std::string& named);

  Decoder(Decoder&&) noexcept;
  Decoder& operator=(Decoder&&) noexcept;
  ~Decoder();

  /// An empty block ends the file. Bytes that mean nothing in the encoding become U+FFFD.
  std::string decode(std::string_view block);

  const std::string& encoding() const;
  /// True if the encoding is not Unicode, and was only detected.
  bool is_guess() const;
  bool has_met_bad_bytes() const;

 private:
  struct State;

  std::string convert(std::string_view block);

  std::unique_ptr<State> state_;
};

}  // namespace ply::cli
