#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.hpp"
#include "engine/core/text_stream.hpp"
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

/// Is given a game, or what is wrong with it and where, and says whether more are wanted.
using TakeTranscript = std::function<bool(Expected<Transcript>)>;

/// A kind of file that a game shares with other programs.
struct FileFormat {
  std::string_view name{};  ///< In lower case. It is also the ending of a file's name.
  bool holds_many_games = false;
  /// Whether a file that it does not recognise is still read as this, if the file's name says so.
  bool reads_any_text = false;
  /// Whether a text that starts so is meant to be in this format, sound or not.
  bool (*recognises)(std::string_view head) = nullptr;
  void (*read)(TextStream& text, const TakeTranscript& take) = nullptr;
  /// Refuses a match that the format cannot hold.
  Expected<std::string> (*write)(const AnyMatch& match) = nullptr;
};

/// A person whose name is put on one line, and made short enough for a seat.
Player player_from_file(std::string_view name);

/// Empty for a person without a name.
std::string name_for_file(const Player& player);

}  // namespace ply
