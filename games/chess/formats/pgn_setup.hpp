#pragma once

#include <string_view>
#include <vector>

#include "engine/formats/pgn_tree.hpp"
#include "games/chess/board/fen.hpp"

// The start position and the variant that a PGN game's tags give.

namespace ply::chess {

struct GameStart {
  Variant variant = Variant::standard;
  Position position{};
  std::vector<Warning> warnings{};
};

/// The possible starts of a game, the likeliest first. There are two if no variant is named and the
/// castling rights could either be those of Chess960 or be left over from an earlier position.
Expected<std::vector<GameStart>> starts_of(const PgnGame& game);

/// True for a value of the tag Variant that means the standard game, such as "From Position".
bool names_standard_chess(std::string_view variant);

/// True if a FEN by itself shows that its castling rights are those of Chess960.
bool implies_chess960(std::string_view fen);

}  // namespace ply::chess
