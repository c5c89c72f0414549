#include "engine/formats/pgn_words.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/pgn_scanner.hpp"
#include "engine/formats/pgn_tags.hpp"
#include "engine/formats/results.hpp"
#include "engine/formats/typography.hpp"

namespace ply {
namespace {

/// A decision about the next few words looks this far ahead.
constexpr std::size_t lookahead_bytes = 100;
/// Only this much of a line is used to classify it.
constexpr std::size_t line_sample_bytes = 400;

/// True if `word`, whose parts were written apart, is a result or one of the game's dashed moves.
bool is_dashed_word(std::string_view word, const PgnVocabulary& vocabulary) {
  return standard_result(word) ||
         std::ranges::count(vocabulary.dashed_moves,
                            word.substr(0, word.find_last_not_of("+#!?") + 1)) > 0;
}

/// A quick test that spares most words the search for further parts.
bool may_start_dashed_word(std::string_view word, const PgnVocabulary& vocabulary) {
  constexpr std::size_t max_start_bytes = std::string_view("1/2-").size();
  if (word.empty() || word.size() > max_start_bytes || word.ends_with('.')) return false;
  const auto starts_alike = [&](std::string_view move) { return move.front() == word.front(); };
  // People type the letter O for the 0 of a result.
  return std::string_view("01O").contains(word.front()) ||
         std::ranges::any_of(vocabulary.dashed_moves, starts_alike);
}

/// The word at the start of `text`, with a suffix in parentheses if the game allows one there.
std::string_view word_with_suffix(std::string_view text, const PgnVocabulary& vocabulary) {
  const std::string_view word = pgn_word_at(text);
  const std::string_view after = text.substr(word.size(), 3);
  const bool has_suffix = after.size() == 3 && after[0] == '(' && after[2] == ')' &&
                          !word.starts_with('$') && vocabulary.is_move_suffix != nullptr &&
                          vocabulary.is_move_suffix(word, after[1]);
  return has_suffix ? text.substr(0, word.size() + after.size()) : word;
}

/// The word after `word` in `text`, joined to it.
std::optional<PgnWord> with_next_part(const PgnWord& word, std::string_view text) {
  const std::string_view rest = without_leading_space(text.substr(word.length, lookahead_bytes));
  if (rest.empty()) return std::nullopt;
  const std::string_view next = pgn_word_at(rest);
  const std::string part = without_typography(next);
  const auto is_dash = [](char symbol) { return symbol == '-' || symbol == ':'; };
  if (part.empty() || is_dash(word.text.back()) == is_dash(part.front())) return std::nullopt;
  return PgnWord{word.text + part,
                 static_cast<std::size_t>(next.data() - text.data()) + next.size()};
}

/// Counts of the words in a line, up to its first comment or tag.
struct LineWords {
  int moves = 0;
  int remarks = 0;
  int others = 0;
  bool starts_with_move = false;
  std::size_t length = 0;
  std::optional<std::size_t> move_one{};  ///< The offset of a game's first move in the line.
  std::optional<std::size_t> result{};
};

void count_word(LineWords& words, std::string_view word, const PgnVocabulary& vocabulary) {
  if (vocabulary.looks_like_move(word)) {
    words.starts_with_move = words.others == 0;
    ++words.moves;
  } else if (vocabulary.is_remark != nullptr && vocabulary.is_remark(word)) {
    ++words.remarks;
  } else if (word.find_first_not_of("!?+-=/#~&^<>.:$ 0123456789") != std::string_view::npos) {
    ++words.others;
  }
}

LineWords words_of_line(std::string_view line, const PgnVocabulary& vocabulary) {
  LineWords words;
  std::string_view rest = line;
  while (!words.starts_with_move && !(rest = without_leading_space(rest)).empty()) {
    if (rest.starts_with('{') || opens_pgn_tag(rest) ||
        (rest.starts_with(';') && words.others == 0))
      break;
    if (std::string_view("()[],;\"|").contains(rest.front())) {
      rest.remove_prefix(1);
      continue;
    }
    const std::size_t offset = line.size() - rest.size();
    if (!words.move_one && starts_at_move_one(rest, vocabulary)) words.move_one = offset;
    const PgnWord word = plain_pgn_word(rest, vocabulary);
    if (unambiguous_pgn_result(word.text, vocabulary)) {
      words.result = words.result.value_or(offset);
    } else {
      count_word(words, split_move_number(word.text).rest, vocabulary);
    }
    rest.remove_prefix(word.length);
  }
  words.length = line.size() - rest.size();
  return words;
}

}  // namespace

PgnWord plain_pgn_word(std::string_view text, const PgnVocabulary& vocabulary) {
  const std::string_view first = word_with_suffix(text, vocabulary);
  PgnWord word{without_typography(first), first.size()};
  for (const std::string_view forfeit : {"+ : -", "- : +", "- : -"}) {
    if (first.size() == 1 && text.starts_with(forfeit))
      return {{forfeit[0], ':', forfeit[4]}, forfeit.size()};
  }
  if (!may_start_dashed_word(word.text, vocabulary)) return word;
  std::optional<PgnWord> longer = word;
  while (longer && may_start_dashed_word(longer->text, vocabulary)) {
    longer = with_next_part(*longer, text);
    if (longer && is_dashed_word(longer->text, vocabulary)) word = *longer;
  }
  return word;
}

NumberedPgnWord split_move_number(std::string_view word) {
  const std::size_t digits = std::ranges::find_if_not(word, is_digit) - word.begin();
  const int number = digits == 0 ? 0 : parse_int(word.substr(0, digits)).value_or(0);
  std::string_view rest = word.substr(digits);
  if (digits > 0) {
    // A word that starts with 0 has no move number. Nor has a move that is written as two numbers,
    // such as "11-15" or "18x23", unlike "1e4".
    const bool has_second_number =
        rest.size() > 1 && rest.front() != '.' && (is_digit(rest[1]) || rest.front() == '/');
    const bool starts_with_file =
        !rest.empty() && rest.front() >= 'a' && rest.front() <= 'z' && rest.front() != 'x';
    if (number == 0 || (has_second_number && !starts_with_file)) return {0, word};
    if (rest.starts_with('-') || rest.starts_with(':')) rest.remove_prefix(1);
  }
  return {number, rest.substr(std::min(rest.find_first_not_of('.'), rest.size()))};
}

std::optional<std::string_view> unambiguous_pgn_result(std::string_view word,
                                                       const PgnVocabulary& vocabulary) {
  if (word.empty() || (is_ascii_letter(word.front()) && word != "O-1")) return std::nullopt;
  const auto own = std::ranges::find(vocabulary.extra_results, word);
  if (own != vocabulary.extra_results.end()) return *own;
  // Most words here are move numbers, which need no search.
  if (word.find_first_of("-:/*") == std::string_view::npos) return std::nullopt;
  const bool is_glyph = word.find_first_not_of("+-/") == std::string_view::npos;
  return is_glyph || word == "0-0" || word == "0-0." ? std::nullopt : standard_result(word);
}

bool starts_at_move_one(std::string_view text, const PgnVocabulary& vocabulary) {
  if (!text.starts_with("1.")) return false;
  const std::string_view rest = without_leading_space(text.substr(2, lookahead_bytes));
  if (rest.empty()) return false;
  const std::string word = plain_pgn_word(rest, vocabulary).text;
  return !word.starts_with('.') &&
         (vocabulary.looks_like_move == nullptr || vocabulary.looks_like_move(word));
}

std::size_t length_of_prose(std::string_view text, const PgnVocabulary& vocabulary,
                            PgnProgress progress) {
  if (vocabulary.looks_like_move == nullptr) return 0;
  const std::string_view line = pgn_line_at(text.substr(0, line_sample_bytes));
  if (line.empty()) return 0;
  // Inside a game, what follows a move number is meant as a move.
  const std::string first = plain_pgn_word(line, vocabulary).text;
  const bool is_numbered = split_move_number(first).number > 0 &&
                           std::ranges::count(first, '.') > 0 && !is_digit(first.back());
  if (is_numbered && (progress.has_tags || progress.has_moves)) return 0;
  const LineWords words = words_of_line(line, vocabulary);
  if (words.starts_with_move || words.others == 0) return 0;
  if (progress.has_moves && words.moves > 0) return 0;
  if (!progress.has_moves && words.move_one) return *words.move_one;
  if (words.moves > 0 && words.moves >= words.others + words.remarks) return 0;
  if (words.result && (progress.has_tags || progress.has_moves)) return *words.result;
  // A long line is taken in parts, each of which ends between words.
  const bool is_cut = words.length == line_sample_bytes && line.contains(' ');
  return is_cut ? line.rfind(' ') : words.length;
}

}  // namespace ply
