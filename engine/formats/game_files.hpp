#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "engine/formats/transcript_replay.hpp"
#include "engine/match/any_match.hpp"

namespace ply {

/// Information about a file other than its text.
struct FileHints {
  std::string name{};
  /// Names the game whose formats are tried, and gives the options for a bare list of moves. If it
  /// names no game, a list goes to the first game that has formats and allows the list's first
  /// move.
  Header list_header{};
  /// These options replace those that another program's file gives or leaves to be guessed.
  Settings overrides{};
};

/// The game and the format are both null if no format was recognised.
struct RecognisedFormat {
  const AnyGame* game = nullptr;
  const FileFormat* format = nullptr;
};

/// The format of a text that starts with `head`. The file's name counts only if no format
/// recognises the text.
RecognisedFormat recognise_format(Games games, std::string_view head, const FileHints& hints);

/// Implements `AnyGame::read_in_format`.
void read_in_format(const AnyGame& game, const FileFormat& format, TextStream& text,
                    const FileHints& hints, const std::function<bool(FileGame)>& take);

/// Reads UTF-8 text: a record, a study, a file in any game's format, or loose text. It calls
/// `take` at least once, and then for each further game until that returns false.
void read_games(Games games, TextStream& text, const FileHints& hints,
                const std::function<bool(FileGame)>& take);

/// The encoding that a file names for itself in its first bytes, or empty if it names none.
std::string named_encoding(Games games, std::string_view raw_head);

/// Finds a format that the game can write. Returns null for `record_format`.
Expected<const FileFormat*> find_format(const AnyGame& game, std::string_view name);

Expected<std::string> write_game(const AnyMatch& match, std::string_view format);

}  // namespace ply
