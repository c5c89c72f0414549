#pragma once

#include <string_view>
#include <vector>

#include "engine/formats/pgn_reader.hpp"
#include "engine/match/file_format.hpp"

// The parts of reading a PGN file that are the same for every game. The vocabulary given to these
// functions must have `looks_like_move`.

namespace ply {

/// Works out what a game's text means. `number` is the game's number in its file, from 1.
using TranscribePgn = Expected<Transcript> (*)(const PgnGame& game, long long number);

/// Transcribes each game of a file for `take`. Text between games becomes a warning.
void read_pgn_games(TextStream& text, const PgnVocabulary& vocabulary, TranscribePgn transcribe,
                    const TakeTranscript& take);

/// Implements `FileFormat::has_more_games`.
bool has_more_pgn_games(std::string_view text, const PgnVocabulary& vocabulary, int limit);

/// A header with the players, the date and the other tags of a game. White has seat 0. The tags
/// that give the result and the start position are left to the caller.
Header read_pgn_header(const PgnGame& game, std::vector<Warning>& warnings);

}  // namespace ply
