#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/pgn_variations.hpp"
#include "games/chess/formats/piece_letters.hpp"
#include "games/chess/rules.hpp"

namespace ply::chess {

/// The main line of a game in PGN, as far as it is legal.
struct MainLine {
  struct Ply {
    BoardMove move;
    int line;
    std::size_t index;  ///< The index of its first word in the game's moves.
  };

  /// The written move at which the line stops, and why.
  struct Stop {
    std::size_t index;  ///< An index in the game's moves.
    Error cause;
  };

  State state{};  ///< The state after the last ply.
  /// The strictest rule under which the game does not end before its last ply.
  Draws draws = Draws::automatic;
  std::vector<Ply> plies{};
  std::optional<Stop> stop{};
  std::vector<FileProblem> warnings{};
  const PieceLetters* foreign = nullptr;  ///< The letters of its pieces, or null for English.

  /// Sets `draws` to the strictest rule under which the game is not over after its last ply.
  void relax_draw_rule();
};

/// False if no rule for draws can end the game here. It is far quicker than asking the rules.
bool may_be_drawn(const Position& position);

/// The strictest rule, from `draws` on, under which a draw does not end the game in this state.
Draws relaxed_draws(Draws draws, const State& state);

/// Plays the moves with the set of piece letters under which they are legal: English, or those of
/// one other language.
MainLine play_main_line(const PgnGame& game, const Position& start);

/// True if the moves are a legal game when Black's move of each pair is taken to be written first.
bool has_swapped_columns(const PgnGame& game);

/// The moves of a variation, in English letters, as far as they can be told without a position.
std::vector<ReadPgnMove> moves_of_variation(const PgnLine& line, const PieceLetters* foreign);

/// Returns the moves, with each lone piece letter joined to the square after it. It needs no
/// position.
std::vector<ReadPgnMove> with_pieces_joined(std::span<const PgnMove> moves);

/// The move as a message names it: "12...Nf6".
std::string numbered_move(const Position& position, std::string_view text);

}  // namespace ply::chess
