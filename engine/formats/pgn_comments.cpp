#include "engine/formats/pgn_comments.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/pgn_tags.hpp"

namespace ply {
namespace {

/// This many bytes of a line are enough to see whether it starts a game.
constexpr std::size_t game_start_bytes = 400;

/// Tracks the braces and the starts of games that follow a comment's opening brace.
class CommentSearch {
 public:
  explicit CommentSearch(const PgnVocabulary& vocabulary) : vocabulary_(vocabulary) {}

  void on_open_brace() {
    is_nested_ = true;
    is_too_deep_ = ++depth_ > 2 || is_too_deep_;
  }

  /// Returns true if this brace matches the comment's opening brace.
  bool on_close_brace(std::size_t offset) {
    first_closing_ = std::min(first_closing_, offset);
    return --depth_ == 0;
  }

  /// `text` follows the line end at `offset`.
  void on_line_start(std::size_t offset, std::string_view text) {
    const std::string_view line = trimmed(text.substr(0, text.find('\n')));
    const bool is_tag = opens_pgn_tag(line);
    const bool starts_tags = is_tag && !follows_tag_;
    if (starts_tags || (follows_blank_ && !follows_tag_ && starts_at_move_one(line, vocabulary_))) {
      first_game_ = std::min(first_game_, offset);
      ++games_;
      tagged_games_ += starts_tags ? 1 : 0;
    }
    follows_blank_ = line.empty();
    if (!line.empty()) follows_tag_ = is_tag;
  }

  /// Braces inside a comment are matched one level deep and over one quoted game, so that no byte
  /// of a file is searched more than a few times.
  bool should_give_up() const {
    if (!is_nested_ || std::min(first_closing_, first_game_) == not_found) return false;
    return is_too_deep_ || games_ > 1 || (games_ > 0 && closes_before_game());
  }

  bool holds_several_games() const { return tagged_games_ > 1; }

  /// The extent of the comment when no matching brace was found within `searched` bytes.
  PgnCommentExtent unbalanced(std::size_t searched) const {
    if (closes_before_game()) return {first_closing_ + 1, true, true};
    return {std::min(first_game_, searched), false};
  }

 private:
  static constexpr std::size_t not_found = std::string_view::npos;

  bool closes_before_game() const { return first_closing_ < first_game_; }

  const PgnVocabulary& vocabulary_;
  int depth_ = 1;
  int games_ = 0;
  int tagged_games_ = 0;
  bool is_nested_ = false;
  bool is_too_deep_ = false;
  bool follows_blank_ = false;
  bool follows_tag_ = false;
  std::size_t first_closing_ = not_found;
  std::size_t first_game_ = not_found;
};

}  // namespace

PgnCommentExtent find_comment_end(PgnScanner& scanner, const PgnVocabulary& vocabulary) {
  CommentSearch search(vocabulary);
  std::string_view text = scanner.ahead();
  std::size_t offset = 1;
  for (; offset < max_pgn_note_bytes && !search.should_give_up(); ++offset) {
    if (offset % PgnScanner::default_lookahead == PgnScanner::default_lookahead - game_start_bytes)
      text = scanner.ahead(text.size() + PgnScanner::default_lookahead);
    if (offset == text.size()) break;
    if (text[offset] == '{') search.on_open_brace();
    if (text[offset] == '\n')
      search.on_line_start(offset, text.substr(offset + 1, game_start_bytes - 1));
    if (text[offset] == '}' && search.on_close_brace(offset))
      return {offset + 1, true, search.holds_several_games()};
  }
  return search.unbalanced(offset);
}

}  // namespace ply
