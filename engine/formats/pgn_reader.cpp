#include "engine/formats/pgn_reader.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/file_tree.hpp"
#include "engine/formats/pgn_comments.hpp"
#include "engine/formats/pgn_tags.hpp"
#include "engine/formats/typography.hpp"

namespace ply {
namespace {

/// No real move is nearly this long.
constexpr std::size_t max_pgn_move_bytes = 64;
constexpr std::size_t max_pgn_repairs = 10;
constexpr std::size_t usual_pgn_plies = 128;

/// These names start a tag even if its value has no quotes and it follows moves.
constexpr std::array<std::string_view, 8> leading_pgn_tags{"Event", "Site",  "Date", "Round",
                                                           "White", "Black", "FEN",  "Result"};

bool is_pgn_glyph(std::string_view word) {
  if (word.starts_with('$')) return word.size() > 1;
  if (!word.empty() && is_ascii_letter(word.front())) return false;
  return word != "--" && word.find_first_not_of("!?+-=/#~&^<>.:_") == std::string_view::npos;
}

/// Reads one game.
class PgnGameParser {
 public:
  PgnGameParser(PgnScanner& scanner, const PgnVocabulary& vocabulary)
      : scanner_(scanner), vocabulary_(vocabulary) {}

  std::optional<PgnGame> parse() {
    while (game_.result.empty() && scanner_.find_token()) {
      if (has_moves_ && scanner_.follows_block_edge()) break;
      if (!has_begun()) game_.line = scanner_.line();
      const std::string_view text = scanner_.ahead();
      if (starts_tag(text)) {
        if (has_moves_ || !read_tag(text)) break;
      } else if (starts_untagged_game(text)) {
        break;
      } else if (!read_prose(text)) {
        read_token(text);
      }
    }
    if (!open_.empty()) report_open_variation();
    if (game_.result.empty()) unwrap_closing_remarks();
    if (game_.result.empty()) resolve_ambiguous_result();
    game_.ends_with_number = game_.result.empty() && number_ > 0;
    read_closing_comments();
    if (!has_begun() && game_.lines.front().notes.empty()) return std::nullopt;
    return std::move(game_);
  }

 private:
  struct OpenVariation {
    std::size_t index;  ///< An index in `PgnGame::lines`.
    char closing;
    int line;
  };

  bool has_begun() const { return !game_.tags.empty() || has_moves_ || game_.error; }

  PgnLine& current_line() { return game_.lines[open_.empty() ? 0 : open_.back().index]; }

  std::vector<PgnNote>& latest_notes() {
    PgnLine& line = current_line();
    return line.moves.empty() ? line.notes : line.moves.back().notes;
  }

  void set_error(Error error, int line) {
    if (!game_.error) game_.error = {std::move(error), line};
  }

  void report_open_variation() {
    if (game_.error) return;
    const std::vector<PgnNote>& notes = latest_notes();
    const auto is_result = [&](const PgnNote& note) {
      return unambiguous_pgn_result(note.text, vocabulary_).has_value();
    };
    game_.ends_inside_note = !scanner_.find_token() && std::ranges::none_of(notes, is_result);
    set_error(Error{"pgn_open_variation"}, open_.front().line);
  }

  /// True if the file ends inside the comment ahead, which has `length` bytes, and the comment's
  /// last word is not a result.
  bool is_cut_comment(std::size_t length) {
    const std::string_view text = scanner_.ahead(length + 1);
    if (text.size() != length) return false;
    const std::string_view words = trimmed(without_padding(text));
    const std::string_view last = words.substr(words.find_last_of(whitespace) + 1);
    // "0:1" is more likely the start of a clock's time.
    return last.contains(':') || !unambiguous_pgn_result(last, vocabulary_);
  }

  void set_limit_error(std::string_view code, std::size_t limit) {
    if (game_.error) return;
    set_error(fail(code, {{"limit", static_cast<long long>(limit)}}).error(), scanner_.line());
  }

  void add_repair(std::string_view code, std::initializer_list<DetailArgument> details = {}) {
    if (game_.repairs.size() < max_pgn_repairs)
      game_.repairs.push_back({fail(code, details).error(), scanner_.line()});
  }

  /// Counts a note or a move of a variation against the limits. Returns false if it must be
  /// dropped, because a limit is passed or the game already has an error.
  bool try_count_note(std::string_view text) {
    if (game_.error) return false;
    note_bytes_ += text.size();
    // Each command of a comment becomes a note of its own.
    note_count_ += std::max<std::size_t>(std::ranges::count(text, '['), 1);
    if (note_count_ <= max_file_notes && note_bytes_ <= max_pgn_note_bytes) return true;
    set_error(fail("pgn_too_many_notes",
                   {{"limit", static_cast<long long>(max_file_notes)},
                    {"megabytes", static_cast<long long>(max_pgn_note_bytes >> 20U)}})
                  .error(),
              scanner_.line());
    return false;
  }

