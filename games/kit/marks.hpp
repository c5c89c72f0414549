#pragma once

#include <algorithm>
#include <array>
#include <boost/describe/class.hpp>
#include <cstdlib>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/seat.hpp"
#include "games/kit/sheet.hpp"

// For games in which two seats take turns to put X and O on a sheet.

namespace ply::kit {

inline constexpr std::array<std::string_view, 2> mark_names{"x", "o"};

constexpr Seat opponent(Seat seat) {
  return 1 - seat;
}

struct Marked {
  static constexpr std::string_view type = "marked";
  Seat seat = 0;
  std::string square{};
};
BOOST_DESCRIBE_STRUCT(Marked, (), (seat, square))

/// What is written on a sheet, and whose turn it is.
struct Marks {
  std::vector<std::optional<Seat>> owners{};  ///< By square.
  Seat to_move = 0;
};

inline std::optional<Seat> seat_of_mark(std::string_view mark) {
  if (mark == mark_names[0]) return 0;
  if (mark == mark_names[1]) return 1;
  return std::nullopt;
}

/// A square of a diagram, two columns wide.
inline std::string_view drawn_mark(std::optional<Seat> owner) {
  if (!owner) return " .";
  return *owner == 0 ? " X" : " O";
}

/// The ranks from the top down, then the mark to move: "x.o/.x./... o".
inline std::string marks_text(Sheet sheet, const Marks& marks) {
  std::string text;
  for (int rank = sheet.height - 1; rank >= 0; --rank) {
    for (int file = 0; file < sheet.width; ++file) {
      const auto owner = marks.owners[sheet.at(file, rank)];
      text += owner ? mark_names[*owner] : ".";
    }
    text += rank > 0 ? '/' : ' ';
  }
  return text + std::string(mark_names[marks.to_move]);
}

inline Expected<Marks> parse_rows(Sheet sheet, std::string_view text) {
  const auto wrong_size = [&] {
    return fail("position_size", {{"width", sheet.width}, {"height", sheet.height}});
  };
  const auto rows = split(text, "/");
  if (std::cmp_not_equal(rows.size(), sheet.height)) return wrong_size();

  Marks marks;
  marks.owners.resize(sheet.size());
  int rank = sheet.height;
  for (const std::string_view row : rows) {
    --rank;
    if (row.find_first_not_of("xo.") != std::string_view::npos) return fail("position_form");
    if (std::cmp_not_equal(row.size(), sheet.width)) return wrong_size();
    for (int file = 0; file < sheet.width; ++file) {
      marks.owners[sheet.at(file, rank)] = seat_of_mark(row.substr(file, 1));
    }
  }
  return marks;
}

/// Reads the lower-case words of `marks_text`. Where the mark to move is left out, it is that of
/// the seat with fewer marks, or else that of `first`.
inline Expected<Marks> parse_marks(Sheet sheet, std::span<const std::string_view> words,
                                   Seat first) {
  if (words.empty() || words.size() > 2) return fail("position_form");
  auto marks = parse_rows(sheet, words[0]);
  if (!marks) return marks;

  const auto lead = std::ranges::count(words[0], 'x') - std::ranges::count(words[0], 'o');
  const Seat behind = lead > 0 ? 1 : 0;
  marks->to_move = lead == 0 ? first : behind;
  if (words.size() == 2) {
    const auto named = seat_of_mark(words[1]);
    if (!named) return fail("position_form");
    marks->to_move = *named;
  }
  if (std::abs(lead) > 1 || (lead != 0 && marks->to_move != behind)) return fail("position_counts");
  return marks;
}

}  // namespace ply::kit
