#include "engine/formats/sgf_reader.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/formats/pgn_tags.hpp"
#include "engine/formats/sgf_game_info.hpp"

namespace ply {
namespace {

/// The name of the first property of the node or the game tree that starts at `offset`.
std::optional<SgfScanner::Name> first_sgf_name(SgfScanner& scanner, std::size_t offset) {
  if (scanner.at(offset) == '(') offset = scanner.after_space(offset + 1);
  if (scanner.at(offset) == ';') offset = scanner.after_space(offset + 1);
  return scanner.name_at(offset);
}

bool is_root_or_game_info(std::string_view name) {
  return is_sgf_root_property(name) || is_sgf_game_info(name);
}

/// True if a game starts at the parenthesis or semicolon at `offset`, outside any other game.
bool opens_sgf_game(SgfScanner& scanner, std::size_t offset, const SgfGame* previous) {
  const bool is_parenthesis = scanner.at(offset) == '(';
  const bool has_node = is_parenthesis && scanner.at(scanner.after_space(offset + 1)) == ';';
  const bool follows_damage = previous != nullptr && previous->error;
  if (has_node && !follows_damage) return true;

  const auto name = first_sgf_name(scanner, offset);
  if (!name) return false;
  if (!is_parenthesis) return !follows_damage && (name->capitals == "GM" || name->capitals == "FF");
  if (!has_node) return is_sgf_root_property(name->capitals);
  // The rest of a damaged game may hold variations, which must not be taken for games.
  if (is_root_or_game_info(name->capitals)) return true;
  const auto& earlier = previous->tree.properties;
  if (earlier.empty()) return offset > 0 && scanner.at(offset - 1) == '\n';
  return name->capitals == earlier.front().name;
}

/// Parses the game at the scanner's start, with a list of open variations in place of recursion.
class SgfGameParser {
 public:
  SgfGameParser(SgfScanner& scanner, SgfGame& game)
      : scanner_(scanner), game_(game), tree_(game.tree) {}

  struct End {
    std::size_t offset;
    /// True if the next game starts at `offset`, and false if it must be searched for.
    bool is_next_game;
  };

  End parse() {
    if (scanner_.at(0) != '(') {
      stop(fail("sgf_syntax"), 0);
      return {1, false};
    }
    do {
      offset_ = scanner_.after_space(offset_);
      if (is_too_large()) {
        stop(too_large(), offset_);
      } else if (!scanner_.has(offset_)) {
        stop(fail("cut_off"), last_token_offset_);
      } else {
        last_token_offset_ = offset_;
        parse_token();
      }
    } while (!game_.error && !branches_.empty());
    return {offset_, has_found_game_};
  }

 private:
  using Index = SgfNode::Index;

  static std::unexpected<Error> too_large() {
    return fail("sgf_too_large",
                {{"megabytes", static_cast<long long>(SgfReader::max_game_bytes >> 20U)},
                 {"millions", static_cast<long long>(SgfReader::max_game_parts / 1'000'000)}});
  }

  bool is_too_large() const {
    return offset_ > SgfReader::max_game_bytes ||
           std::max({tree_.nodes.size(), tree_.properties.size(), branches_.size()}) >
               SgfReader::max_game_parts;
  }

  void stop(std::unexpected<Error> error, std::size_t offset) {
    game_.error = FileProblem{std::move(error.error()), scanner_.line_at(offset)};
  }

  void parse_token() {
    const char symbol = scanner_.at(offset_);
    if (symbol == '(') {
      branches_.push_back(parent_);
      branch_offset_ = offset_;
      nodes_in_branch_ = 0;
      is_in_node_ = false;
    } else if (symbol == ')') {
      parent_ = branches_.back();
      branches_.pop_back();
      branch_offset_ = 0;
      is_in_node_ = false;
    } else if (symbol == ';') {
      add_node();
    } else if (static_cast<unsigned char>(symbol) > ' ') {
      return parse_property();
    }
    ++offset_;
  }

