#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/match/file_format.hpp"
#include "games/gomoku/rules.hpp"

namespace ply::gomoku {

/// A win by adjudication, where seat 0 is Black.
inline Ending win_for(Stone colour) {
  return Ending::adjudication(colour == black ? Ranks{1, 2} : Ranks{2, 1});
}

/// The width of a square board from a text such as "15", "15:15" or "15x15".
Expected<int> parse_board_size(std::string_view text);

/// The value that the user gave to an option, by itself or through a preset.
std::optional<std::string> overridden(const ReadOptions& options, std::string_view key);

/// Builds the transcript of a game that a file gives by colours, with Black in seat 0. Files are
/// vague about their rule, so that is chosen last, from the moves and the result.
class TranscriptBuilder {
 public:
  explicit TranscriptBuilder(int size) : start{.grid = Grid(size)} {}

  /// Columns and rows count from 0 at the top left.
  void add_stone(long long column, long long row, int line);
  void add_pass(int line);
  /// Adds a move that could not be read. The rules will refuse it.
  void add_unreadable(std::string text, int line);

  /// Completes the transcript's header, and returns the state after the legal moves. A last
  /// move that lost the game by being illegal is taken out, with a warning.
  State finish(const ReadOptions& options);

  /// True if the last move makes five in a row.
  bool ends_in_line() const;

  Transcript transcript;
  State start;
  std::string rule_text;  ///< The file's name for its rule, if it has one.
  /// The file names no winner, though the game may or may not be over.
  bool has_no_winner = false;
  /// True if the file's program also logs a move onto an occupied point, which lost the game.
  bool has_illegal_last_moves = false;

 private:
  struct Attempt;

  Attempt attempt(std::string_view rule, int revision) const;
  Attempt best_attempt(const ReadOptions& options);
  std::optional<Stone> stated_winner() const;
  bool agrees_with(const State& end) const;
  void leave_out_losing_move(const Attempt& tried);

  std::vector<Point> points_;  ///< The point of each move, or `no_point` for a pass.
};

}  // namespace ply::gomoku
