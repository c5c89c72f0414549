#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text_stream.hpp"
#include "engine/match/file_format.hpp"

namespace ply::chess {

/// A game as its text gives it, before any rule has been asked.
struct PgnGame {
  int line = 0;  ///< Where it starts.
  Settings tags{};
  std::vector<Transcript::Move> moves{};  ///< Of the main line.
  std::string result{};                   ///< "1-0", "0-1", "1/2-1/2", "*" or nothing.
  std::optional<Error> flaw{};            ///< The first thing that is wrong with the text.
  int flaw_line = 0;
  std::size_t moves_before_flaw = 0;
};

/// Splits PGN into games, and holds no more than one of them at a time.
class PgnReader {
 public:
  static constexpr int max_nesting = 1'000;
  static constexpr std::size_t max_plies = 20'000;
  static constexpr std::size_t max_tags = 1'000;
  static constexpr std::size_t max_tag_bytes = 16'000;

  explicit PgnReader(TextStream& text) : text_(text) {}

  std::optional<PgnGame> next_game();

 private:
  bool has_more();
  bool starts_tag() const;
  bool starts_next_game(const PgnGame& game) const;
  void read_tag(PgnGame& game);
  void skip_comment(PgnGame& game);
  void read_token(PgnGame& game);
  std::string take_word();
  void read_word(PgnGame& game, std::string_view word);

  TextStream& text_;
  std::string_view rest_;  ///< Of the current piece.
  bool is_line_start_ = true;
  int nesting_ = 0;
  int variation_line_ = 0;
  std::string lone_piece_;  ///< A piece's letter or symbol that a space has parted from its square.
};

}  // namespace ply::chess
