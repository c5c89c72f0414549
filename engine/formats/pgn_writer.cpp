#include "engine/formats/pgn_writer.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <tuple>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/file_tree.hpp"
#include "engine/formats/pgn_date.hpp"
#include "engine/formats/pgn_notes.hpp"
#include "engine/formats/pgn_reader.hpp"
#include "engine/formats/pgn_tags.hpp"
#include "engine/match/file_format.hpp"

namespace ply {
namespace {

constexpr std::size_t max_pgn_line_bytes = 79;
constexpr std::size_t usual_move_bytes = 8;

/// These tags are written from the match itself, whatever the header's tags say.
constexpr std::array<std::string_view, 6> derived_pgn_tags{"white", "black", "result",
                                                           "fen",   "setup", "variant"};

void add_pgn_tag_line(std::string& text, const Setting& tag) {
  text.append("[").append(tag.key).append(" \"");
  for (const char symbol : tag.value) {
    if (symbol == '"' || symbol == '\\') text += '\\';
    text += symbol;
  }
  text += "\"]\n";
}

/// A record may give a tag any name, but PGN allows only letters, digits and underscores.
std::string pgn_tag_name(std::string_view key) {
  constexpr std::size_t max_name_length = 250;
  std::string name(key.substr(0, max_name_length));
  std::ranges::replace_if(
      name, [](char symbol) { return !is_ascii_letter(symbol) && !is_digit(symbol); }, '_');
  return !name.empty() && is_ascii_letter(name.front()) ? name : "Tag" + name;
}

std::string pgn_player_name(const Participant& participant) {
  const std::string name = name_for_file(participant);
  return name.empty() ? "?" : name;
}

/// The PGN standard has no form for a delay. "300d5" is the form that has been proposed for it.
std::string pgn_time_control(const TimeControl& clock) {
  return seconds_text(clock.start_ms) + (clock.delay_ms > 0
                                             ? 'd' + seconds_text(clock.delay_ms)
                                             : '+' + seconds_text(clock.increment_ms));
}

Expected<void> check_pgn_limits(const Settings& tags, std::size_t plies) {
  if (tags.size() > PgnReader::max_tags)
    return fail("pgn_too_many_tags", {{"limit", static_cast<long long>(PgnReader::max_tags)}});
  if (plies > PgnReader::max_plies)
    return fail("pgn_too_long", {{"limit", static_cast<long long>(PgnReader::max_plies)}});
  for (const auto& [name, value] : tags) {
    if (value.size() > max_pgn_tag_bytes)
      return fail("pgn_tag",
                  {{"name", name}, {"bytes", static_cast<long long>(max_pgn_tag_bytes)}});
  }
  return {};
}

}  // namespace

PgnWriter::PgnWriter(const Header& header, std::string_view result)
    : result_(result), has_clock_(!header.clocks.empty()) {
  for (const auto& [key, value] : header.tags) {
    if (std::ranges::count(derived_pgn_tags, lower_case(key)) == 0)
      other_tags_.push_back({pgn_tag_name(key), plain_text(value)});
  }
  const std::string written_date = take_tag("Date", header.date);
  const PgnDate date = parse_pgn_date(written_date);
  if (!date.is_unambiguous || written_date.contains(':')) set_tag("DateText", written_date);
  roster_ = {{"Event", take_tag("Event", "?")},
             {"Site", take_tag("Site", "?")},
             {"Date", date.text},
             {"Round", take_tag("Round", "?")},
             {"White", pgn_player_name(header.seats[0])},
             {"Black", pgn_player_name(header.seats[1])},
             {"Result", result_}};
  if (const auto clock = shared_clock(header.clocks)) {
    set_tag("TimeControl", pgn_time_control(*clock));
  } else if (!header.clocks.empty()) {
    take_tag("TimeControl", "");
    set_tag("WhiteTimeControl", pgn_time_control(header.clocks[0]));
    set_tag("BlackTimeControl", pgn_time_control(header.clocks[1]));
  }
}

void PgnWriter::set_tag(std::string_view name, std::string value) {
  take_tag(name, "");
  other_tags_.push_back({std::string(name), std::move(value)});
}

void PgnWriter::set_default_tag(std::string_view name, std::string_view value) {
  set_tag(name, take_tag(name, value));
}

void PgnWriter::add_moves(const GameTree& tree, int first_number, bool starts_pair) {
  const long long before_first = 2LL * first_number - (starts_pair ? 1 : 0);
  plies_ = tree.main_plies();
  movetext_.reserve(tree.nodes.size() * usual_move_bytes);
  add_comment(pgn_comment(notes_held_by_pgn(tree.nodes.front())));

  std::size_t nesting = 0;
  const auto on_move = [&](const GameNode& node, bool opens_variation) {
    if (opens_variation) deepest_nesting_ = std::max(deepest_nesting_, ++nesting);
    add_move(node, before_first + node.ply, opens_variation ? "(" : "");
  };
  walk_in_reading_order(tree, on_move, [&] {
    add_word(")", /*is_joined=*/true);
    needs_number_ = true;
    --nesting;
  });
}

void PgnWriter::add_move(const GameNode& node, long long half_moves, std::string_view opening) {
  needs_number_ = needs_number_ || !opening.empty();
  if (!node.intro.empty()) {
    add_comment(std::string(std::exchange(opening, "")) +
                pgn_comment({.comment = notes_held_by_pgn(node).intro}));
  }
  const bool starts_pair = half_moves % 2 == 0;
  if (starts_pair || needs_number_) {
    std::string number = std::to_string(half_moves / 2);
    if (!opening.empty()) number.insert(0, opening);
    add_word(number.append(starts_pair ? 1 : 3, '.'));
  }
  add_word(node.move);
  needs_number_ = false;
  static const Notes no_notes;
  if (static_cast<const Notes&>(node) == no_notes) return;
  Notes notes = notes_held_by_pgn(node);
  for (const int glyph : notes.glyphs) add_word('$' + std::to_string(glyph));
  // A game that was played on our clock is written in whole seconds, as other programs do.
  if (has_clock_ && notes.clock_ms) *notes.clock_ms -= *notes.clock_ms % 1'000;
  if (has_clock_) notes.spent_ms.reset();
  add_comment(pgn_comment(notes));
}

void PgnWriter::add_comment(const std::string& comment) {
  if (comment.empty()) return;
  add_word(comment);
  if (comment.contains('\n')) line_start_ = movetext_.rfind('\n') + 1;
  needs_number_ = true;
}

Expected<std::string> PgnWriter::text() && {
  std::ranges::sort(other_tags_, {},
                    [](const Setting& tag) { return std::tie(tag.key, tag.value); });
  Settings tags = std::move(roster_);
  std::ranges::move(other_tags_, std::back_inserter(tags));
  if (const auto fits = check_pgn_limits(tags, plies_); !fits) return failure(fits);
  if (deepest_nesting_ > PgnReader::max_nesting)
    return fail("pgn_too_deep", {{"limit", static_cast<long long>(PgnReader::max_nesting)}});
  // Other programs would read a double forfeit's 0-0 as a move.
  add_word(result_ == "0-0" ? std::string_view("*") : result_);
  std::string text;
  for (const Setting& tag : tags) add_pgn_tag_line(text, tag);
  text.append("\n").append(movetext_).append("\n\n");
  return text;
}

std::string PgnWriter::take_tag(std::string_view name, std::string_view otherwise) {
  const auto is_named = [&](const Setting& tag) {
    return tag.key.size() == name.size() && lower_case(tag.key) == lower_case(name);
  };
  const auto found = std::ranges::find_if(other_tags_, is_named);
  std::string value(found == other_tags_.end() ? otherwise : std::string_view(found->value));
  std::erase_if(other_tags_, is_named);
  return value;
}

void PgnWriter::add_word(std::string_view word, bool is_joined) {
  if (movetext_.size() > line_start_) {
    const bool fits = movetext_.size() - line_start_ + 1 + word.size() <= max_pgn_line_bytes;
    if (!fits || !is_joined) movetext_ += fits ? ' ' : '\n';
    if (!fits) line_start_ = movetext_.size();
  }
  movetext_ += word;
}

}  // namespace ply
