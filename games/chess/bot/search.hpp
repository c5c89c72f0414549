#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/search/budget.hpp"
#include "games/chess/bot/corrections.hpp"
#include "games/chess/bot/evaluation.hpp"
#include "games/chess/bot/ordering.hpp"
#include "games/chess/bot/table.hpp"

namespace ply::chess {

inline constexpr int deepest_ply = 100;

/// What one search leaves to the next on the same thread, beside the table.
struct Memory {
  explicit Memory(const Knowledge& knowledge = Knowledge::shipped()) : evaluate(knowledge) {}

  Evaluator evaluate;
  History history;
  Corrections corrections;
};

/// How well a level sees.
struct Eyesight {
  int plies = deepest_ply - 1;
  int whim = 0;              ///< The most centipawns by which it likes a move more than it should.
  int overlook_percent = 0;  ///< Of the opponent's replies; twice as many of those from afar.
};

/// A first move with the play that should follow it.
struct Variation {
  std::vector<BoardMove> moves{};
  Score score = -infinite_score;
  int depth = 0;
};

/// What is asked of a search, and how it keeps in touch with whoever asked.
struct Inquiry {
  Eyesight eyesight{};
  std::uint64_t seed = 0;
  std::vector<BoardMove> candidates{};  ///< All legal moves, if none.
  int variations = 1;
  /// Hears the best variations after each depth, and says whether to go deeper.
  std::function<bool(std::span<const Variation>)> goes_on{};
  /// Is asked every millisecond or so.
  std::function<bool()> is_interrupted{};
};

/// Principal variation search by iterative deepening.
class Search {
 public:
  /// `earlier` holds the keys of the positions before `root` that could still be repeated. The
  /// table must have been prepared.
  Search(const Position& root, std::span<const std::uint64_t> earlier, Table& table, Memory& memory,
         Budget& budget, Inquiry inquiry);

  /// The root must have a legal move. The score is `-infinite_score` if none could be searched.
  Variation best();

 private:
  struct Node;

  /// How a move is to be searched.
  struct Trial {
    int depth;
    int reduction;  ///< For a first look, in plies.
    bool is_first;
  };

  /// What is kept for each ply of the line that is being searched.
  struct Frame {
    Arrival arrival = 0;  ///< Of the move that is being tried.
    Score estimate = -infinite_score;
    BoardMove killer{};
    BoardMove excluded{};
    std::vector<BoardMove> line{};
  };

  // Defined in search_root.cpp.
  void deepen(std::size_t first, int depth);
  Score search_root(std::size_t first, int depth, Score alpha, Score beta);
  Score search_candidate(BoardMove move, int order, int depth, Score alpha, Score beta);
  bool overlooks(BoardMove reply) const;
  void hunt_mates();
  const Variation* proof_of(BoardMove move, Score searched) const;

  // Defined in search.cpp.
  Score search(const Position& position, int depth, Score alpha, Score beta, int ply,
               bool expects_cut);
  Score quiesce(const Position& position, Score alpha, Score beta, int ply);
  Score search_forcing_moves(const Node& node, Score standing, Score alpha, Score beta);
  std::optional<Score> settled_at_once(const Position& position, int ply);
  void appraise(Node& node);
  std::optional<Score> cut_early(const Node& node, Score alpha, Score beta);
  std::optional<Score> cut_by_capture(const Node& node, Score beta);
  Score search_moves(const Node& node, Score alpha, Score beta);
  Score without_moves(const Node& node, Score alpha) const;
  bool is_futile(const Node& node, MovePicker& picker, BoardMove move, int order,
                 Score alpha) const;
  std::optional<int> extension(const Node& node, BoardMove move, Score beta);
  int reduction(const Node& node, const MovePicker& picker, BoardMove move, int order) const;
  Score search_move(const Node& node, BoardMove move, Trial trial, Score alpha, Score beta);
  void learn_from_cut(const Node& node, BoardMove best, const MoveList& tried);
  void conclude(const Node& node, Score score, Bound bound, BoardMove best);
  bool is_repeated(const Position& position, int ply) const;
  Position descend(const Position& position, BoardMove move, int ply);
  void extend_line(int ply, BoardMove move);
  Lead lead_to(int ply) const;
  bool is_stopped() const { return is_interrupted_ || budget_.exhausted(); }

  const Position& root_;
  Table& table_;
  Memory& memory_;
  Budget& budget_;
  Inquiry inquiry_;
  std::vector<Variation> candidates_;
  std::vector<Variation> proofs_;  ///< The mates that hunts have found, for either side.
  std::int64_t nodes_before_;      ///< What the budget had paid for when this search began.
  std::int64_t next_hunt_;         ///< After how many nodes of this search.
  /// Of the game, and then of the line by ply.
  std::vector<std::uint64_t> keys_;
  std::size_t root_index_;
  std::vector<Frame> frames_{deepest_ply + 2};
  int root_depth_ = 0;
  bool is_interrupted_ = false;
};

}  // namespace ply::chess
