#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ply::chess {

/// A language's letters for king, queen, rook, bishop and knight.
struct PieceLetters {
  std::array<std::string_view, 5> letters;

  /// The letters as a message shows them: "K D T L S".
  std::string text() const;

  /// Translates a move into English letters. Returns nothing if it has a letter that this language
  /// lacks.
  std::optional<std::string> in_english(std::string_view move) const;
};

inline constexpr PieceLetters english_letters{{"K", "Q", "R", "B", "N"}};

/// The letters of the languages other than English.
std::span<const PieceLetters> foreign_piece_letters();

/// The letter with which a move names its piece or its promotion, in capitals. Empty if it has
/// none.
std::string piece_letter_in(std::string_view move);

/// Replaces the Cyrillic letters that look like files with Latin ones.
std::string with_latin_files(std::string_view move);

}  // namespace ply::chess
