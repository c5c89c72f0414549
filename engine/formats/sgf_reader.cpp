#include "engine/formats/sgf_reader.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/formats/pgn_tags.hpp"
#include "engine/formats/sgf_game_info.hpp"

namespace ply {
namespace {

/// The name of the first property of the node or the game tree that starts at `place`.
std::optional<SgfScanner::Name> first_sgf_name(SgfScanner& scanner, std::size_t place) {
  if (scanner.at(place) == '(') place = scanner.after_space(place + 1);
  if (scanner.at(place) == ';') place = scanner.after_space(place + 1);
  return scanner.name_at(place);
}

bool leads_sgf_game(std::string_view name) {
  return is_sgf_root_property(name) || is_sgf_game_info(name);
}

/// Whether a game starts at the parenthesis or semicolon at `place`, outside any other game.
bool opens_sgf_game(SgfScanner& scanner, std::size_t place, const SgfGame* previous) {
  const bool is_parenthesis = scanner.at(place) == '(';
  const bool has_node = is_parenthesis && scanner.at(scanner.after_space(place + 1)) == ';';
  const bool follows_damage = previous != nullptr && previous->flaw;
  if (has_node && !follows_damage) return true;

  const auto name = first_sgf_name(scanner, place);
  if (!name) return false;
  if (!is_parenthesis) return !follows_damage && (name->capitals == "GM" || name->capitals == "FF");
  if (!has_node) return is_sgf_root_property(name->capitals);
  // What is left of a damaged game may hold variations, which are no games.
  if (leads_sgf_game(name->capitals)) return true;
  const auto& earlier = previous->tree.properties;
  if (earlier.empty()) return place > 0 && scanner.at(place - 1) == '\n';
  return name->capitals == earlier.front().name;
}

/// Parses the game at the scanner's start, with a list of open variations in place of recursion.
class SgfGameParser {
 public:
  SgfGameParser(SgfScanner& scanner, SgfGame& game)
      : scanner_(scanner), game_(game), tree_(game.tree) {}

  struct End {
    std::size_t place;
    bool is_next_game;  ///< Otherwise the next game is still to be looked for.
  };

  End parse() {
    if (scanner_.at(0) != '(') {
      stop(fail("sgf_syntax"), 0);
      return {1, false};
    }
    do {
      place_ = scanner_.after_space(place_);
      if (is_too_large()) {
        stop(too_large(), place_);
      } else if (!scanner_.has(place_)) {
        stop(fail("cut_off"), last_place_);
      } else {
        last_place_ = place_;
        parse_token();
      }
    } while (!game_.flaw && !branches_.empty());
    return {place_, has_found_game_};
  }

 private:
  using Index = SgfNode::Index;

  static std::unexpected<Error> too_large() {
    return fail("sgf_too_large",
                {{"megabytes", static_cast<long long>(SgfReader::max_game_bytes >> 20U)},
                 {"millions", static_cast<long long>(SgfReader::max_game_parts / 1'000'000)}});
  }

  bool is_too_large() const {
    return place_ > SgfReader::max_game_bytes ||
           std::max({tree_.nodes.size(), tree_.properties.size(), branches_.size()}) >
               SgfReader::max_game_parts;
  }

  void stop(std::unexpected<Error> flaw, std::size_t place) {
    game_.flaw = FileProblem{std::move(flaw.error()), scanner_.line_at(place)};
  }

  void parse_token() {
    const char mark = scanner_.at(place_);
    if (mark == '(') {
      branches_.push_back(parent_);
      branch_place_ = place_;
      nodes_in_branch_ = 0;
      is_in_node_ = false;
    } else if (mark == ')') {
      parent_ = branches_.back();
      branches_.pop_back();
      branch_place_ = 0;
      is_in_node_ = false;
    } else if (mark == ';') {
      add_node();
    } else if (static_cast<unsigned char>(mark) > ' ') {
      return parse_property();
    }
    ++place_;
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
    auto name = scanner_.name_at(place_);
    if (!name) return stop(fail(is_last_word() ? "cut_off" : "sgf_syntax"), place_);
    if (!is_in_node_) add_node();
    if (belongs_to_next_game(name->capitals)) return leave_branch_to_next_game();

    const int line = scanner_.line_at(place_);
    for (place_ = name->bracket; scanner_.at(place_) == '[' && !is_too_large();) {
      const auto end = scanner_.value_end(place_, SgfReader::max_game_bytes);
      if (!end) {
        stop(scanner_.has(SgfReader::max_game_bytes) ? too_large() : fail("cut_off"), place_);
        place_ = SgfReader::max_game_bytes;
        return;
      }
      if (const auto next = game_in_value(*end)) {
        stop(fail("sgf_unclosed"), place_);
        place_ = *next;
        return;
      }
      tree_.properties.push_back(
          {name->capitals, std::string(scanner_.between(place_ + 1, *end)), line});
      ++tree_.nodes.back().property_count;
      place_ = scanner_.after_space(*end + 1);
    }
  }

  bool is_last_word() {
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::size_t end = place_;
    while (end < place_ + 2 && is_capital(scanner_.at(end))) ++end;
    return !scanner_.has(scanner_.after_space(end));
  }

  /// Whether what looked like a variation is the next game, because a parenthesis is missing.
  bool belongs_to_next_game(std::string_view name) {
    if (branch_place_ == 0 || nodes_in_branch_ != 1 || tree_.nodes.size() == 1) return false;
    if (name == "GM" || name == "FF") return true;
    // No property of these kinds may come twice on one path, so the root's own cannot come again.
    const auto root = tree_.properties_of(tree_.nodes.front());
    constexpr std::size_t most_compared = 64;
    return scanner_.at(branch_place_ - 1) == '\n' && leads_sgf_game(name) &&
           find_sgf_property(root.first(std::min(root.size(), most_compared)), name) != nullptr;
  }

