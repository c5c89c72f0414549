// PGN in the standard's export format.

#include <algorithm>
#include <tuple>

#include "engine/core/text.hpp"
#include "games/chess/exchange/pgn.hpp"
#include "games/chess/exchange/played_game.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

constexpr std::size_t longest_line = 79;
constexpr std::size_t longest_value = 250;

/// Tags that are written from the match itself, whatever a record says.
constexpr std::array<std::string_view, 6> own_tags{"white", "black", "result",
                                                   "fen",   "setup", "variant"};

std::string tag_line(std::string_view name, std::string_view value) {
  std::string line = '[' + std::string(name) + " \"";
  for (const char sign : shortened(value, longest_value)) {
    if (sign == '"' || sign == '\\') line += '\\';
    line += static_cast<unsigned char>(sign) < ' ' ? ' ' : sign;
  }
  return line + "\"]\n";
}

bool is_tag_name(std::string_view name) {
  const std::string lower = lower_case(name);
  return !name.empty() && lower.front() >= 'a' &&
         lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
}

std::string_view result_text(const AnyMatch& match) {
  const auto result = match.result();
  if (!result) return "*";
  const int lead = result->ranks[seat_of(black)] - result->ranks[seat_of(white)];
  if (lead == 0) return "1/2-1/2";
  return lead > 0 ? "1-0" : "0-1";
}

/// Seven tags come first, and the rest in the order of their names.
std::string tag_section(const AnyMatch& match, const PlayedGame& game) {
  const Header& header = match.header();
  Settings tags = header.tags;
  std::erase_if(tags, [](const Setting& tag) {
    return !is_tag_name(tag.key) || std::ranges::count(own_tags, lower_case(tag.key)) > 0;
  });
  const auto take = [&](std::string_view name, std::string_view otherwise) {
    const auto is_named = [&](const Setting& tag) {
      return lower_case(tag.key) == lower_case(name);
    };
    const auto found = std::ranges::find_if(tags, is_named);
    std::string value(found == tags.end() ? otherwise : std::string_view(found->value));
    std::erase_if(tags, is_named);
    return value;
  };
  std::string text;
  for (const std::string_view name : {"Event", "Site", "Date", "Round"}) {
    text += tag_line(name, take(name, name == "Date" ? "????.??.??" : "?"));
  }
  for (const Colour colour : {white, black}) {
    const std::string name = name_for_file(header.seats[seat_of(colour)]);
    text += tag_line(colour == white ? "White" : "Black", name.empty() ? "?" : name);
  }
  text += tag_line("Result", result_text(match));

  const auto set = [&](const char* name, std::string value) {
    take(name, "");
    tags.push_back({name, std::move(value)});
  };
  const bool is_shuffled = game.rules.variant() == Variant::chess960;
  if (is_shuffled) set("Variant", "Chess960");
  if (is_shuffled || fen_of(game.start) != fen_of(start_position())) {
    set("FEN", fen_of(game.start, game.rules.variant()));
    set("SetUp", "1");
  }
  if (header.clock) {
    set("TimeControl", std::to_string(header.clock->start_ms / 1'000) + '+' +
                           std::to_string(header.clock->increment_ms / 1'000));
  }
  if (match.result() && match.result()->reason.starts_with("timed_out"))
    set("Termination", "time forfeit");
  std::ranges::sort(tags, {}, [](const Setting& tag) { return std::tie(tag.key, tag.value); });
  for (const Setting& tag : tags) text += tag_line(tag.key, tag.value);
  return text;
}

std::string clock_comment(int milliseconds) {
  const int seconds = milliseconds / 1'000;
  const auto two_digits = [](int number) {
    return (number < 10 ? ":0" : ":") + std::to_string(number);
  };
  return "{[%clk " + std::to_string(seconds / 3'600) + two_digits(seconds / 60 % 60) +
         two_digits(seconds % 60) + "]}";
}

}  // namespace

Expected<std::string> write_pgn(const AnyMatch& match) {
  const PlayedGame game(match);
  std::string text = tag_section(match, game) + '\n';
  std::size_t line_start = text.size();
  const auto add = [&](std::string_view word) {
    if (text.size() > line_start) {
      const bool fits = text.size() - line_start + 1 + word.size() <= longest_line;
      text += fits ? ' ' : '\n';
      if (!fits) line_start = text.size();
    }
    text += word;
  };

  Position position = game.start;
  bool needs_number = true;
  for (const auto& [move, step] : game.plies) {
    const bool is_white = position.to_move() == white;
    if (is_white || needs_number)
      add(std::to_string(position.move_number()) + (is_white ? "." : "..."));
    add(san_of(position, move));
    needs_number = step->entry.timing.has_value();
    if (needs_number) add(clock_comment(step->entry.timing->left_ms));
    position.play(move);
  }
  add(result_text(match));
  return text + "\n\n";
}

}  // namespace ply::chess
