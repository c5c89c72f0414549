#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.hpp"
#include "engine/match/record.hpp"

namespace ply {

class AnyMatch;

/// A game as another program's file tells it, before the rules have seen it.
struct Transcript {
  struct Move {
    std::string text{};
    int line = 0;
  };

  Header header{};
  std::vector<Move> moves{};
  /// A departure or an agreed draw, for a game that the moves leave unfinished.
  std::optional<Entry> ending{};
};

/// A kind of file that a game shares with other programs. Text is UTF-8 without a byte order mark.
struct FileFormat {
  std::string_view name{};  ///< In lower case. It is also the ending of a file's name.
  bool holds_many_games = false;
  /// Whether the text is meant to be in this format, sound or not.
  bool (*recognises)(std::string_view text) = nullptr;
  /// Each game of a text that it recognises, or what is wrong with that game and where.
  std::vector<Expected<Transcript>> (*read)(std::string_view text) = nullptr;
  /// Refuses a match that the format cannot hold.
  Expected<std::string> (*write)(const AnyMatch& match) = nullptr;
};

}  // namespace ply
