#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/search/budget.hpp"
#include "engine/search/style.hpp"
#include "games/chess/bot/correction_history.hpp"
#include "games/chess/bot/evaluation.hpp"
#include "games/chess/bot/move_picker.hpp"
#include "games/chess/bot/transposition_table.hpp"

namespace ply::chess {

inline constexpr int max_ply = 100;

/// The data that one thread keeps between searches. The transposition table is shared instead.
struct ThreadData {
  explicit ThreadData(const EvalModel& model = EvalModel::built_in(), bool knows_endings = false)
      : evaluate(model, knows_endings) {}

  Evaluator evaluate;
  History history;
  CorrectionHistory correction_history;
};

/// The limits that make a level weaker than the full engine.
struct Handicap {
  int plies = max_ply - 1;
  int eval_noise = 0;  ///< The largest random bonus for a root move, in centipawns.
  /// The chance of overlooking each of the opponent's replies. It is doubled for a move of more
  /// than two squares.
  int overlook_percent = 0;
};

/// A root move, followed by the line that the search expects.
struct Variation {
  std::vector<BoardMove> moves{};
  Score score = -infinite_score;
  int depth = 0;
};

/// The parameters of a search, and its callbacks.
struct SearchRequest {
  Handicap handicap{};
  std::uint64_t seed = 0;
  Style style = Style::plain;
  std::vector<BoardMove> candidates{};  ///< The root moves to search. Empty means all legal moves.
  int variations = 1;
  /// Receives the best variations after each depth, and returns true to search deeper.
  std::function<bool(std::span<const Variation>)> should_deepen{};
  /// The search calls this about once a millisecond, and stops when it returns true.
  std::function<bool()> is_interrupted{};
};

/// Principal variation search by iterative deepening.
class Search {
 public:
  /// `earlier` holds the keys of the positions before `root` that could still be repeated. The
  /// table must have been prepared.
  Search(const Position& root, std::span<const std::uint64_t> earlier,
         SharedTranspositionTable& table, ThreadData& thread_data, Budget& budget,
         SearchRequest request);

  /// The root must have a legal move. The score is `-infinite_score` if none could be searched.
  Variation best();

 private:
  struct Node;

  /// The depth to which a move is searched.
  struct MoveDepth {
    int depth;
    int reduction;  ///< The plies by which the first, null-window search is reduced.
    bool is_first;
  };

  /// The search stack's data for one ply of the current line.
  struct Frame {
    PieceTo piece_to = 0;  ///< The move that is being searched.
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
  void search_for_mates();
  const Variation* proven_mate_for(BoardMove move, Score searched) const;

  // Defined in search.cpp.
  Score search(const Position& position, int depth, Score alpha, Score beta, int ply,
               bool is_cut_node);
  Score quiesce(const Position& position, Score alpha, Score beta, int ply);
  Score search_tactical_moves(const Node& node, Score stand_pat, Score alpha, Score beta);
  std::optional<Score> enter_node(const Position& position, int ply);
  void evaluate_node(Node& node);
  std::optional<Score> prune_node(const Node& node, Score alpha, Score beta);
  std::optional<Score> prob_cut(const Node& node, Score beta);
  Score search_moves(const Node& node, Score alpha, Score beta);
  Score score_without_moves(const Node& node, Score alpha) const;
  bool prunes_move(const Node& node, MovePicker& picker, BoardMove move, int order,
                   Score alpha) const;
  std::optional<int> extension(const Node& node, BoardMove move, Score beta);
  int reduction(const Node& node, const MovePicker& picker, BoardMove move, int order) const;
  Score search_move(const Node& node, BoardMove move, MoveDepth move_depth, Score alpha,
                    Score beta);
  void update_history(const Node& node, BoardMove best, const MoveList& tried);
  void store_result(const Node& node, Score score, Bound bound, BoardMove best);
  bool is_repeated(const Position& position, int ply) const;
  Position make_move(const Position& position, BoardMove move, int ply);
  void update_pv(int ply, BoardMove move);
  PreviousMoves previous_moves(int ply) const;
  bool is_stopped() const { return is_interrupted_ || budget_.exhausted(); }

  const Position& root_;
  SharedTranspositionTable& table_;
  ThreadData& thread_data_;
  Budget& budget_;
  SearchRequest request_;
  std::vector<Variation> candidates_;
  /// The mates that the mate search has found, for either side.
  std::vector<Variation> proven_mates_;
  std::int64_t nodes_before_;  ///< The nodes that the budget had used when this search began.
  /// The node count of this search at which the next mate search is due.
  std::int64_t next_mate_search_;
  /// The keys of the game's positions, followed by those of the current line.
  std::vector<std::uint64_t> keys_;
  std::size_t root_index_;
  std::vector<Frame> frames_{max_ply + 2};
  int root_depth_ = 0;
  bool is_interrupted_ = false;
};

}  // namespace ply::chess
