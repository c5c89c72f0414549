#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/match/any_match.hpp"

namespace ply {

/// Replays a transcript under the rules. `number` is the game's number in its file, from 1.
FileGame replay_transcript(Games games, Transcript transcript, long long number);

/// Ends a match as its file says, in the way that `Transcript::ending` describes.
Expected<void> end_as_stated(AnyMatch& match, const Ending& ending, std::vector<Warning>& warnings);

}  // namespace ply
