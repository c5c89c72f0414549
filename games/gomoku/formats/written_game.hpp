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

/// A game by colours as a file gives it, in which seat 0 is Black. Files are vague about their
/// rule, so that is settled last, from the moves and the result.
class WrittenGame {
 public:
  explicit WrittenGame(int size) : start{.grid = Grid(size)} {}

  /// Columns and rows count from 0 at the top left.
  void add_stone(long long column, long long row, int line);
  void add_pass(int line);
  /// Something that stands for a move and is none. The rules will refuse it.
  void add_unreadable(std::string text, int line);

  /// Completes the transcript's header, and returns the state after the legal moves. A last
  /// move that lost the game by being illegal is taken out, with a warning.
  State settle(const ReadOptions& options);

  /// Whether the last move leaves five in a row on the board.
  bool ends_in_line() const;

  Transcript transcript;
  State start;
  std::string rule_text;       ///< The file's name for its rule, if it has one.
  bool has_no_winner = false;  ///< The file says so, though not whether the game is over.
  /// The program that wrote the file also logs a stone that lost the game by going on another.
  bool has_illegal_last_moves = false;

 private:
  struct Attempt;

  Attempt attempt(std::string_view rule, int revision) const;
  Attempt best_attempt(const ReadOptions& options);
  std::optional<Stone> stated_winner() const;
  bool agrees_with(const State& end) const;
  void leave_out_losing_move(const Attempt& made);

  std::vector<Point> points_;  ///< One for each move: `no_point` for a pass.
};

}  // namespace ply::gomoku
