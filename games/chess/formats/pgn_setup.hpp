#pragma once

#include <string_view>
#include <vector>

#include "engine/formats/pgn_tree.hpp"
#include "games/chess/board/fen.hpp"

// What the tags of a game in PGN say of how it starts.

namespace ply::chess {

struct GameStart {
  Variant variant = Variant::standard;
  Position position{};
  std::vector<Warning> warnings{};
};

/// The ways to read the start of a game, the likeliest first. There are two where no variant is
/// named, and castling rights could be those of Chess960 or be left over from an earlier position.
Expected<std::vector<GameStart>> starts_of(const PgnGame& game);

/// Whether a FEN by itself shows that its castling rights are those of Chess960.
bool shows_chess960(std::string_view fen);

}  // namespace ply::chess
