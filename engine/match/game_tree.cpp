#include "engine/match/game_tree.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/match/record.hpp"

namespace ply {
namespace {

bool has_valid_notes(const Notes& notes) {
  const auto is_glyph = [](int glyph) { return glyph >= 0 && glyph <= max_glyph; };
  return std::ranges::all_of(notes.glyphs, is_glyph) && notes.clock_ms.value_or(0) >= 0 &&
         notes.spent_ms.value_or(0) >= 0;
}

}  // namespace

void append_comment(std::string& comment, std::string_view text) {
  text = trimmed(text);
  if (!comment.empty() && !text.empty()) comment += "\n\n";
  comment += text;
}

Expected<void> GameTree::check_form() const {
  if (nodes.size() > max_tree_nodes + 1)
    return fail("tree_too_many_nodes", {{"limit", static_cast<long long>(max_tree_nodes)}});
  int deepest = 0;
  for (const GameNode& node : nodes) {
    const bool is_root = &node == nodes.data();
    const auto number = static_cast<long long>(&node - nodes.data());
    if (node.ply > deepest || node.ply < (is_root ? 0 : 1) || node.move.empty() != is_root)
      return fail("tree_order", {{"number", number}});
    if (!has_valid_notes(node)) return fail("tree_notes", {{"number", number}, {"max", max_glyph}});
    if (std::cmp_greater(node.ply, max_entries))
      return fail("too_many_entries", {{"limit", static_cast<long long>(max_entries)}});
    deepest = node.ply + 1;
  }
  return {};
}

GameTree::Index GameTree::end_of(Index node) const {
  Index end = node + 1;
  while (end < nodes.size() && nodes[end].ply > nodes[node].ply) ++end;
  return end;
}

GameTree::Index GameTree::parent_of(Index node) const {
  Index parent = node;
  while (nodes[parent].ply >= nodes[node].ply) --parent;
  return parent;
}

std::vector<GameTree::Index> GameTree::next_siblings() const {
  std::vector<Index> siblings(nodes.size());
  std::vector<Index> way;
  for (Index index = 0; index < nodes.size(); ++index) {
    const auto ply = static_cast<std::size_t>(nodes[index].ply);
    if (ply < way.size()) siblings[way[ply]] = index;
    way.resize(ply);
    way.push_back(index);
  }
  return siblings;
}

std::size_t GameTree::main_plies() const {
  std::size_t plies = 0;
  while (plies + 1 < nodes.size() && nodes[plies + 1].ply > nodes[plies].ply) ++plies;
  return plies;
}

Expected<GameTree::Index> GameTree::find(std::span<const int> path) const {
  Index node = 0;
  for (const int place : path) {
    const int ply = nodes[node++].ply + 1;
    const auto is_child = [&] { return node < nodes.size() && nodes[node].ply == ply; };
    for (int passed = 0; passed < place && is_child(); ++passed) node = end_of(node);
    if (place < 0 || !is_child()) return fail("no_such_node");
  }
  return node;
}

Path GameTree::path_to(Index node) const {
  Path path(nodes[node].ply);
  for (int ply = nodes[node].ply; ply > 0;) {
    const int earlier = nodes[--node].ply;
    if (earlier == ply) ++path[ply - 1];
    ply = std::min(ply, earlier);
  }
  return path;
}

GameTree::Index GameTree::child_of(Index parent, std::optional<Seat> seat,
                                   std::string_view move) const {
  const int ply = nodes[parent].ply + 1;
  for (Index child = parent + 1; child < nodes.size() && nodes[child].ply == ply;
       child = end_of(child)) {
    if (nodes[child].move == move && nodes[child].seat == seat) return child;
  }
  return 0;
}

std::vector<GameNode> GameTree::splice(Index first, std::size_t count,
                                       std::vector<GameNode> added) {
  std::vector<GameNode> spliced;
  std::vector<GameNode> taken;
  spliced.reserve(nodes.size() - count + added.size());
  for (Index index = 0; index <= nodes.size(); ++index) {
    if (index == first) {
      for (GameNode& node : added) spliced.push_back(std::move(node));
    }
    const bool is_taken = index >= first && index < first + count;
    if (index < nodes.size()) (is_taken ? taken : spliced).push_back(std::move(nodes[index]));
  }
  nodes = std::move(spliced);
  return taken;
}

GameTree::Index GameTree::add_line(Index parent, std::vector<GameNode> line) {
  if (line.empty()) return parent;
  const Index first = end_of(parent);
  const Index last = first + line.size() - 1;
  splice(first, 0, std::move(line));
  return last;
}

void GameTree::remove(Index node) {
  splice(node, end_of(node) - node, {});
}

GameTree::Index GameTree::promote(Index node) {
  // A first child directly follows its parent.
  Index first = node;
  while (first > 0 && nodes[first - 1].ply < nodes[first].ply) --first;
  if (first == 0) return node;
  Index earlier = first - 1;
  while (nodes[earlier].ply > nodes[first].ply) --earlier;
  // Three reversals swap the two variations, and compile to less code than std::rotate.
  const Index end = end_of(first);
  GameNode* const list = nodes.data();
  std::reverse(list + earlier, list + first);
  std::reverse(list + first, list + end);
  std::reverse(list + earlier, list + end);
  return node - (first - earlier);
}

GameTree::Index GameTree::make_main(Index node) {
  while (std::cmp_not_equal(node, nodes[node].ply)) node = promote(node);
  return node;
}

}  // namespace ply
