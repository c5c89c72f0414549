#include "games/chess/formats/piece_letters.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/typography.hpp"

namespace ply::chess {
namespace {

/// The commonest come first, because a warning names the first of the sets that fit equally well.
constexpr std::array<PieceLetters, 24> foreign_letters{{
    {{"K", "D", "T", "L", "S"}},   // German, the Scandinavian languages, Croatian
    {{"R", "D", "T", "A", "C"}},   // Spanish, Italian, Catalan
    {{"R", "D", "T", "F", "C"}},   // French
    {{"K", "D", "T", "L", "P"}},   // Dutch
    {{"R", "D", "T", "B", "C"}},   // Portuguese
    {{"Кр", "Ф", "Л", "С", "К"}},  // Russian
    {{"Kp", "Ф", "Л", "C", "K"}},  // Russian, with Latin letters where they look the same
    {{"Кр", "Ф", "Т", "С", "К"}},  // Ukrainian
    {{"K", "H", "W", "G", "S"}},   // Polish
    {{"K", "D", "V", "S", "J"}},   // Czech, Slovak
    {{"K", "V", "B", "F", "H"}},   // Hungarian
    {{"R", "D", "T", "N", "C"}},   // Romanian
    {{"K", "D", "T", "L", "R"}},   // Finnish
    {{"Ş", "V", "K", "F", "A"}},   // Turkish
    {{"K", "D", "H", "B", "R"}},   // Icelandic
    {{"K", "L", "V", "O", "R"}},   // Estonian
    {{"K", "D", "T", "L", "Z"}},   // Latvian
    {{"R", "M", "B", "G", "K"}},   // Indonesian
    {{"K", "V", "B", "R", "Ž"}},   // Lithuanian
    {{"К", "Д", "Т", "Л", "С"}},   // Serbian
    {{"Ц", "Д", "Т", "O", "К"}},   // Bulgarian, whose О the reader has made Latin, as in castling
    {{"Ρ", "Β", "Π", "Α", "Ι"}},   // Greek
    {{"王", "后", "车", "象", "马"}},  // Chinese
    {{"王", "后", "車", "象", "馬"}},  // Chinese, in traditional characters
}};

constexpr bool is_file_letter(char symbol) {
  return symbol >= 'a' && symbol <= 'h';
}

/// The symbols of the pieces, which take three bytes too, come before the Chinese characters.
bool is_wide_letter(std::string_view character) {
  return character.size() == 2 || (character.size() == 3 && character >= "一");
}

std::string in_capitals(std::string_view letter) {
  const bool is_small = letter.size() == 1 && letter[0] >= 'a' && letter[0] <= 'z';
  return is_small ? std::string(1, static_cast<char>(letter[0] - 'a' + 'A')) : std::string(letter);
}

/// The letter in front of a move, unless that is a pawn's file, a piece's symbol or a castling.
std::string_view leading_letter(std::string_view move) {
  for (const std::string_view king_name : {"Кр", "Kp"}) {
    if (move.starts_with(king_name)) return king_name;
  }
  const std::string_view letter = first_character(move);
  if (letter.size() != 1) return is_wide_letter(letter) ? letter : "";
  if (is_file_letter(letter[0]) || move.size() < 3) return "";
  const char capital = in_capitals(letter)[0];
  // "E2-E4" starts at a square, and "D1e2" at a piece.
  const bool is_square = capital <= 'H' && capital != 'B' && is_digit(move[1]) &&
                         !is_file_letter(move[2]) && move[2] != 'x';
  const bool is_castling = capital == 'O' && std::string_view("-Oo0").contains(move[1]);
  return capital < 'A' || capital > 'Z' || is_square || is_castling ? "" : letter;
}

/// The letter after the square of a pawn on its last rank.
std::string_view promotion_letter(std::string_view move) {
  const std::size_t rank = move.find_last_of("0123456789");
  if (rank == std::string_view::npos || (move[rank] != '1' && move[rank] != '8')) return "";
  const std::string_view letter =
      first_character(move.substr(std::min(move.find_first_not_of("=(/", rank + 1), move.size())));
  const bool is_letter = is_wide_letter(letter) || (letter.size() == 1 && letter[0] >= 'A');
  return is_letter ? letter : "";
}

}  // namespace

std::string PieceLetters::text() const {
  std::string list;
  for (const std::string_view letter : letters) list.append(list.empty() ? "" : " ").append(letter);
  return list;
}

std::optional<std::string> PieceLetters::in_english(std::string_view move) const {
  const std::string_view leading = leading_letter(move);
  const std::string_view letter = leading.empty() ? promotion_letter(move) : leading;
  if (letter.empty()) return std::string(move);
  const auto found = std::ranges::find(letters, in_capitals(letter));
  if (found == letters.end()) {
    // A word processor gives a capital to a pawn's file after the dot of a move number.
    const bool is_file = !leading.empty() && is_file_letter(lower_case(letter)[0]) && letter != "B";
    return is_file ? std::optional(std::string(move)) : std::nullopt;
  }
  const std::size_t place = leading.empty() ? letter.data() - move.data() : 0;
  return std::string(move).replace(place, letter.size(),
                                   english_letters.letters[found - letters.begin()]);
}

std::span<const PieceLetters> foreign_piece_letters() {
  return foreign_letters;
}

std::string piece_letter_in(std::string_view move) {
  if (move.size() < 3) return "";
  const std::string_view leading = leading_letter(move);
  return in_capitals(leading.empty() ? promotion_letter(move) : leading);
}

std::string with_latin_files(std::string_view move) {
  constexpr std::array<std::pair<std::string_view, char>, 3> alike{
      {{"а", 'a'}, {"с", 'c'}, {"е", 'e'}}};
  std::string text(move);
  if (is_ascii(move)) return text;
  for (const auto& [cyrillic, latin] : alike) {
    for (std::size_t at = 0; (at = text.find(cyrillic, at)) != std::string::npos;)
      text.replace(at, cyrillic.size(), 1, latin);
  }
  return text;
}

}  // namespace ply::chess
