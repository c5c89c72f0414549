#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/match/any_match.hpp"

namespace ply {

/// One game of a file.
struct FileGame {
  std::string game{};  ///< The id of the game whose texts explain an error or a warning, or empty.
  Expected<AnyMatch> match;
  std::vector<Warning> warnings{};
  /// If `match` is an error that follows legal moves, this is the game up to that error.
  std::optional<AnyMatch> before_error{};
};

/// Replays a transcript under the rules. `number` is the game's number in its file, from 1.
FileGame replay_transcript(Games games, Transcript transcript, long long number);

/// Ends a match as its file says, in the way that `Transcript::ending` describes.
Expected<void> end_as_stated(AnyMatch& match, const Ending& ending, std::vector<Warning>& warnings);

}  // namespace ply
