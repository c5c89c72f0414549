// Moves and positions as text.

#include <algorithm>
#include <span>
#include <utility>

#include "engine/core/text.hpp"
#include "games/gomoku/rules.hpp"
#include "games/kit/board_shape.hpp"

namespace ply::gomoku {
namespace {

/// Indexed by `Move::Kind`.
constexpr std::array<std::string_view, 5> move_words{"", "pass", "black", "white", "add"};
/// Indexed by `Stage`. `play` has no word.
constexpr std::array<std::string_view, 3> stage_words{"offer", "choose", "add"};
constexpr std::string_view swapped_word = "swapped";
constexpr std::string_view passed_word = "passed";
constexpr std::string_view letters = "bw";
constexpr std::string_view digits = "0123456789";

std::optional<std::size_t> index_in(std::span<const std::string_view> words,
                                    std::string_view word) {
  const auto found = std::ranges::find(words, word);
  if (found == words.end()) return std::nullopt;
  return found - words.begin();
}

std::string rank_text(const Grid& grid, int rank) {
  std::string text;
  int empty = 0;
  for (int file = 0; file < grid.size(); ++file) {
    const Stone stone = grid.at(point_at(file, rank));
    if (stone == no_stone) {
      ++empty;
      continue;
    }
    if (empty > 0) text += std::to_string(std::exchange(empty, 0));
    text += letters[stone];
  }
  return empty > 0 ? text + std::to_string(empty) : text;
}

Expected<void> read_rank(Grid& grid, int rank, std::string_view text) {
  if (text.find_first_not_of("bw.0123456789") != std::string_view::npos) {
    return fail("position_form");
  }
  int file = 0;
  while (!text.empty() && file < grid.size()) {
    const std::string_view number = text.substr(0, text.find_first_not_of(digits));
    if (const auto colour = letters.find(text.front()); colour != std::string_view::npos) {
      grid.put(point_at(file, rank), static_cast<Stone>(colour));
    }
    file += number.empty() ? 1 : std::min(parse_int(number).value_or(stride), stride);
    text.remove_prefix(std::max<std::size_t>(number.size(), 1));
  }
  if (text.empty() && file == grid.size()) return {};
  return fail("position_size", {{"size", grid.size()}});
}

Expected<void> read_ranks(Grid& grid, std::string_view text) {
  const auto ranks = split(text, "/");
  if (std::cmp_not_equal(ranks.size(), grid.size())) {
    return fail("position_size", {{"size", grid.size()}});
  }
  for (int rank = 0; rank < grid.size(); ++rank) {
    if (auto read = read_rank(grid, rank, ranks[grid.size() - 1 - rank]); !read) return read;
  }
  return {};
}

/// The colour to move, from the numbers of stones. Returns nothing if the colours cannot have
/// alternated.
std::optional<Stone> colour_in_turn(const Grid& grid) {
  const auto lead = 2 * std::ssize(grid.points_with(black)) - grid.stone_count();
  if (lead != 0 && lead != 1) return std::nullopt;
  return lead == 0 ? black : white;
}

bool fits_stage(const State& state) {
  if (state.stage == Stage::play) return true;
  if (colour_in_turn(state.grid) != state.next_colour) return false;
  const int beyond_offer = state.grid.stone_count() - offered_stones;
  if (state.stage == Stage::offer) return beyond_offer < 0;
  if (state.stage == Stage::add) return beyond_offer >= 0 && beyond_offer < added_stones;
  return beyond_offer == 0 || beyond_offer == added_stones;
}

Expected<void> read_words(const Rules& rules, State& state,
                          std::span<const std::string_view> words) {
  const bool has_swap = rules.opening() == Opening::swap2;
  const bool has_passes = rules.variant().has_fouls;
  for (const std::string_view word : words) {
    const auto stage = index_in(stage_words, word);
    if (has_swap && stage && words.size() == 1) {
      state.stage = static_cast<Stage>(*stage);
    } else if (has_swap && word == swapped_word) {
      state.black_seat = 1;
    } else if (has_passes && word == passed_word && state.passes_in_a_row < 2) {
      ++state.passes_in_a_row;
    } else {
      return fail("position_word", {{"word", word}});
    }
  }
  if (!fits_stage(state)) return fail("position_word", {{"word", words.front()}});
  return {};
}

}  // namespace

std::string Rules::point_name(Point point) const {
  const kit::BoardShape sheet{size_, size_};
  return sheet.name(sheet.at(file_of(point), rank_of(point)));
}

std::string Rules::move_text(const State& /*state*/, const Move& move) const {
  if (move.kind == Move::Kind::stone) return point_name(move.point);
  return std::string(move_words[static_cast<std::size_t>(move.kind)]);
}

Expected<Move> Rules::parse_move(const State& /*state*/, Seat /*seat*/,
                                 std::string_view text) const {
  const auto kind = index_in(move_words, lower_case(text));
  if (kind && !text.empty()) return Move{static_cast<Move::Kind>(*kind)};
  const auto square = kit::BoardShape{size_, size_}.parse(text);
  if (!square) return failure(square);
  return Move::stone_on(point_at(*square % size_, *square / size_));
}

std::string Rules::position_text(const State& state) const {
  std::string text;
  for (int rank = size_ - 1; rank >= 0; --rank) {
    text += rank_text(state.grid, rank) + (rank > 0 ? '/' : ' ');
  }
  text += letters[state.next_colour];
  const auto add = [&](std::string_view word) { text.append(" ").append(word); };
  if (state.stage != Stage::play) add(stage_words[static_cast<std::size_t>(state.stage)]);
  if (state.black_seat != 0) add(swapped_word);
  for (int pass = 0; pass < state.passes_in_a_row; ++pass) add(passed_word);
  return text;
}

Expected<State> Rules::parse_position(std::string_view text) const {
  const std::string lower = lower_case(text);
  const auto words = split(lower, whitespace);
  if (words.empty()) return fail("position_form");
  State state{.grid = Grid(size_)};
  if (const auto read = read_ranks(state.grid, words[0]); !read) return failure(read);

  if (words.size() == 1) {
    const auto colour = colour_in_turn(state.grid);
    if (!colour) return fail("position_counts");
    state.next_colour = *colour;
  } else {
    if (words[1] != "b" && words[1] != "w") return fail("position_form");
    state.next_colour = words[1] == "b" ? black : white;
    const auto read = read_words(*this, state, std::span(words).subspan(2));
    if (!read) return failure(read);
  }

  const Stone moved = opposite(state.next_colour);
  if (!variant_.fives(state.grid, state.next_colour).empty()) return fail("position_played_on");
  if (!variant_.fives(state.grid, moved).empty()) state.winner = state.seat_of(moved);
  return state;
}

std::string_view Rules::seat_name(Seat seat) const {
  if (opening_ == Opening::swap2) return seat == 0 ? "first" : "second";
  return colour_names[seat];
}

}  // namespace ply::gomoku