  void add_note(PgnNote::Kind kind, std::string_view text) {
    if (try_count_note(text)) latest_notes().push_back({kind, std::string(text), scanner_.line()});
  }

  bool starts_tag(std::string_view text) const {
    if (!text.starts_with('[')) return false;
    if (opens_pgn_tag(text)) return open_.empty() || scanner_.is_line_start();
    const auto name = unquoted_pgn_tag_name(text);
    if (!name) return false;
    if (!has_moves_) return open_.empty();
    // A book's variation may open with "[White could", so a tag or a first move must follow.
    if (!scanner_.is_line_start() || std::ranges::count(leading_pgn_tags, *name) == 0) return false;
    const std::string_view next = without_leading_space(text.substr(pgn_line_at(text).size()));
    return (name != "White" && name != "Black") || next.starts_with('[') ||
           starts_at_move_one(next, vocabulary_);
  }

  /// If a game has no result, a line that starts with move 1 may be the only sign of the next game.
  bool starts_untagged_game(std::string_view text) const {
    const bool may_start = open_.empty() ? scanner_.is_line_start() : scanner_.follows_blank_line();
    return has_moves_ && may_start && starts_at_move_one(text, vocabulary_);
  }

  /// If a game has neither moves nor a result, a repeated tag is the only sign of the next game.
  bool is_tag_of_next_game(const Setting& earlier, const PgnTagText& tag) const {
    const std::string name = lower_case(tag.name);
    const bool follows_blank = scanner_.follows_blank_line();
    if (earlier.value == tag.value) return name == "event" && follows_blank;
    return (name == "event" || name == "white" || name == "fen") &&
           (follows_blank || &earlier == &game_.tags.front());
  }

  /// Returns false if the tag belongs to the next game.
  bool read_tag(std::string_view text) {
    PgnTagText tag = parse_pgn_tag(text);
    const auto found = tag_indices_.find(lower_case(tag.name));
    const bool is_repeated = found != tag_indices_.end();
    const Setting* earlier = is_repeated ? &game_.tags[found->second] : nullptr;
    if (is_repeated ? is_tag_of_next_game(*earlier, tag) : game_.error && tag.name == "Event")
      return false;
    if (!tag.value) {
      const auto bytes = static_cast<long long>(max_pgn_tag_bytes);
      set_error(fail("pgn_tag", {{"name", tag.name}, {"bytes", bytes}}).error(), scanner_.line());
    } else if (game_.tags.size() == PgnReader::max_tags) {
      set_limit_error("pgn_too_many_tags", PgnReader::max_tags);
    } else if (!is_repeated || earlier->value != tag.value) {
      if (tag.is_repaired)
        add_repair("pgn_tag_repaired", {{"name", tag.name}, {"value", *tag.value}});
      tag_indices_.emplace(lower_case(tag.name), game_.tags.size());
      game_.tags.push_back({std::move(tag.name), std::move(*tag.value)});
    }
    scanner_.take(tag.length);
    return true;
  }

  bool read_prose(std::string_view text) {
    const bool may_start = std::exchange(may_be_prose_, false) || scanner_.is_line_start();
    if (!may_start || !open_.empty() || text.starts_with('%') || text.starts_with('{'))
      return false;
    if (has_moves_ && number_ > 0) return false;
    // In "Black resigns in view of mate", the leading words that the game knows are remarks.
    if (has_moves_ && vocabulary_.is_remark != nullptr &&
        vocabulary_.is_remark(pgn_word_at(text.substr(0, max_pgn_move_bytes))))
      return false;
    const std::size_t length =
        length_of_prose(text, vocabulary_, {!game_.tags.empty(), has_moves_});
    if (length == 0) return false;
    add_note(PgnNote::Kind::prose, trimmed(text.substr(0, length)));
    scanner_.take(length);
    may_be_prose_ = true;
    return true;
  }

