#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/ending.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text_stream.hpp"
#include "engine/match/record.hpp"

namespace ply {

class AnyMatch;

/// A game as it was read from another program's file, before the rules have checked it.
struct Transcript {
  struct Move {
    std::string text{};
    int line = 0;
  };

  Header header{};
  std::vector<Move> moves{};
  /// The moves again, with their variations and notes. Empty if the file has none of those.
  std::optional<GameTree> tree{};
  /// True if the reader has played every move of the tree, and given it its seat and its own text.
  bool is_tree_legal = false;
  /// The ending that the file states. It is applied if the moves leave the game unfinished. If the
  /// rules refuse it or change its result, the file's result is kept as an adjudication. If the
  /// moves end the game with another result, that one is kept, with a warning that names both. A
  /// departure may carry the `ranks` that the file gives, as for a game drawn on time.
  std::optional<Ending> ending{};
  /// Warnings about what the reader guessed, repaired or left out. A warning without a place gets
  /// its game's number.
  std::vector<Warning> warnings{};
  /// An error after the last of `moves`. The game is refused, and a page offers the moves before
  /// it.
  std::optional<Error> error{};
};

/// Receives each game of a file or its error, and returns true if it wants the next.
using TakeTranscript = std::function<bool(Expected<Transcript>)>;

struct ReadOptions {
  /// True if the user said which game the file holds, or has that game open.
  bool is_game_named = false;
  /// The options that the user gave. They will replace the file's, so these need not be guessed.
  Settings overrides{};
  /// The options of the game that the user has open. They settle what a file leaves in doubt.
  Settings expected{};
};

/// A kind of file that a game shares with other programs.
struct FileFormat {
  std::string_view name{};  ///< In lower case. It is also the file extension.
  bool holds_many_games = false;
  /// True if a game takes one short line, which a host offers to copy instead of saving a file.
  bool is_one_line = false;
  /// True if `write` keeps the clocks and the time that was left after each move.
  bool holds_clocks = false;
  bool holds_variations = false;
  /// True if a file with this extension is read in this format even if `recognises` says no.
  bool reads_any_text = false;
  /// True if a text that starts with `head` is meant to be in this format, even if it is damaged.
  bool (*recognises)(std::string_view head) = nullptr;
  /// For a format whose files name their own encoding: that name, from the first bytes of a file
  /// that is not decoded yet. It is empty for any other file.
  std::string (*named_encoding)(std::string_view raw_head) = nullptr;
  /// True if a text surely holds more than so many games. It plays no move, so that a text past a
  /// limit is refused quickly, and it may say false where a quick scan cannot tell.
  bool (*has_more_games)(std::string_view text, int limit) = nullptr;
  void (*read)(TextStream& text, const ReadOptions& options, const TakeTranscript& take) = nullptr;
  /// Refuses a match that the format cannot hold. It is null in a format that is only read.
  Expected<std::string> (*write)(const AnyMatch& match) = nullptr;
  /// The part of a node's notes that `write` keeps. It is null if that is nothing.
  Notes (*held_notes)(const GameNode& node) = nullptr;
  /// True if `write` keeps the match's tag of that name. It is null if it keeps none.
  bool (*holds_tag)(std::string_view name, const AnyMatch& match) = nullptr;
};

/// The participant that a name in a file stands for: a bot if `name_for_file` wrote it for one, or
/// else a person whose name is put on one line. A name that is too long for a seat is cut short,
/// with a warning, when the game is replayed.
Participant participant_from_file(std::string_view name);

/// The name to write in a file. It is one line of plain text, and empty for a person without a
/// name. A bot is "Plyboard level 3", or "Robo (Plyboard level 3)" if it has a name.
std::string name_for_file(const Participant& participant);

}  // namespace ply
