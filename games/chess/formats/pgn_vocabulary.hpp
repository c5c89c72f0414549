#pragma once

#include <cstdint>
#include <string_view>

#include "engine/formats/pgn_words.hpp"

// The words of chess that the reader of PGN has to know.

namespace ply::chess {

/// The vocabulary for files, which may have prose and words about how a game ended.
PgnVocabulary file_vocabulary();

/// The vocabulary for a list of moves, in which an unknown word is an error.
PgnVocabulary list_vocabulary();

/// True for a passed turn, which analysis programs allow.
bool is_null_move(std::string_view word);

/// True for a word such as "i10", which could also be a point on another game's board.
bool is_letter_and_number(std::string_view word);

/// The meaning that a word among the moves has for the end of a game.
enum class EndingWord : std::uint8_t { none, white, black, loses, wins, draw, time };

EndingWord ending_word(std::string_view word);

}  // namespace ply::chess
