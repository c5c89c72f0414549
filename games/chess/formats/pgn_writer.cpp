// PGN in the standard's export format.

#include <algorithm>
#include <tuple>

#include "engine/core/text.hpp"
#include "engine/formats/pgn_date.hpp"
#include "engine/formats/pgn_reader.hpp"
#include "engine/formats/pgn_tags.hpp"
#include "engine/formats/transcript_replay.hpp"
#include "games/chess/board/endings.hpp"
#include "games/chess/formats/pgn.hpp"
#include "games/chess/formats/played_game.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

constexpr std::size_t longest_line = 79;

/// Tags that are written from the match itself, whatever a record says.
constexpr std::array<std::string_view, 6> own_tags{"white", "black", "result",
                                                   "fen",   "setup", "variant"};

std::string tag_line(const Setting& tag) {
  std::string line = '[' + tag.key + " \"";
  for (const char sign : tag.value) {
    if (sign == '"' || sign == '\\') line += '\\';
    line += sign;
  }
  return line + "\"]\n";
}

/// The standard allows letters, digits and underscores, and a record may hold any name.
std::string tag_name_for(std::string_view key) {
  constexpr std::size_t longest_name = 250;
  std::string name(key.substr(0, longest_name));
  std::ranges::replace_if(
      name, [](char sign) { return !is_ascii_letter(sign) && !is_digit(sign); }, '_');
  return !name.empty() && is_ascii_letter(name.front()) ? name : "Tag" + name;
}

std::string_view result_text(const AnyMatch& match) {
  return score_for_ranks(match.result().value_or(Result{}).ranks);
}

/// Whether a bare result would be read as a resignation or an agreed draw.
bool could_be_players_choice(const AnyMatch& match, const PlayedGame& game) {
  const std::string_view result = result_text(match);
  if (result != "1/2-1/2") return might_mate(game.end.position, result == "1-0" ? white : black);
  return game.rules.check_ending(game.end, Ending::agreement()).has_value();
}

/// Empty for an ending that the result and the moves tell by themselves.
std::string_view termination_text(const AnyMatch& match, const PlayedGame& game) {
  const std::string_view reason = match.result() ? match.result()->reason : "";
  if (reason.starts_with("timed_out")) return "time forfeit";
  if (reason.starts_with("left")) return "forfeit";
  if (reason == "adjudicated" && could_be_players_choice(match, game)) return "adjudication";
  return reason == "aborted" ? "aborted" : "";
}

/// Seven tags come first, and the rest in the order of their names.
Settings tags_of(const AnyMatch& match, const PlayedGame& game) {
  const Header& header = match.header();
  Settings rest;
  for (const auto& [key, value] : header.tags) {
    if (std::ranges::count(own_tags, lower_case(key)) == 0)
      rest.push_back({tag_name_for(key), plain_text(value)});
  }
  const auto take = [&](std::string_view name, std::string_view otherwise) {
    const auto is_named = [&](const Setting& tag) {
      return lower_case(tag.key) == lower_case(name);
    };
    const auto found = std::ranges::find_if(rest, is_named);
    std::string value(found == rest.end() ? otherwise : std::string_view(found->value));
    std::erase_if(rest, is_named);
    return value;
  };
  const auto set = [&](const char* name, std::string value) {
    take(name, "");
    rest.push_back({name, std::move(value)});
  };
  const auto name_of = [&](Colour colour) {
    const std::string name = name_for_file(header.seats[seat_of(colour)]);
    return name.empty() ? "?" : name;
  };

  const std::string written_date = take("Date", header.date);
  const PgnDate date = parse_pgn_date(written_date);
  if (!date.is_clear || written_date.contains(':')) set("DateText", written_date);
  Settings tags{{"Event", take("Event", "?")},
                {"Site", take("Site", "?")},
                {"Date", date.text},
                {"Round", take("Round", "?")},
                {"White", name_of(white)},
                {"Black", name_of(black)},
                {"Result", std::string(result_text(match))}};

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
  // What a file said of the ending is kept, except that a loss on time has to read back as one.
  if (const std::string_view termination = termination_text(match, game); !termination.empty()) {
    set("Termination", termination == "time forfeit" ? std::string(termination)
                                                     : take("Termination", termination));
  }
  std::ranges::sort(rest, {}, [](const Setting& tag) { return std::tie(tag.key, tag.value); });
  tags.insert(tags.end(), rest.begin(), rest.end());
  return tags;
}

/// Nothing is written that the reader would refuse.
Expected<void> check_limits(const Settings& tags, const PlayedGame& game) {
  if (tags.size() > PgnReader::max_tags)
    return fail("pgn_too_many_tags", {{"limit", static_cast<long long>(PgnReader::max_tags)}});
  if (game.plies.size() > PgnReader::max_plies)
    return fail("pgn_too_long", {{"limit", static_cast<long long>(PgnReader::max_plies)}});
  for (const auto& [name, value] : tags) {
    if (value.size() > max_pgn_tag_bytes)
      return fail("pgn_tag",
                  {{"name", name}, {"bytes", static_cast<long long>(max_pgn_tag_bytes)}});
  }
  return {};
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
  const Settings tags = tags_of(match, game);
  if (const auto fits = check_limits(tags, game); !fits) return failure(fits);
  std::string text;
  for (const Setting& tag : tags) text += tag_line(tag);
  text += '\n';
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
  // Other programs would take a double forfeit's 0-0 for castling.
  add(result_text(match) == "0-0" ? "*" : result_text(match));
  return text + "\n\n";
}

}  // namespace ply::chess
