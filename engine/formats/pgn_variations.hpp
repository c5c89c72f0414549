#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/formats/pgn_tree.hpp"
#include "engine/match/game_tree.hpp"

namespace ply {

/// A move as the game's rules read it, which may be written as several words.
struct ReadPgnMove {
  std::string text{};
  std::size_t first_word = 0;  ///< An index in its line's `moves`.
};

/// Gives the moves of a variation.
using ReadPgnLine = std::function<std::vector<ReadPgnMove>(const PgnLine& line)>;

/// True if the game has a comment, a glyph or a variation.
bool has_pgn_notes(const PgnGame& game);

/// The tree of a game whose main line has the moves `main_moves`. A move gets the notes of every
/// word up to the next move. The rules have not checked the variations.
GameTree tree_of_pgn(const PgnGame& game, std::vector<ReadPgnMove> main_moves,
                     const ReadPgnLine& read_variation);

/// Takes each word of a line as one move.
std::vector<ReadPgnMove> words_as_moves(const PgnLine& line);

}  // namespace ply
