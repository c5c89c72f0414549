#include "games/chess/formats/pgn_vocabulary.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/text.hpp"
#include "games/chess/formats/piece_letters.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

/// `list` has a space before and after each of its words, which are in lower case.
bool is_word_of(std::string_view list, std::string_view word) {
  return list.contains(' ' + lower_case(word.substr(0, word.find_last_not_of(".!+#:") + 1)) + ' ');
}

/// True for the marks of a diagram or a novelty, a detached "e.p.", and words such as "check" that
/// only repeat what the position shows.
bool is_list_remark(std::string_view word) {
  return is_word_of(" d tn rr ep e.p ch check mate checkmate stalemate white black resigns drawn ",
                    word);
}

bool is_file_remark(std::string_view word) {
  // Nearly every word is a move, and a word with a digit is never a remark.
  if (std::ranges::any_of(word, is_digit) || word.starts_with("O-O")) return false;
  return is_list_remark(word) || ending_word(word) != EndingWord::none ||
         is_word_of(
             " and diagram etc on by agreed agreement resignation repetition und gibt gab geeft "
             "las les il ",
             word);
}

bool is_move_in_file(std::string_view word) {
  return looks_like_move(with_latin_files(word)) || word == "--" ||
         (is_letter_and_number(word) && word.front() >= 'a') ||
         (word.starts_with("Кр") && looks_like_move(with_latin_files(word.substr(2))));
}

constexpr std::array<std::string_view, 4> castling_spellings{"O-O", "O-O-O", "0-0", "0-0-0"};

/// The piece of a promotion may be in parentheses, as in e8(Q).
bool is_promotion_suffix(std::string_view word, char letter) {
  return letter >= 'A' && letter <= 'Z' && (word.ends_with('1') || word.ends_with('8'));
}

}  // namespace

PgnVocabulary file_vocabulary() {
  static constexpr std::array<std::string_view, 2> uneven_results{"1/2-0", "0-1/2"};
  return {is_move_in_file, is_file_remark, uneven_results, castling_spellings, is_promotion_suffix};
}

PgnVocabulary list_vocabulary() {
  return {.is_remark = is_list_remark,
          .dashed_moves = castling_spellings,
          .is_move_suffix = is_promotion_suffix};
}

bool is_null_move(std::string_view word) {
  constexpr std::array<std::string_view, 6> spellings{"--", "Z0", "0000", "@@@@", "null", "pass"};
  return std::ranges::count(spellings, word) > 0;
}

bool is_letter_and_number(std::string_view word) {
  return word.size() > 1 && is_digit(word[1]) && parse_int(word.substr(1)).has_value();
}

EndingWord ending_word(std::string_view word) {
  constexpr std::array<std::pair<EndingWord, std::string_view>, 6> meanings{{
      {EndingWord::white, " white weiß weiss blancas blancs bianco brancas wit белые Белые "},
      {EndingWord::black,
       " black schwarz negras noirs nero pretas zwart чёрные Чёрные черные Черные "},
      {EndingWord::loses,
       " resigns resigned resign loses lost forfeits aufgegeben abandona abandonan abandonne "
       "abandonnent abbandona abandonam auf op сдались "},
      {EndingWord::wins, " wins won "},
      {EndingWord::draw, " draw drawn remis remise tablas nulle patta empate ничья Ничья "},
      {EndingWord::time, " time "},
  }};
  for (const auto& [meaning, words] : meanings) {
    if (is_word_of(words, word)) return meaning;
  }
  return EndingWord::none;
}

}  // namespace ply::chess
