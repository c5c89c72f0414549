#include "games/gomoku/move_lists.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "games/kit/board_shape.hpp"

namespace ply::gomoku {
namespace {

std::vector<std::string> offsets_in(std::span<const std::string_view> words, int size) {
  const auto line_at = [&](std::size_t index) { return size / 2LL + *parse_int(words[index]); };
  std::vector<std::string> moves;
  for (std::size_t index = 0; index + 1 < words.size(); index += 2) {
    moves.push_back(name_from_top(line_at(index), line_at(index + 1), size));
  }
  if (words.size() % 2 == 1) moves.emplace_back(words.back());
  return moves;
}

/// The words without what a spreadsheet or a chat puts round them: quotes, semicolons, bars,
/// no-break spaces and code fences.
std::vector<std::string_view> bare_words(std::span<const std::string_view> words) {
  constexpr std::string_view no_break_space = "\u00A0";
  std::vector<std::string_view> bare;
  for (const std::string_view word : words) {
    if (word.starts_with("```") || word.starts_with("sep=")) continue;
    for (std::string_view cell : split(word, "\"';|`")) {
      while (!cell.empty()) {
        const std::string_view part = cell.substr(0, cell.find(no_break_space));
        if (!part.empty()) bare.push_back(part);
        cell.remove_prefix(std::min(cell.size(), part.size() + no_break_space.size()));
      }
    }
  }
  return bare;
}

/// Removes a table's heading, such as "Move, Black, White". No game starts with those two words as
/// moves.
std::span<const std::string_view> without_heading(std::span<const std::string_view> words) {
  for (std::size_t first = 0; first < 2 && first + 1 < words.size(); ++first) {
    if (lower_case(words[first]) == "black" && lower_case(words[first + 1]) == "white")
      return words.subspan(first + 2);
    if (std::ranges::any_of(words[first], is_digit)) break;
  }
  return words;
}

/// `word` without "3", "3." or "3)" in front, if that is the `next` number of the list.
std::string_view without_number(std::string_view word, int& next) {
  const std::string number = std::to_string(next);
  if (!word.starts_with(number)) return word;
  const std::string_view rest = word.substr(number.size());
  if (!rest.empty() && !std::string_view(".):").contains(rest.front())) return word;
  ++next;
  return rest.substr(rest.empty() ? 0 : 1);
}

}  // namespace

std::vector<std::string> moves_in(std::span<const std::string_view> words, const Options& options) {
  const std::vector<std::string_view> bare = bare_words(words);
  if (std::ranges::all_of(bare,
                          [](std::string_view word) { return parse_int(word).has_value(); })) {
    return offsets_in(bare, options.number("size"));
  }
  std::vector<std::string> moves;
  int next_number = 1;
  for (const std::string_view numbered : without_heading(bare)) {
    const bool is_numbered = moves.empty() || next_number > 1;
    const std::string_view word = is_numbered ? without_number(numbered, next_number) : numbered;
    // PlayOK puts this where a seat has no move, after the choice of a colour.
    if (word == "--" && !moves.empty() && lower_case(moves.back()) == "white") continue;
    std::size_t start = 0;
    for (std::size_t end = 1; end <= word.size(); ++end) {
      // "1@h8" names its seat, and is one move.
      if (end == word.size() ||
          (is_digit(word[end - 1]) && !is_digit(word[end]) && word[end] != '@')) {
        moves.emplace_back(word.substr(start, end - start));
        start = end;
      }
    }
  }
  return moves;
}

std::string name_from_top(long long column, long long row, int size) {
  if (column < 0 || column >= size || row < 0 || row >= size) {
    return std::to_string(column) + ':' + std::to_string(row);
  }
  const kit::BoardShape sheet{size, size};
  return sheet.name(sheet.at(static_cast<int>(column), size - 1 - static_cast<int>(row)));
}

}  // namespace ply::gomoku
