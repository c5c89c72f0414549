#pragma once

#include <deque>
#include <optional>
#include <string>

#include "apps/cli/text_input.hpp"

namespace ply::cli {

/// The lines of standard input as UTF-8, each as soon as it arrives.
class InputLines {
 public:
  /// `encoding` is the value of --encoding.
  explicit InputLines(const std::string& encoding = "");
  InputLines(const InputLines&) = delete;
  InputLines& operator=(const InputLines&) = delete;

  /// Empty at the end of the input, or if an `Interruption` has noted a signal. Throws BadInput
  /// at a line of more than a megabyte.
  std::optional<std::string> next();

  /// "stdin, line N", for the line last given.
  std::string place() const;

 private:
  std::string bytes_;
  TextInput input_;
  std::string partial_line_;  ///< The text after the last line feed.
  std::deque<std::string> waiting_;
  int number_ = 0;
};

}  // namespace ply::cli