  void read_token(std::string_view text) {
    const char symbol = text.front();
    if (scanner_.is_line_start()) is_table_row_ = starts_table_row(text);
    if (symbol == '{') return read_comment();
    if (symbol == ';' && is_table_row_) return scanner_.take(1);
    if (symbol == ';' && !open_.empty() && open_.back().closing == ']') {
      // In a book's square brackets, a semicolon separates one variation from the next.
      open_.pop_back();
      return open_variation(']');
    }
    if (symbol == ';' || (symbol == '%' && scanner_.is_line_start()))
      return read_rest_of_line(symbol);
    if (symbol == '(' || symbol == '[') return open_variation(symbol == '(' ? ')' : ']');
    if (symbol == ')' || symbol == ']' || symbol == '}') return close_variation(symbol);

    const PgnWord word = plain_pgn_word(text, vocabulary_);
    if (word.text == std::string_view(" ")) {
      add_note(PgnNote::Kind::glyph, text.substr(0, word.length));
    } else {
      read_word(word.text);
    }
    game_.ends_with_move = word.length == text.size() && has_moves_ && latest_notes().empty();
    // People also number their moves "1)".
    const bool has_bracket = open_.empty() && number_ > 0 && is_digit(word.text.back()) &&
                             text.substr(word.length).starts_with(')');
    scanner_.take(word.length + (has_bracket ? 1 : 0));
  }

  /// A spreadsheet writes "1;e4;e5", where the semicolons start no comment.
  static bool starts_table_row(std::string_view text) {
    const std::string_view word = pgn_word_at(text);
    const auto [number, rest] = split_move_number(word);
    return number > 0 && rest.empty() && text.substr(word.size()).starts_with(';');
  }

  void read_comment() {
    const auto [length, is_closed, is_suspect] = find_comment_end(scanner_, vocabulary_);
    if (is_closed) {
      if (is_suspect) add_repair("pgn_doubtful_comment");
      add_note(PgnNote::Kind::comment, scanner_.ahead(length).substr(1, length - 2));
    } else {
      if (!game_.error) game_.ends_inside_note = game_.result.empty() && is_cut_comment(length);
      if (length >= max_pgn_note_bytes) try_count_note(scanner_.ahead(length + 1));
      set_error(Error{"pgn_open_comment"}, scanner_.line());
      // The tags that follow are the next game's, even if this one has no move.
      has_moves_ = true;
    }
    scanner_.take(length);
  }

  /// A semicolon starts a comment, and a per cent sign a line for other programs.
  void read_rest_of_line(char symbol) {
    std::string comment;
    for (bool continues = true; continues;) {
      const std::string_view part = pgn_line_at(scanner_.ahead());
      continues = part.size() == PgnScanner::default_lookahead;
      if (comment.size() <= max_pgn_note_bytes + 1) comment += part;
      scanner_.take(part.size());
    }
    if (symbol != ';') return;
    const std::string_view inside = std::string_view(comment).substr(1);
    add_note(PgnNote::Kind::comment, inside);
    // Some books put a semicolon after each pair of moves.
    const std::string_view words = without_leading_space(inside);
    if (has_moves_ && !words.empty() && split_move_number(pgn_word_at(words)).number > 1 &&
        pgn_word_at(words).contains('.')) {
      add_repair("text_left_out", {{"text", words}});
    }
  }

  void open_variation(char closing) {
    if (open_.size() == PgnReader::max_nesting) {
      set_limit_error("pgn_too_deep", PgnReader::max_nesting);
    } else {
      const std::size_t index = try_count_note("") ? game_.lines.size() : 0;
      if (index > 0) {
        latest_notes().push_back({PgnNote::Kind::variation, "", scanner_.line(), index});
        game_.lines.emplace_back();
      }
      open_.push_back({index, closing, scanner_.line()});
    }
    number_ = 0;
    scanner_.take(1);
  }

  void close_variation(char symbol) {
    if (open_.empty()) set_error(Error{"pgn_stray_bracket"}, scanner_.line());
    if (!open_.empty() && open_.back().closing == symbol) open_.pop_back();
    number_ = 0;
    scanner_.take(1);
  }

  void read_word(std::string_view word) {
    if (read_result(word)) return;
    const auto [number, rest] = split_move_number(word);
    if (number > 0) number_ = number;
    if (rest.empty() || (number > 0 && read_result(rest))) return;
    if (is_pgn_glyph(rest)) return add_note(PgnNote::Kind::glyph, rest);
    // One letter after a move number starts a move, though elsewhere it may mark a diagram.
    const bool starts_move = number_ > 0 && rest.size() == 1;
    if (!starts_move && vocabulary_.is_remark != nullptr && vocabulary_.is_remark(rest)) {
      number_ = 0;
      may_be_prose_ = true;
      return add_note(PgnNote::Kind::remark, rest);
    }
    // A result may follow the symbol # with no space.
    const std::size_t mate = rest.find('#');
    const std::string_view after_mate = mate == std::string_view::npos ? "" : rest.substr(mate + 1);
    const bool has_result = unambiguous_pgn_result(after_mate, vocabulary_).has_value();
    add_move(has_result ? rest.substr(0, mate + 1) : rest);
    if (has_result) read_result(after_mate);
  }

