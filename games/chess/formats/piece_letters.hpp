#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ply::chess {

/// What a language writes for king, queen, rook, bishop and knight.
struct PieceLetters {
  std::array<std::string_view, 5> letters;

  /// For a message: "K D T L S".
  std::string text() const;

  /// A move with English letters, or nothing if it has an English letter that this language lacks.
  std::optional<std::string> in_english(std::string_view move) const;
};

inline constexpr PieceLetters english_letters{{"K", "Q", "R", "B", "N"}};

/// Those of other languages.
std::span<const PieceLetters> local_piece_letters();

/// The letter with which a move names its piece or its promotion, in capitals. Empty if it has
/// none.
std::string piece_letter_in(std::string_view move);

/// A move with Latin letters for the Cyrillic ones that look like files.
std::string with_latin_files(std::string_view move);

}  // namespace ply::chess
