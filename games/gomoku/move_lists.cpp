#include "games/gomoku/move_lists.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "games/kit/sheet.hpp"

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

}  // namespace

std::vector<std::string> moves_in(std::span<const std::string_view> words, const Options& options) {
  if (std::ranges::all_of(words,
                          [](std::string_view word) { return parse_int(word).has_value(); })) {
    return offsets_in(words, options.number("size"));
  }
  std::vector<std::string> moves;
  for (const std::string_view word : words) {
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
  const kit::Sheet sheet{size, size};
  return sheet.name(sheet.at(static_cast<int>(column), size - 1 - static_cast<int>(row)));
}

}  // namespace ply::gomoku
