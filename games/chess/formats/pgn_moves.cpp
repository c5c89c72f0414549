#include "games/chess/formats/pgn_moves.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "engine/core/text.hpp"
#include "games/chess/board/endings.hpp"
#include "games/chess/board/generator.hpp"
#include "games/chess/formats/piece_letters.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

/// Books print N after a novelty and (D) before a diagram, with no space.
constexpr std::array<std::string_view, 5> book_marks{"TN", "N", "(D)", "ch", "mate"};

/// True for a piece's letter or symbol that a space separates from its square, or the N of a
/// novelty.
bool is_lone_piece(const PgnMove& move) {
  const std::string_view text = move.text;
  const bool is_capital = text.size() == 1 && text[0] >= 'A' && text[0] <= 'Z';
  return is_capital || (text.size() == 3 && text.starts_with("\xE2\x99"));
}

bool puts_spaces_after_pieces(std::span<const PgnMove> moves) {
  const auto is_spaced = [](const PgnMove& move) {
    return is_lone_piece(move) && (move.text != "N" || move.number > 0);
  };
  const auto is_unspaced = [](const PgnMove& move) { return !piece_letter_in(move.text).empty(); };
  return std::ranges::any_of(moves, is_spaced) || std::ranges::none_of(moves, is_unspaced);
}

/// Plays a main line with one set of letters.
class LinePlayer {
 public:
  LinePlayer(const PgnGame& game, const Position& start, const PieceLetters* foreign)
      : moves_(game.moves()), foreign_(foreign) {
    line_.state.position = start;
    line_.foreign = foreign;
    line_.plies.reserve(moves_.size());
    // The moves after a set position may be numbered from 1, whatever its FEN says.
    if (game.tag("fen").empty()) number_offset_ = 0;
  }

  MainLine play() {
    for (std::size_t index = 0; index < moves_.size() && !line_.stop; ++index) {
      if (is_novelty_mark(index)) continue;
      const std::size_t first = index;
      std::string_view text = moves_[index].text;
      std::string joined;
      while (index < first + 2 && continues_in_next_word(index, text))
        text = joined = std::string(text) + moves_[++index].text;
      play_move(text, first);
    }
    return std::move(line_);
  }

 private:
  Expected<BoardMove> parse_exactly(std::string_view text) const {
    if (foreign_ == nullptr && is_ascii(text)) return parse_board_move(line_.state.position, text);
    const std::string latin = with_latin_files(text);
    const auto english = foreign_ == nullptr ? std::optional(latin) : foreign_->in_english(latin);
    if (!english) return fail("not_a_move", {{"move", text}});
    return parse_board_move(line_.state.position, *english);
  }

  Expected<BoardMove> parse(std::string_view text) const {
    auto move = parse_exactly(text);
    if (move) return move;
    for (const std::string_view mark : book_marks) {
      if (!text.ends_with(mark)) continue;
      if (auto unmarked = parse_exactly(text.substr(0, text.size() - mark.size()))) return unmarked;
    }
    return move;
  }

  /// People put spaces inside a move: "N f3", "B x c6", "e2 - e4". `text` ends with that word.
  bool continues_in_next_word(std::size_t index, std::string_view text) const {
    if (index + 1 == moves_.size() || moves_[index + 1].number > 0) return false;
    const PgnMove& word = moves_[index];
    constexpr std::string_view capture = "x";
    if (is_lone_piece(word) || word.text == capture || moves_[index + 1].text == capture)
      return true;
    return word.notes.size() == 1 && word.notes.front().text == "-" && !parse(text);
  }

  /// "Nf3 N d5" has two moves and a novelty mark, but in "e4 N f6" the N may be a knight.
  bool is_novelty_mark(std::size_t index) {
    const PgnMove& written = moves_[index];
    if (written.number > 0 || index == 0 || std::string_view(written.text) != "N") return false;
    if (index + 1 == moves_.size() || moves_[index + 1].number > 0) return true;
    const std::string& next = moves_[index + 1].text;
    if (next.find_first_of("abcdefghx") != 0 || !parse("N" + next)) return true;
    if (!spaces_pieces_) spaces_pieces_ = puts_spaces_after_pieces(moves_);
    if (*spaces_pieces_ || !parse(next)) return false;
    warn({"pgn_lone_n", {{"move", next}}}, written.line);
    return true;
  }

