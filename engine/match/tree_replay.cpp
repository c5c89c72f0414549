#include "engine/match/tree_replay.hpp"

#include <algorithm>
#include <utility>

namespace ply {
namespace {

std::optional<Seat> seat_of_entry(const Entry& entry) {
  return entry.actor == chance_actor ? std::nullopt : std::optional(entry.actor);
}

}  // namespace

Expected<Entry> play_node(Line& line, const GameNode& node, JsonArray* events) {
  line.cut_to(node.ply - 1);
  if (node.seat && (*node.seat < 0 || *node.seat >= line.seat_count()))
    return fail("no_such_seat", {{"number", *node.seat}, {"max", line.seat_count() - 1}});
  const SeatSet to_act = line.turn().must;
  const Actor actor = node.seat.value_or(to_act.empty() ? chance_actor : to_act.first());
  return line.extend({actor, node.move, /*by_hand=*/true}, events);
}

Expected<void> check_node(Line& line, GameNode& node) {
  auto entry = play_node(line, node);
  if (!entry) return failure(entry);
  node.seat = seat_of_entry(*entry);
  node.move = std::move(entry->move);
  return {};
}

Expected<void> check_tree(GameTree& tree, const Line& line) {
  if (const auto valid = tree.check_form(); !valid) return failure(valid);
  Line walked = line.first(0);
  for (GameTree::Index index = 1; index < tree.nodes.size(); ++index) {
    GameNode& node = tree.nodes[index];
    if (const auto legal = check_node(walked, node); !legal) {
      return fail_at(legal.error(), "node",
                     {{"number", static_cast<long long>(index)}, {"move", node.move}});
    }
  }
  return {};
}

Expected<GameTree::Index> add_moves(GameTree& tree, GameTree::Index node, Line line,
                                    std::span<const std::string> moves, std::optional<Seat> seat) {
  std::vector<GameNode> added;
  int ply = tree.nodes[node].ply;
  for (const std::string& move : moves) {
    GameNode next{{}, ++ply, std::exchange(seat, std::nullopt), move};
    if (const auto legal = check_node(line, next); !legal) return failure(legal);
    if (const auto known = added.empty() ? tree.child_of(node, next.seat, next.move) : 0) {
      node = known;
    } else {
      added.push_back(std::move(next));
    }
  }
  return tree.add_line(node, std::move(added));
}

bool adopt_if_on_line(GameTree& tree, const Line& line) {
  if (tree.has_variations() || tree.nodes.size() > line.plies() + 1) return false;
  for (GameTree::Index index = 1; index < tree.nodes.size(); ++index) {
    const Entry& entry = line.steps()[index - 1].entry;
    if (tree.nodes[index].move != entry.move) return false;
    tree.nodes[index].seat = seat_of_entry(entry);
  }
  return true;
}

void merge_line(GameTree& tree, const Line& line) {
  GameTree::Index node = 0;
  std::size_t plies = 0;
  for (; plies < line.plies(); ++plies) {
    const Entry& entry = line.steps()[plies].entry;
    const GameTree::Index known = tree.child_of(node, seat_of_entry(entry), entry.move);
    if (known == 0) break;
    node = known;
  }
  std::vector<GameNode> added(line.plies() - plies);
  for (GameNode& next : added) {
    const Entry& entry = line.steps()[plies++].entry;
    next.ply = static_cast<int>(plies);
    next.seat = seat_of_entry(entry);
    next.move = entry.move;
    if (!entry.timing) continue;
    next.clock_ms = entry.timing->left_ms;
    next.spent_ms = entry.timing->spent_ms;
  }
  tree.make_main(tree.add_line(node, std::move(added)));
}

}  // namespace ply