  bool read_result(std::string_view word) {
    auto result = unambiguous_pgn_result(word, vocabulary_);
    // Before the first move from the usual start there is no position to evaluate, so +/- is a
    // result.
    const bool is_unplayed = !has_moves_ && number_ == 0 && !game_.tags.empty() && open_.empty();
    if (!result && is_unplayed && is_pgn_glyph(word) && game_.tag("fen").empty()) {
      result = standard_result(word);
    }
    if (!result) return false;
    if (!open_.empty()) {
      add_note(PgnNote::Kind::remark, *result);
    } else if (has_begun()) {
      // A result with no tags or moves before it only repeats the previous game's, and is ignored.
      game_.result = *result;
    }
    return true;
  }

  void add_move(std::string_view word) {
    const int number = std::exchange(number_, 0);
    has_moves_ = has_moves_ || open_.empty();
    if (open_.empty() && game_.moves().size() == PgnReader::max_plies)
      set_limit_error("pgn_too_long", PgnReader::max_plies);
    if (game_.error || (!open_.empty() && !try_count_note(""))) return;
    const std::size_t length = word.find_last_not_of("!?") + 1;
    if (open_.empty() && game_.moves().empty()) current_line().moves.reserve(usual_pgn_plies);
    current_line().moves.push_back(
        {shortened(word.substr(0, length), max_pgn_move_bytes), scanner_.line(), number});
    if (length < word.size()) add_note(PgnNote::Kind::glyph, word.substr(length));
  }

  /// A game may end in "(1-0)" or "(Black resigns)", which is no variation.
  void unwrap_closing_remarks() {
    if (game_.error || !has_moves_ || latest_notes().empty()) return;
    std::vector<PgnNote>& notes = latest_notes();
    const auto is_remark = [](const PgnNote& note) { return note.kind == PgnNote::Kind::remark; };
    const PgnLine& last = game_.lines.back();
    if (notes.back().kind != PgnNote::Kind::variation ||
        notes.back().variation + 1 != game_.lines.size() || !last.moves.empty() ||
        !std::ranges::all_of(last.notes, is_remark)) {
      return;
    }
    notes.pop_back();
    for (const PgnNote& note : last.notes) {
      if (!read_result(note.text)) notes.push_back(note);
    }
    game_.lines.pop_back();
  }

  /// A final +/- or 0-0 could be a glyph or a move. It is the result if the Result tag agrees, or
  /// if 0-0 is the game's only move.
  void resolve_ambiguous_result() {
    if (game_.error) return;
    const auto stated = standard_result(game_.tag("result"));
    std::vector<PgnNote>& notes = latest_notes();
    const auto glyph = std::ranges::find_if(notes, [&](const PgnNote& note) {
      return stated && note.kind == PgnNote::Kind::glyph && standard_result(note.text) == stated;
    });
    if (glyph != notes.end()) {
      notes.erase(glyph);
      game_.result = *stated;
      return;
    }
    std::vector<PgnMove>& moves = game_.lines.front().moves;
    if (moves.empty() || moves.back().text != "0-0" || moves.back().number > 0) return;
    const bool is_alone = moves.size() == 1 && !game_.tags.empty() && game_.tag("fen").empty();
    if (stated != "0-0" && !is_alone) return;
    const std::vector<PgnNote> later = std::move(moves.back().notes);
    moves.pop_back();
    latest_notes().insert(latest_notes().end(), later.begin(), later.end());
    game_.result = "0-0";
  }

  /// Comments after the result belong to this game, until a blank line.
  void read_closing_comments() {
    while (!game_.result.empty() && scanner_.find_token() && !scanner_.follows_blank_line() &&
           scanner_.ahead().starts_with('{')) {
      read_comment();
    }
  }

  PgnScanner& scanner_;
  const PgnVocabulary& vocabulary_;
  PgnGame game_;
  /// The index of the first tag with each lower-case name.
  std::map<std::string, std::size_t> tag_indices_;
  std::vector<OpenVariation> open_;
  int number_ = 0;  ///< A move number whose move has not been read yet, or 0.
  /// True once the main line has a move, even one that was dropped after an error.
  bool has_moves_ = false;
  bool is_table_row_ = false;
  /// True where prose may start in the middle of a line: after a game, a remark or other prose.
  bool may_be_prose_ = true;
  std::size_t note_count_ = 0;
  std::size_t note_bytes_ = 0;
};

}  // namespace

std::optional<PgnGame> PgnReader::next_game() {
  return PgnGameParser(scanner_, vocabulary_).parse();
}

}  // namespace ply