  void add_node() {
    const auto index = static_cast<Index>(tree_.nodes.size());
    if (index > 0) {
      Index& last_child = last_children_[parent_];
      Index& link = last_child == SgfNode::none ? tree_.nodes[parent_].first_child
                                                : tree_.nodes[last_child].next_sibling;
      link = last_child = index;
    }
    tree_.nodes.push_back({.first_property = static_cast<Index>(tree_.properties.size())});
    last_children_.push_back(SgfNode::none);
    parent_ = index;
    ++nodes_in_branch_;
    is_in_node_ = true;
  }

  void parse_property() {
    auto name = scanner_.name_at(offset_);
    if (!name) return stop(fail(is_truncated_name() ? "cut_off" : "sgf_syntax"), offset_);
    if (!is_in_node_) add_node();
    if (belongs_to_next_game(name->capitals)) return leave_branch_to_next_game();

    const int line = scanner_.line_at(offset_);
    for (offset_ = name->bracket; scanner_.at(offset_) == '[' && !is_too_large();) {
      const auto end = scanner_.value_end(offset_, SgfReader::max_game_bytes);
      if (!end) {
        stop(scanner_.has(SgfReader::max_game_bytes) ? too_large() : fail("cut_off"), offset_);
        offset_ = SgfReader::max_game_bytes;
        return;
      }
      if (const auto next = game_in_value(*end)) {
        stop(fail("sgf_unclosed"), offset_);
        offset_ = *next;
        return;
      }
      tree_.properties.push_back(
          {name->capitals, std::string(scanner_.between(offset_ + 1, *end)), line});
      ++tree_.nodes.back().property_count;
      offset_ = scanner_.after_space(*end + 1);
    }
  }

  bool is_truncated_name() {
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::size_t end = offset_;
    while (end < offset_ + 2 && is_capital(scanner_.at(end))) ++end;
    return !scanner_.has(scanner_.after_space(end));
  }

  /// True if what looked like a variation is the next game, because a parenthesis is missing.
  bool belongs_to_next_game(std::string_view name) {
    if (branch_offset_ == 0 || nodes_in_branch_ != 1 || tree_.nodes.size() == 1) return false;
    if (name == "GM" || name == "FF") return true;
    // A root or game-info property may occur only once on a path, so a repeat starts a new game.
    const auto root = tree_.properties_of(tree_.nodes.front());
    constexpr std::size_t max_compared = 64;
    return scanner_.at(branch_offset_ - 1) == '\n' && is_root_or_game_info(name) &&
           find_sgf_property(root.first(std::min(root.size(), max_compared)), name) != nullptr;
  }

  void leave_branch_to_next_game() {
    const auto last = static_cast<Index>(tree_.nodes.size() - 1);
    tree_.properties.resize(tree_.nodes.back().first_property);
    tree_.nodes.pop_back();
    for (SgfNode& node : tree_.nodes) {
      if (node.first_child == last) node.first_child = SgfNode::none;
      if (node.next_sibling == last) node.next_sibling = SgfNode::none;
    }
    offset_ = branch_offset_;
    stop(fail("sgf_unclosed"), offset_ - 1);
    has_found_game_ = true;
  }

  /// A value with no closing bracket runs on to the end of the next game's first value. Returns the
  /// offset of that game if this has happened.
  std::optional<std::size_t> game_in_value(std::size_t end) {
    const std::string_view value = scanner_.between(offset_ + 1, end);
    const std::size_t bracket = value.rfind('[');
    if (bracket == std::string_view::npos || value.find(']', bracket) != std::string_view::npos)
      return std::nullopt;
    const std::size_t open = value.rfind('(', bracket);
    if (open == std::string_view::npos) return std::nullopt;
    const std::size_t start = offset_ + 1 + open;
    const auto name = first_sgf_name(scanner_, start);
    const bool is_game = name && name->bracket == offset_ + 1 + bracket &&
                         is_root_or_game_info(name->capitals) &&
                         scanner_.at(scanner_.after_space(start + 1)) == ';';
    return is_game ? std::optional(start) : std::nullopt;
  }

