#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/pgn_tree.hpp"
#include "games/chess/rules.hpp"

namespace ply::chess {

/// The main line of a game in PGN, as far as it is legal.
struct MainLine {
  struct Ply {
    BoardMove move;
    int line;
  };

  /// The written move at which the line stops, and why.
  struct Stop {
    std::size_t index;  ///< In the game's moves.
    Error cause;
  };

  State state{};  ///< After the last ply.
  /// The strictest rule under which the game does not end before its last ply.
  Draws draws = Draws::automatic;
  std::vector<Ply> plies{};
  std::optional<Stop> stop{};
  std::vector<FileProblem> warnings{};

  /// Takes the strictest rule of draws under which the game has not ended after its last ply.
  void allow_play_to_go_on();
};

/// Plays the moves with the letters for pieces under which they are legal: English, or those of one
/// other language.
MainLine play_main_line(const PgnGame& game, const Position& start);

/// Whether the moves are a legal game from the start if Black's of each pair is the first written.
bool has_swapped_columns(const PgnGame& game);

/// The texts of moves whose position is not known, with a lone piece joined to its square.
std::vector<std::string> with_pieces_joined(std::span<const PgnMove> moves);

/// The move as a message names it: "12...Nf6".
std::string numbered_move(const Position& position, std::string_view text);

}  // namespace ply::chess
