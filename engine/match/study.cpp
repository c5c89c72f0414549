#include "engine/match/study.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

namespace ply {
namespace {

/// Two lists have `same_first` equal nodes at their start and `same_last` at their end. Returns how
/// many of the last ones also follow the same moves, since only those have the same events.
std::size_t without_moved_nodes(const std::vector<GameNode>& before,
                                const std::vector<GameNode>& after, std::size_t same_first,
                                std::size_t same_last) {
  const auto changed = [&](const std::vector<GameNode>& nodes) {
    return std::span(nodes).subspan(same_first, nodes.size() - same_first - same_last);
  };
  const auto is_same_move = [](const GameNode& one, const GameNode& other) {
    return one.ply == other.ply && one.seat == other.seat && one.move == other.move;
  };
  if (std::ranges::equal(changed(before), changed(after), is_same_move)) return same_last;
  int first_ply = std::numeric_limits<int>::max();
  for (const auto& nodes : {changed(before), changed(after)}) {
    for (const GameNode& node : nodes) first_ply = std::min(first_ply, node.ply);
  }
  while (same_last > 0 && before[before.size() - same_last].ply > first_ply) --same_last;
  return same_last;
}

}  // namespace

Splice Study::commit(GameTree edited, GameTree::Index node) {
  const std::vector<GameNode>& old_nodes = tree_.nodes;
  std::vector<GameNode>& new_nodes = edited.nodes;
  const std::size_t shorter = std::min(old_nodes.size(), new_nodes.size());
  std::size_t same_first = 0;
  while (same_first < shorter && old_nodes[same_first] == new_nodes[same_first]) ++same_first;
  std::size_t same_last = 0;
  while (same_first + same_last < shorter &&
         old_nodes[old_nodes.size() - 1 - same_last] == new_nodes[new_nodes.size() - 1 - same_last])
    ++same_last;
  same_last = without_moved_nodes(old_nodes, new_nodes, same_first, same_last);

  Reversal edit{
      .at = same_first, .added = old_nodes.size() - same_first - same_last, .current = node};
  for (std::size_t index = same_first; index + same_last < new_nodes.size(); ++index)
    edit.removed.push_back(std::move(new_nodes[index]));
  const Splice splice = apply(edit);
  if (splice.added + splice.removed == 0) return splice;
  if (undos_.size() == max_study_undos) undos_.erase(undos_.begin());
  undos_.push_back(std::move(edit));
  redos_.clear();
  return splice;
}

Splice Study::apply(Reversal& reversal) {
  const Splice splice{reversal.at, reversal.added, reversal.removed.size()};
  reversal.removed = tree_.splice(splice.at, splice.removed, std::move(reversal.removed));
  reversal.added = splice.added;
  std::swap(reversal.current, current_);
  return splice;
}

Splice Study::revert(std::vector<Reversal>& from, std::vector<Reversal>& to) {
  to.push_back(std::move(from.back()));
  from.pop_back();
  return apply(to.back());
}

Header study_header(const AnyMatch& match) {
  Header header = match.header();
  header.id.clear();
  header.dice.reset();
  header.help.clear();
  header.origin = Origin::file;
  for (Participant& seat : header.seats) seat.helper = false;
  return header;
}

void follow(AnyMatch& match, const GameTree& tree, GameTree::Index node) {
  // A log is longer than its line only after a take-back.
  if (match.entries().size() > match.line().plies()) match.truncate_log(0);
  std::vector<GameTree::Index> way(tree.nodes[node].ply);
  for (; node > 0; node = tree.parent_of(node)) way[tree.nodes[node].ply - 1] = node;
  for (std::size_t plies = 0; plies < way.size(); ++plies) {
    const GameNode& next = tree.nodes[way[plies]];
    Entry entry{next.seat.value_or(chance_actor), next.move, /*by_hand=*/true};
    if (plies < match.entries().size()) {
      const Entry& logged = match.entries()[plies];
      if (logged.actor == entry.actor && logged.move == entry.move) continue;
      match.cut_log(plies);
    }
    // A time that the clock does not allow stays a note.
    entry.timing = Timing{.spent_ms = next.spent_ms.value_or(0)};
    if (match.append(entry)) continue;
    entry.timing.reset();
    match.append(entry).value();
  }
  match.cut_log(way.size());
}

}  // namespace ply
