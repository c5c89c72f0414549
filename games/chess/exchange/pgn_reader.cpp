#include "games/chess/exchange/pgn_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/text.hpp"
#include "games/chess/typography.hpp"

namespace ply::chess {
namespace {

constexpr std::string_view spaces{" \t\r\n\v\f\x1A\0", 8};
/// Nothing that is a move is nearly so long.
constexpr std::size_t max_word_bytes = 64;

constexpr bool is_letter(char sign) {
  return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z');
}

std::size_t length_of_name(std::string_view text) {
  const auto in_name = [](char sign) {
    return is_letter(sign) || is_digit(sign) || std::string_view("_+#=:-").contains(sign);
  };
  return std::ranges::find_if_not(text, in_name) - text.begin();
}

std::string_view first_letter(std::string_view text) {
  std::size_t length = std::min<std::size_t>(1, text.size());
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  return text.substr(0, length);
}

/// Takes off any spaces in front, typographic ones too.
std::string_view unspaced(std::string_view text) {
  while (!text.empty()) {
    const std::string_view letter = first_letter(text);
    const std::string plain = letter.size() > 1 ? with_plain_signs(letter) : std::string(letter);
    if (plain.find_first_not_of(spaces) != std::string::npos) break;
    text.remove_prefix(letter.size());
  }
  return text;
}

bool starts_with_quote(std::string_view text) {
  return with_plain_signs(first_letter(text)) == "\"";
}

/// Reads a tag's value from after its first quote, and takes it and the bracket off `text`.
/// Programs often forget to escape a quote, so only one that the bracket follows ends the value.
std::optional<std::string> take_value(std::string_view& text) {
  std::string value;
  for (std::string_view rest = text; !rest.empty() && value.size() <= PgnReader::max_tag_bytes;) {
    if (rest.starts_with("\\\\") || (rest.starts_with("\\\"") && trimmed(rest.substr(2)) != "]")) {
      value += rest[1];
      rest.remove_prefix(2);
      continue;
    }
    const std::string_view letter = first_letter(rest);
    const bool is_quote = starts_with_quote(rest);
    rest.remove_prefix(letter.size());
    if (is_quote && unspaced(rest).starts_with(']')) {
      text = unspaced(rest).substr(1);
      return value;
    }
    value += letter;
  }
  return std::nullopt;
}

std::optional<std::string_view> result_called(std::string_view word) {
  if (word.ends_with('.')) word.remove_suffix(1);
  if (word == "1-0" || word == "1:0") return "1-0";
  if (word == "0-1" || word == "0:1") return "0-1";
  if (word == "1/2-1/2" || word == "1/2" || word == "1/2:1/2" || word == "0.5-0.5")
    return "1/2-1/2";
  if (word == "*") return "*";
  return std::nullopt;
}

/// Without a move's number and dots in front. Castling may be written with zeros, which are no
/// number.
std::string_view unnumbered(std::string_view word) {
  if (!word.starts_with("0-0") && !word.starts_with("00")) {
    word.remove_prefix(std::ranges::find_if_not(word, is_digit) - word.begin());
  }
  return word.substr(std::min(word.find_first_not_of('.'), word.size()));
}

/// Signs of evaluation, the mark of a diagram, a detached "e.p.", and words on how a game ended.
bool is_remark(std::string_view word) {
  constexpr std::array<std::string_view, 12> remarks{"d",     "tn",    "ep",        "e.p",
                                                     "check", "mate",  "checkmate", "stalemate",
                                                     "white", "black", "resigns",   "drawn"};
  if (word == "--") return false;
  const std::string lower = lower_case(word.substr(0, word.find_last_not_of(".!+#") + 1));
  return word.find_first_not_of("!?+-=/#~&|^<>.") == std::string_view::npos ||
         std::ranges::count(remarks, lower) > 0;
}

bool is_tag_line(std::string_view line) {
  if (!line.starts_with('[') || !trimmed(line).ends_with("\"]")) return false;
  return line.substr(1 + length_of_name(line.substr(1))).starts_with(" \"");
}

/// `text` starts with a word. A piece of promotion may be in brackets.
std::size_t length_of_word(std::string_view text) {
  constexpr std::string_view word_ends{" \t\r\n\v\f\x1A\0{}();,[$*", 17};
  if (text.starts_with('*')) return 1;
  const std::size_t length = std::min(text.find_first_of(word_ends, 1), text.size());
  const std::string_view after = text.substr(length, 3);
  const bool promotes = after.size() == 3 && after[0] == '(' && after[2] == ')' &&
                        std::string_view("QRBN").contains(after[1]) &&
                        (text[length - 1] == '1' || text[length - 1] == '8');
  return promotes ? length + 3 : length;
}

void note_flaw(PgnGame& game, Error error, int line) {
  if (game.flaw) return;
  game.flaw = std::move(error);
  game.flaw_line = line;
  game.moves_before_flaw = game.moves.size();
}

}  // namespace

std::optional<PgnGame> PgnReader::next_game() {
  PgnGame game;
  nesting_ = 0;
  lone_piece_.clear();
  while (game.result.empty() && has_more()) {
    if (game.tags.empty() && game.moves.empty() && !game.flaw) game.line = text_.line();
    if (starts_next_game(game)) break;
    if (starts_tag()) {
      read_tag(game);
    } else {
      read_token(game);
    }
    // A result by itself has only been said twice.
    if (game.tags.empty() && game.moves.empty()) game.result.clear();
    is_line_start_ = false;
  }
  if (nesting_ > 0) note_flaw(game, Error{"pgn_open_variation"}, variation_line_);
  if (game.tags.empty() && game.moves.empty() && game.result.empty() && !game.flaw)
    return std::nullopt;
  return game;
}

/// Skips to the next sign that is not a space.
bool PgnReader::has_more() {
  while ((rest_ = unspaced(rest_)).empty()) {
    is_line_start_ = text_.has_ended_line();
    rest_ = text_.next_piece();
    if (rest_.empty()) return false;
  }
  return true;
}

bool PgnReader::starts_tag() const {
  if (!rest_.starts_with('[')) return false;
  const std::string_view name = unspaced(rest_.substr(1));
  return name.empty() || (is_letter(name.front()) && (nesting_ == 0 || is_line_start_));
}

/// Where a game has no result, the next shows by its tags or by a line that starts with move 1.
bool PgnReader::starts_next_game(const PgnGame& game) const {
  if (starts_tag()) {
    const std::string_view text = unspaced(rest_.substr(1));
    const std::string name = lower_case(text.substr(0, length_of_name(text)));
    const auto is_same = [&](const Setting& tag) { return lower_case(tag.key) == name; };
    const bool is_said_once = name == "event" || name == "white" || name == "fen";
    return !game.moves.empty() || (is_said_once && std::ranges::any_of(game.tags, is_same));
  }
  if (game.moves.empty() || nesting_ > 0 || !is_line_start_ || !rest_.starts_with("1."))
    return false;
  return !with_plain_signs(first_letter(unspaced(rest_.substr(2)))).starts_with('.');
}

/// The standard lets a line end between the parts of a tag.
void PgnReader::read_tag(PgnGame& game) {
  const int line = text_.line();
  rest_.remove_prefix(1);
  has_more();
  const std::string name(rest_.substr(0, length_of_name(rest_)));
  rest_.remove_prefix(name.size());
  std::optional<std::string> value;
  if (has_more() && starts_with_quote(rest_)) {
    rest_.remove_prefix(first_letter(rest_).size());
    value = take_value(rest_);
    if (const std::string_view last = trimmed(rest_);
        !value && last.ends_with('"') && last.size() <= max_tag_bytes) {
      value = last.substr(0, last.size() - 1);
      rest_ = {};
      if (has_more() && rest_.starts_with(']')) rest_.remove_prefix(1);
    }
  }
  if (!value || name.empty()) {
    note_flaw(
        game,
        fail("pgn_tag", {{"name", name}, {"bytes", static_cast<long long>(max_tag_bytes)}}).error(),
        line);
    if (text_.line() == line) rest_ = {};
  } else if (game.tags.size() == max_tags) {
    note_flaw(game,
              fail("pgn_too_many_tags", {{"limit", static_cast<long long>(max_tags)}}).error(),
              line);
  } else {
    game.tags.push_back({name, std::string(trimmed(*value))});
  }
}

/// A comment that was never closed ends where the next game plainly starts.
void PgnReader::skip_comment(PgnGame& game) {
  const int line = text_.line();
  while (!rest_.contains('}')) {
    const bool starts_line = text_.has_ended_line();
    const bool follows_gap = trimmed(rest_).empty();
    rest_ = text_.next_piece();
    const bool starts_game =
        starts_line && is_tag_line(rest_) && (follows_gap || rest_.starts_with("[Event "));
    if (rest_.empty() || starts_game) return note_flaw(game, Error{"pgn_open_comment"}, line);
  }
  rest_.remove_prefix(rest_.find('}') + 1);
}

void PgnReader::read_token(PgnGame& game) {
  const char sign = rest_.front();
  if (sign == '{') return skip_comment(game);
  if (sign == ';' || (sign == '%' && is_line_start_)) {
    while (!text_.has_ended_line() && !text_.next_piece().empty()) {
    }
    rest_ = {};
    return;
  }
  if (sign == '(' && nesting_++ == 0) variation_line_ = text_.line();
  if (nesting_ > max_nesting)
    note_flaw(game, fail("pgn_too_deep", {{"limit", max_nesting}}).error(), text_.line());
  if (sign == ')' && nesting_-- == 0) {
    nesting_ = 0;
    note_flaw(game, Error{"pgn_stray_bracket"}, text_.line());
  }
  // The standard keeps angle brackets for later use, and has readers pass over them.
  const std::size_t reserved_end =
      sign == '<' ? rest_.substr(0, max_tag_bytes).find('>') : std::string_view::npos;
  if (sign == '(' || sign == ')' || sign == ',' || reserved_end != std::string_view::npos) {
    return rest_.remove_prefix(reserved_end == std::string_view::npos ? 1 : reserved_end + 1);
  }

  const bool has_symbol = static_cast<unsigned char>(sign) >= 0x80;
  const std::string plain = take_word();
  if (nesting_ > 0) return;
  for (const std::string_view part : split(plain, spaces)) {
    // A letter N after a move marks a novelty, unless what follows could be its square.
    const bool is_novelty =
        plain == "N" && !has_symbol && unspaced(rest_).substr(0, 1).find_first_of("abcdefghx") != 0;
    if (!is_novelty) read_word(game, part);
  }
}

/// In plain signs. A result or a castling may have spaces round its dashes.
std::string PgnReader::take_word() {
  const auto take = [](std::string_view& text) {
    const std::string_view word = text.substr(0, text.empty() ? 0 : length_of_word(text));
    text.remove_prefix(word.size());
    return with_plain_signs(word);
  };
  std::string word = take(rest_);
  while (word.size() <= std::string_view("O-O").size()) {
    std::string_view ahead = unspaced(rest_);
    if (ahead.empty() || with_plain_signs(first_letter(ahead)) != "-" || take(ahead) != "-") break;
    ahead = unspaced(ahead);
    const std::string joined = word + '-' + take(ahead);
    if (!result_called(joined) && joined.find_first_not_of("O0-+#") != std::string::npos) break;
    word = joined;
    rest_ = ahead;
  }
  return word;
}

void PgnReader::read_word(PgnGame& game, std::string_view word) {
  if (word.starts_with('$'))
    word.remove_prefix(std::ranges::find_if_not(word.substr(1), is_digit) - word.begin());
  // A result may follow a mate with no space.
  const std::size_t mate = word.find('#');
  const std::size_t move_length = mate == std::string_view::npos ? 0 : mate + 1;
  if (const auto result = result_called(word.substr(move_length))) {
    game.result = *result;
    word = word.substr(0, move_length);
  }
  word = unnumbered(word);
  if (word.size() == 1 && std::string_view("KQRBNP").contains(word.front()) &&
      lone_piece_.empty()) {
    lone_piece_ = word;
    return;
  }
  if (is_remark(word)) return;
  if (game.moves.size() == max_plies) {
    return note_flaw(game,
                     fail("pgn_too_long", {{"limit", static_cast<long long>(max_plies)}}).error(),
                     text_.line());
  }
  game.moves.push_back(
      {std::exchange(lone_piece_, {}) + shortened(word, max_word_bytes), text_.line()});
}

}  // namespace ply::chess
