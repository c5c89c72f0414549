#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/match/any_match.hpp"

namespace ply {

/// One game of a file.
struct FileGame {
  std::string game{};  ///< Whose texts explain an error or a warning. It may be empty.
  Expected<AnyMatch> match;
  std::vector<Warning> warnings{};
  /// Where `match` is an error that comes after sound moves: the game up to there.
  std::optional<AnyMatch> before_error{};
};

/// Plays what a file tells of its game with that number, counted from 1.
FileGame replay_transcript(Games games, Transcript transcript, long long number);

/// Ends a match as its file says, in the way that `Transcript::ending` describes.
Expected<void> end_as_stated(AnyMatch& match, const Ending& ending, std::vector<Warning>& warnings);

}  // namespace ply
