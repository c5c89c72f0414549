#include "games/ultimate/bot/best_first.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "engine/search/vectors.hpp"

namespace ply::ultimate {
namespace {

constexpr int longest_game = 81;

/// The uncertainty of a move that has only been evaluated, and its exploration bonus at a parent
/// that has had one visit.
constexpr int full_uncertainty = 1 << 15;
constexpr int base_exploration = 1'500;
/// The bonus grows by this much each time that the parent's visits double.
constexpr int exploration_per_doubling = 200;

/// In the final choice, each doubling of a move's visits adds this much to its score.
constexpr int visit_bonus_per_doubling = 100;

int doublings(std::uint32_t visits) {
  return static_cast<int>(std::bit_width(visits));
}

}  // namespace

void BestFirst::advance(const State& state) {
  const auto after = [](State before, const Node& node) {
    before.play(node.move);
    return before;
  };
  const bool is_reused = root_ && tree_.advance(*root_, state, after);
  root_ = state;
  if (is_reused) return;
  tree_.clear();
  expand(Tree::root, state);
  back_up(Tree::root);
}

void BestFirst::search(Budget& budget) {
  while (!is_proven() && tree_.size() + longest_game < max_nodes && budget.spend())
    vectorised([&] { deepen(); });
}

const BestFirst::Node& BestFirst::best(Random& random) const {
  const auto rating_of = [&](const Node& node) {
    if (is_proven() || is_forced(node.score)) return Score{node.score};
    const int visit_bonus =
        visit_bonus_per_doubling * doublings(node.is_proven ? visits() : node.visits);
    return node.score + visit_bonus;
  };
  std::vector<const Node*> tied;
  Score highest = -infinite_score;
  for (const Node& node : moves()) {
    const Score rating = rating_of(node);
    if (rating > highest) tied.clear();
    highest = std::max(highest, rating);
    if (rating == highest) tied.push_back(&node);
  }
  return *random.pick(tied);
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

/// `parent` must not be proven, so it has a child that is not proven either.
BestFirst::Index BestFirst::select(Index parent) const {
  const int exploration =
      base_exploration + exploration_per_doubling * doublings(tree_[parent].visits);
  // The priority and the child's index are packed into one number, so that no branch is needed.
  constexpr int places = 128;
  int highest = 0;
  int place = 0;
  for (const Node& child : tree_.children(parent)) {
    const int priority =
        infinite_score + child.score + exploration * child.uncertainty / full_uncertainty;
    highest = std::max(highest, (priority * places + place++) * static_cast<int>(!child.is_proven));
  }
  return tree_[parent].first_child + highest % places;
}

void BestFirst::expand(Index parent, const State& state) {
  const MoveEvaluator evaluator(*network_, rules_.has_tiebreak(), state);
  for (const auto board : places_of(state.playable)) {
    for (const auto cell : places_of(state.empty_cells(board)))
      tree_.add_child(parent, evaluated(evaluator, state, {board, cell}));
  }
}

BestFirst::Node BestFirst::evaluated(const MoveEvaluator& evaluator, State state, Move move) const {
  const auto proven = [&](Score score) {
    return Node{.score = static_cast<std::int16_t>(score), .move = move, .is_proven = true};
  };
  const Seat seat = state.to_move;
  state.play(move);
  if (state.playable == 0) {
    const auto winner = rules_.winner(state);
    if (!winner) return proven(0);
    return proven(winner == seat ? win_in(1) : loss_in(1));
  }
  if (state.can_win_at_once()) return proven(loss_in(2));
  const Score estimate = estimate_for(evaluator.logit_of(state, move.board));
  return {
      .score = static_cast<std::int16_t>(estimate), .uncertainty = full_uncertainty, .move = move};
}

/// One winning reply proves a move. Any other result is proven only when all replies are.
void BestFirst::back_up(Index index) {
  Score best = -infinite_score;
  bool is_complete = true;
  for (const Node& child : tree_.children(index)) {
    best = std::max<Score>(best, child.score);
    is_complete &= child.is_proven;
  }
  Node& node = tree_[index];
  node.score = static_cast<std::int16_t>(delayed(-best, 1));
  node.is_proven = is_complete || best > max_estimate;
  ++node.visits;
  node.uncertainty =
      static_cast<std::uint16_t>(full_uncertainty / std::sqrt(static_cast<float>(node.visits + 1)));
}

}  // namespace ply::ultimate