  void leave_branch_to_next_game() {
    const auto last = static_cast<Index>(tree_.nodes.size() - 1);
    tree_.properties.resize(tree_.nodes.back().first_property);
    tree_.nodes.pop_back();
    for (SgfNode& node : tree_.nodes) {
      if (node.first_child == last) node.first_child = SgfNode::none;
      if (node.next_sibling == last) node.next_sibling = SgfNode::none;
    }
    place_ = branch_place_;
    stop(fail("sgf_unclosed"), place_ - 1);
    has_found_game_ = true;
  }

  /// A value that lacks its bracket runs on to the one that closes the next game's first value.
  std::optional<std::size_t> game_in_value(std::size_t end) {
    const std::string_view value = scanner_.between(place_ + 1, end);
    const std::size_t bracket = value.rfind('[');
    if (bracket == std::string_view::npos || value.find(']', bracket) != std::string_view::npos)
      return std::nullopt;
    const std::size_t open = value.rfind('(', bracket);
    if (open == std::string_view::npos) return std::nullopt;
    const std::size_t start = place_ + 1 + open;
    const auto name = first_sgf_name(scanner_, start);
    const bool is_game = name && name->bracket == place_ + 1 + bracket &&
                         leads_sgf_game(name->capitals) &&
                         scanner_.at(scanner_.after_space(start + 1)) == ';';
    return is_game ? std::optional(start) : std::nullopt;
  }

  SgfScanner& scanner_;
  SgfGame& game_;
  SgfTree& tree_;
  std::size_t place_ = 0;
  std::size_t last_place_ = 0;        ///< Of the last token.
  std::vector<Index> branches_;       ///< The node from which each open parenthesis branches off.
  std::vector<Index> last_children_;  ///< By node.
  Index parent_ = 0;                  ///< Of the next node.
  std::size_t branch_place_ = 0;      ///< Of the last parenthesis, if that opened a variation.
  int nodes_in_branch_ = 0;
  bool is_in_node_ = false;
  bool has_found_game_ = false;
};

}  // namespace

std::optional<SgfGame> SgfReader::next_game() {
  if (!std::exchange(has_begun_, true)) find_game(0, nullptr);
  if (!scanner_.has(0)) return std::nullopt;
  SgfGame game{.line = scanner_.line_at(0)};
  const auto [place, is_next_game] = SgfGameParser(scanner_, game).parse();
  if (is_next_game) {
    scanner_.start_at(place);
  } else {
    find_game(place, &game);
  }
  return game;
}

void SgfReader::find_game(std::size_t place, SgfGame* previous) {
  for (; scanner_.has(place); ++place) {
    if (place > TextStream::max_piece_bytes) scanner_.start_at(std::exchange(place, 0));
    const char mark = scanner_.at(place);
    if (mark != '(' && mark != ';') continue;
    if (opens_sgf_game(scanner_, place, previous)) break;
    if (previous != nullptr && !previous->flaw && mark == ';' && first_sgf_name(scanner_, place)) {
      previous->flaw = FileProblem{{"sgf_syntax"}, scanner_.line_at(place)};
    }
  }
  scanner_.start_at(place);
}

bool is_sgf(std::string_view head) {
  constexpr std::size_t tag_start_bytes = 40;
  TextStream text(head);
  SgfScanner scanner(text);
  const std::size_t first = scanner.after_space(0);
  bool follows_tag = false;
  for (std::size_t place = first; scanner.has(place); ++place) {
    const char mark = scanner.at(place);
    if (mark == '[' && !follows_tag) {
      std::size_t end = place;
      while (end < place + tag_start_bytes && scanner.has(end)) ++end;
      follows_tag = opens_pgn_tag(scanner.between(place, end));
    }
    if (mark != '(' || !opens_sgf_game(scanner, place, nullptr)) continue;
    // A name or a comment of PGN may quote SGF.
    if (follows_tag && scanner.at(place - 1) != '\n') continue;
    // After other text, "(;" may be a wink or a variation that opens with a comment.
    const std::size_t inside = scanner.after_space(place + 1);
    if (place == first || first_sgf_name(scanner, place) ||
        first_sgf_name(scanner, scanner.after_space(inside + 1)))
      return true;
  }
  return false;
}

/// The bytes cannot be parsed yet: in some encodings a bracket may be half of a character.
std::string sgf_named_encoding(std::string_view raw_head) {
  constexpr std::size_t longest_name = 40;
  constexpr std::size_t none = std::string_view::npos;
  const std::string text = lower_case(raw_head);
  const std::size_t start = text.find('(');
  for (std::size_t at = text.find("ca", start); at != none; at = text.find("ca", at + 1)) {
    const std::size_t before = text.find_last_not_of(whitespace, at - 1);
    const std::size_t open = text.find_first_not_of(whitespace, at + 2);
    if (open == none || text[open] != '[' || !std::string_view("(;]").contains(text[before]))
      continue;
    const std::string_view rest = raw_head.substr(open + 1, longest_name);
    const std::string_view name = trimmed(rest.substr(0, rest.find(']')));
    const bool is_name = rest.contains(']') && std::ranges::all_of(name, [](char sign) {
                           return sign >= ' ' && sign <= 'z' && sign != '\\';
                         });
    if (is_name) return is_sgf(raw_head.substr(0, open + 1)) ? std::string(name) : "";
  }
  return "";
}

}  // namespace ply
