#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.hpp"

namespace ply::gomoku {

struct SgfProperty {
  std::string name{};  ///< In capitals.
  std::vector<std::string> values{};
  int line = 0;
};

/// The syntax of SGF, which is the same for every game.
class SgfReader {
 public:
  explicit SgfReader(std::string_view text) : rest_(text) {}

  /// Skips whatever comes before the next game, and says whether there is one.
  bool find_game();

  /// The properties of the main line of the game that was found, in their order. Variations are
  /// passed over without recursion, so they may nest to any depth.
  Expected<std::vector<SgfProperty>> read_game();

  int line() const { return line_; }

 private:
  char take();
  void skip_space();
  Expected<SgfProperty> read_property();
  std::optional<std::string> read_value();

  std::string_view rest_;
  int line_ = 1;
};

}  // namespace ply::gomoku
