#pragma once

#include "engine/core/error.hpp"

namespace ply {

/// An error or a warning about a file, with the number of the line that it concerns.
struct FileProblem {
  Error cause{};
  int line = 0;

  /// The cause, placed at its line in the file's game with that number.
  Error in_game(long long number) const {
    return fail_at(cause, "game_line", {{"game", number}, {"line", line}}).error();
  }
};

}  // namespace ply