  void warn(Warning warning, int line) {
    const auto is_alike = [&](const FileProblem& other) {
      return other.cause.code == warning.code;
    };
    if (std::ranges::none_of(line_.warnings, is_alike))
      line_.warnings.push_back({std::move(warning), line});
  }

  /// A number that is out of step shows that moves are missing or doubled.
  void check_number(const PgnMove& written) {
    const int reached = line_.state.position.move_number();
    if (written.number == 0) return;
    number_offset_ = number_offset_.value_or(written.number - reached);
    const long long expected = reached + *number_offset_;
    if (written.number == expected) return;
    warn({"pgn_move_number",
          {{"move", written.text}, {"number", written.number}, {"expected", expected}}},
         written.line);
  }

  void play_move(std::string_view text, std::size_t index) {
    auto move = parse(text);
    if (!move) {
      const bool is_over = count_legal_moves(line_.state.position) == 0;
      line_.stop = {index, is_over ? Error{"game_over"} : std::move(move.error())};
      return;
    }
    line_.relax_draw_rule();
    check_number(moves_[index]);
    line_.plies.push_back({*move, moves_[index].line, index});
    line_.state.play(*move);
  }

  std::span<const PgnMove> moves_;
  const PieceLetters* foreign_;  ///< It is null for English.
  MainLine line_;
  std::optional<long long> number_offset_;
  std::optional<bool> spaces_pieces_;
};

/// The piece letters that a game's moves use.
struct LetterUse {
  bool has_foreign = false;  ///< True if a move has a letter that English does not use.
  bool has_p = false;        ///< P is a pawn in English, and a knight in Dutch.
  bool has_bare_pawn = false;
  int rs = 0;  ///< The number of Rs. R is a rook in English, and a king in French and Spanish.
  bool has_other_english = false;
};

LetterUse letters_used_in(const PgnGame& game) {
  LetterUse use;
  for (const PgnMove& move : game.moves()) {
    const std::string letter = piece_letter_in(move.text);
    if (letter.empty()) {
      use.has_bare_pawn = use.has_bare_pawn || move.text.find_first_of("abcdefgh") == 0;
    } else if (letter == "P") {
      use.has_p = true;
    } else if (letter == "R") {
      ++use.rs;
    } else if (letter.size() == 1 && std::string_view("KQBN").contains(letter)) {
      use.has_other_english = true;
    } else {
      use.has_foreign = true;
    }
  }
  return use;
}

bool has_same_plies(const MainLine& one, const MainLine& other) {
  return std::ranges::equal(one.plies, other.plies, {}, &MainLine::Ply::move, &MainLine::Ply::move);
}

void warn_of_letters(MainLine& line, const PieceLetters& letters, const PgnGame& game) {
  line.warnings.push_back(
      {{"pgn_piece_letters", {{"letters", letters.text()}}}, game.moves().front().line});
}

/// The line that goes furthest with the letters of one of the wanted languages.
std::optional<MainLine> play_in_foreign_letters(const PgnGame& game, const Position& start,
                                                bool (*is_wanted)(const PieceLetters&)) {
  std::optional<MainLine> best;
  const PieceLetters* best_letters = nullptr;
  for (const PieceLetters& letters : foreign_piece_letters()) {
    if (!is_wanted(letters)) continue;
    MainLine line = LinePlayer(game, start, &letters).play();
    if (best && !best->stop && !line.stop && !has_same_plies(*best, line)) {
      const Error cause{"pgn_letters_ambiguous",
                        {{"one", best_letters->text()}, {"other", letters.text()}}};
      return MainLine{.state = {start}, .stop = MainLine::Stop{0, cause}};
    }
    if (best && line.plies.size() <= best->plies.size()) continue;
    best = std::move(line);
    best_letters = &letters;
  }
  if (best) warn_of_letters(*best, *best_letters, game);
  return best;
}

}  // namespace

