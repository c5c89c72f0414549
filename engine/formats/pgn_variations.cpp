#include "engine/formats/pgn_variations.hpp"

#include <algorithm>
#include <utility>

#include "engine/formats/file_tree.hpp"
#include "engine/formats/pgn_notes.hpp"

namespace ply {
namespace {

/// Builds the list of nodes with a stack of variations in place of recursion.
class PgnTreeBuilder {
 public:
  PgnTreeBuilder(const PgnGame& game, const ReadPgnLine& read_variation)
      : game_(game), read_variation_(read_variation) {}

  GameTree build(std::vector<ReadPgnMove> main_moves) {
    tree_.nodes.reserve(main_moves.size() + 2);
    add_line({}, std::move(main_moves));
    while (!waiting_.empty() && tree_.nodes.size() <= max_tree_nodes + 1) {
      const Variation variation = waiting_.back();
      waiting_.pop_back();
      add_line(variation, read_variation_(game_.lines[variation.line]));
    }
    return std::move(tree_);
  }

 private:
  struct Variation {
    std::size_t line = 0;
    int ply = 1;                   ///< The ply of its first move.
    GameTree::Index replaced = 0;  ///< The node to which it is an alternative.
  };

  void read_notes(std::span<const PgnNote> written, Notes& notes, int ply, GameTree::Index node) {
    for (const PgnNote& note : written) {
      read_pgn_note(note, notes);
      if (note.kind == PgnNote::Kind::variation) waiting_.push_back({note.variation, ply, node});
    }
  }

  /// The stack gives back the latest move's variations first, as the list needs them, but those of
  /// one move must keep their order.
  void keep_order_from(std::size_t first) {
    std::reverse(waiting_.begin() + static_cast<std::ptrdiff_t>(first), waiting_.end());
  }

  void add_line(const Variation& variation, std::vector<ReadPgnMove> moves) {
    const PgnLine& line = game_.lines[variation.line];
    const GameTree::Index first_node = moves.empty() ? variation.replaced : tree_.nodes.size();
    std::size_t waiting_before = waiting_.size();
    Notes leading;
    read_notes(line.notes, leading, variation.ply, first_node);
    if (moves.empty()) {
      for (const PgnMove& word : line.moves)
        read_notes(word.notes, leading, variation.ply, first_node);
      keep_order_from(waiting_before);
      return merge_notes(tree_.nodes[first_node], std::move(leading));
    }
    for (std::size_t index = 0; index < moves.size(); ++index) {
      const int ply = variation.ply + static_cast<int>(index);
      GameNode& node = tree_.nodes.emplace_back();
      node.ply = ply;
      node.move = std::move(moves[index].text);
      if (index == 0) place_leading_notes(std::exchange(leading, {}), node, variation.line == 0);
      const bool is_last = index + 1 == moves.size();
      const std::size_t end = is_last ? line.moves.size() : moves[index + 1].first_word;
      for (std::size_t word = index == 0 ? 0 : moves[index].first_word; word < end; ++word)
        read_notes(line.moves[word].notes, node, ply, tree_.nodes.size() - 1);
      keep_order_from(std::exchange(waiting_before, waiting_.size()));
    }
  }

  /// The notes before a game's first move are about its start. Those before a variation introduce
  /// its first move.
  void place_leading_notes(Notes leading, GameNode& first, bool is_main_line) {
    first.glyphs = std::exchange(leading.glyphs, {});
    if (is_main_line) {
      static_cast<Notes&>(tree_.nodes.front()) = std::move(leading);
      return;
    }
    first.intro = std::exchange(leading.comment, "");
    first.clock_ms = leading.clock_ms;
    first.spent_ms = leading.spent_ms;
    merge_notes(first, std::move(leading));
  }

  const PgnGame& game_;
  const ReadPgnLine& read_variation_;
  GameTree tree_;
  std::vector<Variation> waiting_;
};

}  // namespace

bool has_pgn_notes(const PgnGame& game) {
  const auto is_kept = [](const PgnNote& note) {
    return note.kind != PgnNote::Kind::remark && note.kind != PgnNote::Kind::prose;
  };
  const auto has_kept = [&](const PgnMove& move) {
    return std::ranges::any_of(move.notes, is_kept);
  };
  return std::ranges::any_of(game.lines.front().notes, is_kept) ||
         std::ranges::any_of(game.moves(), has_kept);
}

GameTree tree_of_pgn(const PgnGame& game, std::vector<ReadPgnMove> main_moves,
                     const ReadPgnLine& read_variation) {
  return PgnTreeBuilder(game, read_variation).build(std::move(main_moves));
}

std::vector<ReadPgnMove> words_as_moves(const PgnLine& line) {
  std::vector<ReadPgnMove> moves;
  moves.reserve(line.moves.size());
  for (const PgnMove& word : line.moves) moves.push_back({word.text, moves.size()});
  return moves;
}

}  // namespace ply
