#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/search/score.hpp"
#include "games/gomoku/bot/pattern_tables.hpp"
#include "games/gomoku/bot/point_set.hpp"
#include "games/gomoku/rules.hpp"

namespace ply::gomoku {

/// The bot's position. It keeps each colour's pattern on every empty point, and a move updates only
/// the points in line with it. It does not detect a five on the board, so searches stop one move
/// before that.
class Board {
 public:
  Board(const PatternTables& tables, const State& state);

  /// The point must be empty, or `no_point` for a pass.
  void play(Point point);
  void undo();

  const Variant& variant() const { return tables_.variant(); }
  const Grid& grid() const { return grid_; }
  Stone to_move() const { return to_move_; }
  Stone opponent_colour() const { return opposite(to_move_); }
  std::uint64_t key() const { return totals_.key; }

  /// The move that was made `plies` ago, from 1, or `no_point`.
  Point earlier_move(std::size_t plies) const {
    return plies <= moves_.size() ? moves_[moves_.size() - plies] : no_point;
  }

  // These functions take an empty point.
  Pattern pattern(Point point, Stone colour) const { return patterns_[point][colour]; }
  Threat threat(Point point, Stone colour) const { return pattern_value(point, colour).threat; }
  bool is_legal(Point point, Stone colour) {
    return !pattern_value(point, colour).may_be_foul || foul_at(grid_, point) == Foul::none;
  }
  /// The threat that would be left if the opponent had a stone `offset` steps along `line`.
  Threat threat_if_blocked(Point point, Stone colour, int line, int offset) const;
  /// The move-ordering score of a point for the side to move.
  int urgency(Point point) const {
    return pattern_value(point, to_move_).attack + pattern_value(point, opponent_colour()).defence +
           tables_.weight(Weights::near_own_move + tables_.nearness(point, earlier_move(2))) +
           tables_.weight(Weights::near_opponent_move + tables_.nearness(point, earlier_move(1)));
  }

  /// True if any point has exactly that threat for `colour`.
  bool has(Stone colour, Threat threat) const {
    return totals_.threats[colour][static_cast<int>(threat)] > 0;
  }

  /// The points where `colour` would make a four or a five.
  const PointSet& forcing_points(Stone colour) const { return totals_.forcing[colour]; }
  const PointSet& empty_points() const { return empty_; }
  /// The empty points near a stone.
  PointSet neighbourhood() const;

  /// The static evaluation for the side to move.
  Score estimate() const;

 private:
  using Patterns = std::array<Pattern, 2>;

  /// Sums over the empty points. An undo restores them from a copy.
  struct Totals {
    std::uint64_t key = 0;
    std::array<int, 2> own_value{};
    std::array<int, 2> opponent_value{};
    std::array<std::array<std::int16_t, threat_count>, 2> threats{};
    std::array<PointSet, 2> forcing{};
  };

  struct Change {
    std::int16_t point;
    Patterns before;
  };

  struct Snapshot {
    Totals totals;
    std::size_t changes;
  };

  const PatternValue& pattern_value(Point point, Stone colour) const {
    return tables_.pattern_value(colour, patterns_[point][colour]);
  }

  Window window(Point point, int line) const;
  void write_on_lines(Point point, Stone stone);
  void count(Point point, Stone colour, int sign);
  void update_line(Point played, int line);

  const PatternTables& tables_;
  int reach_;
  Grid grid_;
  Stone to_move_;
  PointSet empty_;
  PointSet stones_;
  /// Each rank, file and diagonal as a word, with two bits for each point.
  std::array<std::array<std::uint64_t, 2 * stride>, 4> lines_{};
  std::array<Patterns, point_count> patterns_{};
  Totals totals_;
  std::vector<Point> moves_;
  std::vector<Snapshot> snapshots_;
  std::vector<Change> changes_;
};

}  // namespace ply::gomoku