bool may_be_drawn(const Position& position) {
  constexpr int third_repetition_plies = 8;
  return position.halfmove_clock() >= third_repetition_plies || has_insufficient_material(position);
}

Draws relaxed_draws(Draws draws, const State& state) {
  while (draws != Draws::lenient) {
    const auto ending = Rules(Variant::standard, draws).ending_of(state);
    if (!ending || ending->winner || ending->reason == "stalemate") break;
    draws = draws == Draws::automatic ? Draws::claimed : Draws::lenient;
  }
  return draws;
}

void MainLine::relax_draw_rule() {
  if (may_be_drawn(state.position)) draws = relaxed_draws(draws, state);
}

MainLine play_main_line(const PgnGame& game, const Position& start) {
  MainLine english = LinePlayer(game, start, nullptr).play();
  const LetterUse use = letters_used_in(game);
  // A typo in an English game must stay an error, even where another language would make it legal.
  std::optional<MainLine> foreign;
  if (use.has_foreign) {
    foreign = play_in_foreign_letters(game, start, [](const PieceLetters&) { return true; });
  } else if (use.has_p) {
    foreign = play_in_foreign_letters(
        game, start, [](const PieceLetters& own) { return own.letters[4] == "P"; });
  } else if (english.stop && !use.has_other_english && use.rs > (start.pieces(rook) != 0 ? 1 : 0)) {
    foreign = play_in_foreign_letters(
        game, start, [](const PieceLetters& own) { return own.letters[0] == "R"; });
    if (foreign->stop) foreign.reset();
  }
  const bool is_ambiguous =
      foreign && foreign->stop && foreign->stop->cause.code == "pgn_letters_ambiguous";
  if (foreign && (!foreign->stop || is_ambiguous || foreign->plies.size() > english.plies.size()))
    return std::move(*foreign);
  if (use.has_p && use.has_bare_pawn) warn_of_letters(english, english_letters, game);
  return english;
}

bool has_swapped_columns(const PgnGame& game) {
  if (game.moves().size() < 2 || !game.tag("fen").empty()) return false;
  PgnGame swapped;
  std::vector<PgnMove>& moves = swapped.lines.front().moves;
  for (const PgnMove& move : game.moves()) moves.push_back({move.text});
  for (std::size_t index = 1; index < moves.size(); index += 2)
    std::swap(moves[index - 1], moves[index]);
  return !play_main_line(swapped, start_position()).stop;
}

std::vector<ReadPgnMove> moves_of_variation(const PgnLine& line, const PieceLetters* foreign) {
  std::vector<ReadPgnMove> moves = with_pieces_joined(line.moves);
  for (auto& [text, first_word] : moves) {
    for (const std::string_view mark : book_marks) {
      const std::string unmarked = text.substr(0, text.size() - std::min(mark.size(), text.size()));
      const bool ends_in_square =
          !unmarked.empty() && unmarked.back() >= '2' && unmarked.back() <= '7';
      if (text.ends_with(mark) && looks_like_move(unmarked) && (ends_in_square || mark != "N"))
        text = unmarked;
    }
    const std::string latin = with_latin_files(text);
    const auto english = foreign == nullptr ? std::optional(latin) : foreign->in_english(latin);
    if (english && looks_like_move(*english)) text = *english;
  }
  return moves;
}

std::vector<ReadPgnMove> with_pieces_joined(std::span<const PgnMove> moves) {
  std::vector<ReadPgnMove> texts;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const PgnMove& move = moves[index];
    const bool has_square = is_lone_piece(move) && index + 1 < moves.size() &&
                            moves[index + 1].text.find_first_of("abcdefghx") == 0;
    if (has_square) {
      texts.push_back({move.text + moves[index + 1].text, index});
      ++index;
    } else if (move.text != "N") {
      texts.push_back({move.text, index});
    }
  }
  return texts;
}

std::string numbered_move(const Position& position, std::string_view text) {
  return std::to_string(position.move_number()) + (position.to_move() == white ? "." : "...") +
         std::string(text);
}

}  // namespace ply::chess
