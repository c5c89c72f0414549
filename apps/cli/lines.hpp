#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ply::cli {

/// The lines of a text file in any encoding that `decode_text` reads, however they end.
std::vector<std::string> lines_of(std::string_view bytes);

/// Standard input, read as `lines_of` reads a file, but giving each line as soon as it has come.
class InputLines {
 public:
  /// Nothing at the end of the input. Throws BadInput at a line of more than a megabyte.
  std::optional<std::string> next();

  /// "stdin, line N", for the line last given.
  std::string place() const;

 private:
  std::deque<std::string> waiting_;
  int number_ = 0;
};

}  // namespace ply::cli
