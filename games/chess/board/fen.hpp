#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/error.hpp"
#include "games/chess/board/position.hpp"

namespace ply::chess {

enum class Variant : std::uint8_t { standard, chess960 };

inline constexpr int start_count = 960;
inline constexpr int standard_start = 518;

/// The Chess960 start position with that Scharnagl number.
Position start_position(int number = standard_start);

/// Indexed by `Piece`.
inline constexpr std::string_view piece_letters = "pnbrqk";

std::string square_name(Square square);
std::optional<Square> parse_square(std::string_view text);

/// Castling rights are `KQkq`, or a file's letter where that would name another rook.
std::string fen_of(const Position& position, Variant variant = Variant::chess960);

/// Removes typography from a FEN, and extracts it from a web address if the text starts with one.
std::string plain_fen(std::string_view text);

/// The move counters may be missing, or be replaced by EPD's operations. `KQkq` mean the outermost
/// rooks in Chess960, and otherwise the rooks in the corners. A right whose king or rook is missing
/// is dropped.
Expected<Position> parse_fen(std::string_view text, Variant variant);

}  // namespace ply::chess