  SgfScanner& scanner_;
  SgfGame& game_;
  SgfTree& tree_;
  std::size_t offset_ = 0;
  std::size_t last_token_offset_ = 0;
  std::vector<Index> branches_;       ///< The node from which each open parenthesis branches off.
  std::vector<Index> last_children_;  ///< The last child of each node.
  Index parent_ = 0;                  ///< The parent of the next node.
  /// The offset of the last parenthesis if that opened a variation, or else 0.
  std::size_t branch_offset_ = 0;
  int nodes_in_branch_ = 0;
  bool is_in_node_ = false;
  bool has_found_game_ = false;
};

}  // namespace

std::optional<SgfGame> SgfReader::next_game() {
  if (!std::exchange(has_begun_, true)) find_game(0, nullptr);
  if (!scanner_.has(0)) return std::nullopt;
  SgfGame game{.line = scanner_.line_at(0)};
  const auto [offset, is_next_game] = SgfGameParser(scanner_, game).parse();
  if (is_next_game) {
    scanner_.start_at(offset);
  } else {
    find_game(offset, &game);
  }
  return game;
}

void SgfReader::find_game(std::size_t offset, SgfGame* previous) {
  for (; scanner_.has(offset); ++offset) {
    if (offset > TextStream::max_piece_bytes) scanner_.start_at(std::exchange(offset, 0));
    const char symbol = scanner_.at(offset);
    if (symbol != '(' && symbol != ';') continue;
    if (opens_sgf_game(scanner_, offset, previous)) break;
    if (previous != nullptr && !previous->error && symbol == ';' &&
        first_sgf_name(scanner_, offset)) {
      previous->error = FileProblem{{"sgf_syntax"}, scanner_.line_at(offset)};
    }
  }
  scanner_.start_at(offset);
}

bool is_sgf(std::string_view head) {
  constexpr std::size_t tag_start_bytes = 40;
  TextStream text(head);
  SgfScanner scanner(text);
  const std::size_t first = scanner.after_space(0);
  bool follows_tag = false;
  for (std::size_t offset = first; scanner.has(offset); ++offset) {
    const char symbol = scanner.at(offset);
    if (symbol == '[' && !follows_tag) {
      std::size_t end = offset;
      while (end < offset + tag_start_bytes && scanner.has(end)) ++end;
      follows_tag = opens_pgn_tag(scanner.between(offset, end));
    }
    if (symbol != '(' || !opens_sgf_game(scanner, offset, nullptr)) continue;
    // A tag or a comment in PGN may quote SGF.
    if (follows_tag && scanner.at(offset - 1) != '\n') continue;
    // After other text, "(;" may be a smiley or a PGN variation that opens with a comment.
    const std::size_t inside = scanner.after_space(offset + 1);
    if (offset == first || first_sgf_name(scanner, offset) ||
        first_sgf_name(scanner, scanner.after_space(inside + 1)))
      return true;
  }
  return false;
}

/// The bytes cannot be parsed yet: in some encodings a bracket may be half of a character.
std::string sgf_named_encoding(std::string_view raw_head) {
  constexpr std::size_t max_name_length = 40;
  constexpr std::size_t none = std::string_view::npos;
  const std::string text = lower_case(raw_head);
  const std::size_t start = text.find('(');
  for (std::size_t at = text.find("ca", start); at != none; at = text.find("ca", at + 1)) {
    const std::size_t before = text.find_last_not_of(whitespace, at - 1);
    const std::size_t open = text.find_first_not_of(whitespace, at + 2);
    if (open == none || text[open] != '[' || !std::string_view("(;]").contains(text[before]))
      continue;
    const std::string_view rest = raw_head.substr(open + 1, max_name_length);
    const std::string_view name = trimmed(rest.substr(0, rest.find(']')));
    const bool is_name = rest.contains(']') && std::ranges::all_of(name, [](char symbol) {
                           return symbol >= ' ' && symbol <= 'z' && symbol != '\\';
                         });
    if (is_name) return is_sgf(raw_head.substr(0, open + 1)) ? std::string(name) : "";
  }
  return "";
}

}  // namespace ply
