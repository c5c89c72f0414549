#pragma once

#include <cstdint>
#include <string_view>

#include "engine/formats/pgn_words.hpp"

// The words of chess that the reader of PGN has to know.

namespace ply::chess {

/// For files, which may have prose, and words on how a game ended.
PgnDialect file_dialect();

/// For a list of moves, in which an unknown word is an error.
PgnDialect list_dialect();

/// A turn that is passed, which analysis programs allow.
bool is_null_move(std::string_view word);

/// Such as "i10", which could as well be a point of another game's board.
bool is_letter_and_number(std::string_view word);

/// What a word among the moves says of the end of a game.
enum class EndingWord : std::uint8_t { none, white, black, loses, wins, draw, time };

EndingWord ending_word(std::string_view word);

}  // namespace ply::chess
