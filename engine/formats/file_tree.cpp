#include "engine/formats/file_tree.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/match/entry_text.hpp"
#include "engine/match/time_control.hpp"
#include "engine/match/tree_replay.hpp"

namespace ply {
namespace {

template <class Item>
void append_all(std::vector<Item>& list, std::vector<Item> more) {
  std::ranges::move(more, std::back_inserter(list));
}

void add_words(std::string& text, std::string_view words) {
  if (!words.empty()) text.append(text.empty() || text.ends_with('(') ? "" : " ").append(words);
}

void add_move_with_notes(std::string& text, const GameNode& node) {
  add_words(text, node.intro);
  add_words(text, node.move);
  for (const int glyph : node.glyphs) add_words(text, '$' + std::to_string(glyph));
  add_words(text, node.comment);
  for (const Shape& shape : node.shapes) {
    const std::string& second = shape.to.empty() ? shape.label : shape.to;
    add_words(text, '[' + shape.from + (second.empty() ? "" : "→") + second + ']');
  }
  for (const auto& time : {node.clock_ms, node.spent_ms}) {
    if (time) add_words(text, '[' + seconds_text(*time) + " s]");
  }
  for (const Property& property : node.properties)
    add_words(text, '[' + property.name + ' ' + property.value + ']');
}

/// The text of nodes that follow one position, with their notes. Each variation is in parentheses.
std::string text_of_branch(std::span<GameNode> nodes) {
  GameTree branch;
  const int plies_before = nodes.front().ply - 1;
  for (GameNode& node : nodes) branch.nodes.emplace_back(std::move(node)).ply -= plies_before;
  std::string text;
  const auto on_move = [&](const GameNode& node, bool opens_variation) {
    if (opens_variation) add_words(text, "(");
    add_move_with_notes(text, node);
  };
  walk_in_reading_order(branch, on_move, [&] { text += ')'; });
  return text;
}

/// A file's moves must not be taken for the entries that every game has, such as "resign".
bool is_playable(Line& line, GameNode& node) {
  return !is_reserved_move(node.move) && check_node(line, node);
}

GameTree playable_part(GameTree tree, const Line& main_line, std::vector<Warning>& warnings) {
  const std::size_t main_plies = tree.main_plies();
  Line line = main_line.first(0);
  GameTree kept{{std::move(tree.nodes.front())}};
  // For each ply of the line that is being read, the index in `kept` of its node.
  std::vector<GameTree::Index> way{0};
  bool has_warned = false;
  for (GameTree::Index index = 1; index < tree.nodes.size();) {
    GameNode& node = tree.nodes[index];
    const auto ply = static_cast<std::size_t>(node.ply);
    const GameTree::Index parent = way[ply - 1];
    if (is_playable(line, node)) {
      way.resize(ply);
      way.push_back(kept.nodes.size());
      kept.nodes.push_back(std::move(node));
      ++index;
      continue;
    }
    // The reader has already said why a main line stops early.
    if (index > main_plies && !std::exchange(has_warned, true))
      warnings.push_back({"variation_as_comment", {{"move", node.move}}});
    const GameTree::Index end = tree.end_of(index);
    const GameTree::Index replaced = parent + 1 < kept.nodes.size() ? parent + 1 : parent;
    append_comment(kept.nodes[replaced].comment,
                   text_of_branch(std::span(tree.nodes).subspan(index, end - index)));
    index = end;
  }
  return kept;
}

void add_if_differs(std::vector<std::string_view>& kinds, std::string_view kind, bool differs) {
  if (differs && std::ranges::count(kinds, kind) == 0) kinds.push_back(kind);
}

bool has_at_most_clock(const Notes& notes) {
  return notes == Notes{.clock_ms = notes.clock_ms};
}

void add_notes_left_out(std::vector<std::string_view>& kinds, const FileFormat& format,
                        const AnyMatch& match) {
  if (!format.holds_variations || !has_moves(match)) {
    const GameTree tree = match.tree();
    add_if_differs(kinds, "variations", tree.nodes.size() > match.line().plies() + 1);
  }
  for (const GameNode& notes : match.noted_tree().nodes) {
    // Many files have a clock time on every move, and nothing else.
    if (format.holds_clocks && notes.ply > 0 && has_at_most_clock(notes)) continue;
    const Notes held = format.held_notes != nullptr ? format.held_notes(notes) : Notes{};
    add_if_differs(kinds, "comments", held.comment != notes.comment || held.intro != notes.intro);
    add_if_differs(kinds, "glyphs", held.glyphs != notes.glyphs);
    add_if_differs(kinds, "shapes", held.shapes != notes.shapes);
    add_if_differs(kinds, "clocks", held.clock_ms != notes.clock_ms);
    // With a clock, the time that a move took follows from the time that was left.
    add_if_differs(kinds, "move_times",
                   held.spent_ms != notes.spent_ms && match.header().clocks.empty());
    add_if_differs(kinds, "properties", held.properties != notes.properties);
  }
}

}  // namespace

bool has_moves(const AnyMatch& match) {
  return match.line().plies() > 0 && !match.line().steps().front().ending;
}

void merge_notes(Notes& notes, Notes more) {
  append_comment(notes.comment, more.intro);
  append_comment(notes.comment, more.comment);
  append_all(notes.glyphs, std::move(more.glyphs));
  append_all(notes.shapes, std::move(more.shapes));
  append_all(notes.properties, std::move(more.properties));
}

Expected<void> attach_tree(AnyMatch& match, GameTree tree, bool is_legal,
                           std::vector<Warning>& warnings) {
  if (const auto valid = tree.check_form(); !valid) return failure(valid);
  if (!is_legal && !adopt_if_on_line(tree, match.line()))
    tree = playable_part(std::move(tree), match.line(), warnings);
  match.set_tree(std::move(tree));
  return {};
}

GameTree tree_for_file(const AnyMatch& match, bool (*is_written)(std::string_view move)) {
  GameTree written = match.tree();
  std::vector<GameNode>& nodes = written.nodes;
  // The start has no move for an intro to stand before.
  GameNode& root = nodes.front();
  if (!root.intro.empty()) {
    append_comment(root.intro, root.comment);
    root.comment = std::exchange(root.intro, "");
  }
  // The nodes that are kept move up. For each ply of the line that is being read, `way` has the new
  // index of its last move.
  std::vector<GameTree::Index> way{0};
  way.reserve(match.line().plies() + 1);
  std::size_t kept = 1;
  GameTree::Index last_of_game = 0;
  for (GameTree::Index index = 1; index < nodes.size(); ++index) {
    GameNode& node = nodes[index];
    way.resize(node.ply);
    const GameTree::Index parent = way.back();
    if (is_reserved_move(node.move) || !is_written(node.move)) {
      merge_notes(nodes[parent], std::move(node));
      way.push_back(parent);
    } else {
      node.ply = nodes[parent].ply + 1;
      if (kept < index) nodes[kept] = std::move(node);
      way.push_back(kept++);
    }
    if (index <= match.line().plies()) last_of_game = way.back();
  }
  nodes.resize(kept);
  if (last_of_game == 0 && kept > 1) {
    append_comment(nodes.front().comment, text_of_branch(std::span(nodes).subspan(1)));
    nodes.resize(1);
  } else if (written.main_plies() > last_of_game) {
    const GameNode& last = nodes[last_of_game];
    written.splice(last_of_game + 1, 0, {GameNode{{}, last.ply, last.seat, last.move}});
  }
  return written;
}

std::string plain_comment(std::string_view comment) {
  std::string plain;
  while (!comment.empty()) {
    const std::size_t end = std::min(comment.find_first_of("\n\t"), comment.size());
    plain.append(plain_text(comment.substr(0, end))).append(comment.substr(end, 1));
    comment.remove_prefix(std::min(end + 1, comment.size()));
  }
  return plain;
}

std::vector<Warning> left_out_by(const FileFormat& format, const AnyMatch& match) {
  std::vector<std::string_view> kinds;
  add_if_differs(kinds, "clocks", !format.holds_clocks && !match.header().clocks.empty());
  if (match.has_notes()) add_notes_left_out(kinds, format, match);

  std::vector<Warning> warnings;
  warnings.reserve(kinds.size());
  for (const std::string_view kind : kinds)
    warnings.push_back({"left_out_" + std::string(kind), {{"format", format.name}}});
  std::vector<std::string_view> tags;
  for (const Setting& tag : match.header().tags) {
    if (format.holds_tag == nullptr || !format.holds_tag(tag.key, match)) tags.push_back(tag.key);
  }
  if (!tags.empty())
    warnings.push_back({"left_out_tags", {{"format", format.name}, {"names", comma_list(tags)}}});
  return warnings;
}

}  // namespace ply
