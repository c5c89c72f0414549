#pragma once

#include <string_view>

#include "engine/formats/sgf_reader.hpp"
#include "engine/match/file_format.hpp"

// The parts of reading an SGF file that are the same for every game.

namespace ply {

/// Works out what a game's tree means. `number` is the game's number in its file, from 1.
using TranscribeSgf = Expected<Transcript> (*)(const SgfGame& game, long long number,
                                               const ReadOptions& options);

/// Transcribes each game of a file for `take`. A game that was decoded with the wrong encoding gets
/// a warning, or is refused if that has hidden some of its properties.
void read_sgf_games(TextStream& text, const ReadOptions& options, TranscribeSgf transcribe,
                    const TakeTranscript& take);

/// Implements `FileFormat::has_more_games`.
bool has_more_sgf_games(std::string_view text, int limit);

}  // namespace ply
