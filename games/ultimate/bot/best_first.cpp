#include "games/ultimate/bot/best_first.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "engine/search/vectors.hpp"

namespace ply::ultimate {
namespace {

constexpr int longest_game = 81;

/// The doubt about a move that has only been appraised, and what that is worth at a parent that
/// has had one visit.
constexpr int full_doubt = 1 << 15;
constexpr int first_benefit = 1'500;
/// What is added to that each time that the parent's visits double.
constexpr int benefit_per_doubling = 200;

/// In the final choice, each doubling of a move's visits counts for this much.
constexpr int trust_per_doubling = 100;

int doublings(std::uint32_t visits) {
  return static_cast<int>(std::bit_width(visits));
}

}  // namespace

void BestFirst::advance(const State& state) {
  const auto after = [](State before, const Node& node) {
    before.play(node.move);
    return before;
  };
  const bool is_kept = root_ && tree_.advance(*root_, state, after);
  root_ = state;
  if (is_kept) return;
  tree_.clear();
  expand(Tree::root, state);
  back_up(Tree::root);
}

void BestFirst::search(Budget& budget) {
  while (!is_proven() && tree_.size() + longest_game < most_nodes && budget.spend())
    vectorised([&] { deepen(); });
}

const BestFirst::Node& BestFirst::best(Random& random) const {
  const auto merit_of = [&](const Node& node) {
    if (is_proven() || is_forced(node.worth)) return Score{node.worth};
    const int trust = trust_per_doubling * doublings(node.is_proven ? visits() : node.visits);
    return node.worth + trust;
  };
  std::vector<const Node*> equals;
  Score highest = -infinite_score;
  for (const Node& node : moves()) {
    const Score merit = merit_of(node);
    if (merit > highest) equals.clear();
    highest = std::max(highest, merit);
    if (merit == highest) equals.push_back(&node);
  }
  return *random.pick(equals);
}

void BestFirst::deepen() {
  std::array<Index, longest_game + 1> line;
  int length = 0;
  State state = *root_;
  Index index = line[length++] = Tree::root;
  while (tree_[index].child_count > 0) {
    index = line[length++] = select(index);
    state.play(tree_[index].move);
  }
  expand(index, state);
  while (length > 0) back_up(line[--length]);
}

/// A parent that is not proven has a child that is not.
BestFirst::Index BestFirst::select(Index parent) const {
  const int benefit = first_benefit + benefit_per_doubling * doublings(tree_[parent].visits);
  // The urgency above the child's place in one number, so that no branch is needed.
  constexpr int places = 128;
  int highest = 0;
  int place = 0;
  for (const Node& child : tree_.children(parent)) {
    const int urgency = infinite_score + child.worth + benefit * child.doubt / full_doubt;
    highest = std::max(highest, (urgency * places + place++) * static_cast<int>(!child.is_proven));
  }
  return tree_[parent].first_child + highest % places;
}

void BestFirst::expand(Index parent, const State& state) {
  const Appraiser appraiser(network_, rules_.has_tiebreak(), state);
  for (const auto board : places_of(state.playable)) {
    for (const auto cell : places_of(state.empty_cells(board)))
      tree_.add_child(parent, appraised(appraiser, state, {board, cell}));
  }
}

BestFirst::Node BestFirst::appraised(const Appraiser& appraiser, State state, Move move) const {
  const auto proven = [&](Score score) {
    return Node{.worth = static_cast<std::int16_t>(score), .move = move, .is_proven = true};
  };
  const Seat seat = state.to_move;
  state.play(move);
  if (state.playable == 0) {
    const auto winner = rules_.winner(state);
    if (!winner) return proven(0);
    return proven(winner == seat ? win_in(1) : loss_in(1));
  }
  if (state.can_win_at_once()) return proven(loss_in(2));
  const Score estimate = estimate_for(appraiser.logit_of(state, move.board));
  return {.worth = static_cast<std::int16_t>(estimate), .doubt = full_doubt, .move = move};
}

/// One winning reply proves a move. Anything less needs all of its replies proven.
void BestFirst::back_up(Index index) {
  Score best = -infinite_score;
  bool is_complete = true;
  for (const Node& child : tree_.children(index)) {
    best = std::max<Score>(best, child.worth);
    is_complete &= child.is_proven;
  }
  Node& node = tree_[index];
  node.worth = static_cast<std::int16_t>(delayed(-best, 1));
  node.is_proven = is_complete || best > max_estimate;
  ++node.visits;
  node.doubt =
      static_cast<std::uint16_t>(full_doubt / std::sqrt(static_cast<float>(node.visits + 1)));
}

}  // namespace ply::ultimate
