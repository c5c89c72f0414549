#include "engine/formats/pgn_notes.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/file_tree.hpp"
#include "engine/match/time_control.hpp"

namespace ply {
namespace {

constexpr std::string_view pgn_format_name = "pgn";
constexpr std::size_t usual_commands_bytes = 48;
/// In the order of `ShapeColour`.
constexpr std::string_view pgn_colour_letters = "GRYB";

/// The symbols that books and programs print, with their numbers in the PGN standard or in
/// ChessBase's additions to it.
constexpr auto glyph_symbols = std::to_array<std::pair<std::string_view, int>>(
    {{"!", 1},   {"?", 2},    {"!!", 3},  {"??", 4},   {"!?", 5},  {"?!", 6},   {"□", 7},
     {"■", 7},   {"=", 10},   {"∞", 13},  {"~", 13},   {"+=", 14}, {"+/=", 14}, {"⩲", 14},
     {"=+", 15}, {"=/+", 15}, {"⩱", 15},  {"+/-", 16}, {"±", 16},  {"-/+", 17}, {"∓", 17},
     {"+-", 18}, {"-+", 19},  {"⨀", 22},  {"⊙", 22},   {"○", 26},  {"⟳", 32},   {"↑", 36},
     {"→", 40},  {"⯹", 44},   {"⇆", 132}, {"⇄", 132},  {"∆", 140}, {"Δ", 140},  {"△", 140},
     {"▵", 140}, {"⌓", 142},  {"≥", 142}, {"≤", 143}});

void read_glyph(std::string_view text, Notes& notes) {
  const auto symbol = std::ranges::find(glyph_symbols, text, [](auto pair) { return pair.first; });
  const int number = text.starts_with('$') ? parse_int(text.substr(1)).value_or(-1) : -1;
  if (symbol != glyph_symbols.end() || (number >= 0 && number <= max_glyph)) {
    notes.glyphs.push_back(symbol != glyph_symbols.end() ? symbol->second : number);
  } else if (text.find_first_not_of("+#-.:_") != std::string_view::npos) {
    // A check mark or a dash that stands apart belongs to the move, and says nothing more.
    append_comment(notes.comment, text);
  }
}

/// Reads H:MM:SS, with a fraction if it has one.
std::optional<int> parse_pgn_time(std::string_view text) {
  constexpr int max_hours = 500;
  const std::size_t first = text.find(':');
  const std::size_t last = text.rfind(':');
  if (first == last) return std::nullopt;
  const int hours = parse_int(text.substr(0, first)).value_or(-1);
  const int minutes = parse_int(text.substr(first + 1, last - first - 1)).value_or(-1);
  const std::string_view seconds = text.substr(last + 1);
  const bool is_whole = seconds.size() == 2 && is_digit(seconds[0]) && is_digit(seconds[1]);
  const int milliseconds = is_whole ? 1'000 * (10 * (seconds[0] - '0') + seconds[1] - '0')
                                    : parse_seconds(seconds).value_or(-1);
  if (std::min({hours, minutes, milliseconds}) < 0 || hours > max_hours || minutes > 59 ||
      milliseconds >= 60'000)
    return std::nullopt;
  return (60 * hours + minutes) * 60'000 + milliseconds;
}

std::string pgn_time_text(int milliseconds) {
  const int seconds = milliseconds / 1'000;
  std::string text = std::to_string(seconds / 3'600);
  for (const int part : {seconds / 60 % 60, seconds % 60}) {
    text += ':';
    text += static_cast<char>('0' + part / 10);
    text += static_cast<char>('0' + part % 10);
  }
  if (milliseconds % 1'000 != 0) text += seconds_text(milliseconds % 1'000).substr(1);
  return text;
}

bool is_pgn_square(std::string_view name) {
  return name.size() == 2 && name[0] >= 'a' && name[0] <= 'h' && name[1] >= '1' && name[1] <= '8';
}

/// Reads a list such as "Ge2e4,Rd5". It adds nothing unless every item is right.
bool read_pgn_shapes(std::string_view list, bool are_arrows, std::vector<Shape>& shapes) {
  std::vector<Shape> read;
  for (const std::string_view item : split(list, ", \n")) {
    const std::size_t colour = pgn_colour_letters.find(item.front());
    if (item.size() != (are_arrows ? 5 : 3) || colour == std::string_view::npos ||
        !is_pgn_square(item.substr(1, 2)) || (are_arrows && !is_pgn_square(item.substr(3))))
      return false;
    read.push_back({std::string(item.substr(1, 2)), std::string(item.substr(3)),
                    static_cast<ShapeColour>(colour)});
  }
  shapes.insert(shapes.end(), read.begin(), read.end());
  return !read.empty();
}

bool is_command_name(std::string_view name) {
  const auto is_in_name = [](char sign) {
    return is_ascii_letter(sign) || is_digit(sign) || sign == '_';
  };
  return !name.empty() && std::ranges::all_of(name, is_in_name);
}

void read_command(std::string_view name, std::string_view value, Notes& notes) {
  if (name == "clk" || name == "emt") {
    std::optional<int>& time = name == "clk" ? notes.clock_ms : notes.spent_ms;
    if (!time) {
      time = parse_pgn_time(value);
      if (time) return;
    }
  }
  if ((name == "cal" || name == "csl") && read_pgn_shapes(value, name == "cal", notes.shapes))
    return;
  notes.properties.push_back({std::string(pgn_format_name), std::string(name), plain_text(value)});
}

/// Almost no text has what is replaced, and the test for that is far quicker than a copy.
void replace_all(std::string& text, std::string_view from, std::string_view to) {
  if (text.contains(from)) text = boost::replace_all_copy(text, from, to);
}

/// Takes the commands, such as [%clk 0:05:00], out of a comment.
void read_comment(std::string_view comment, Notes& notes) {
  std::string text;
  for (std::size_t open = 0; (open = comment.find("[%")) != std::string_view::npos;) {
    const std::size_t close = comment.find(']', open);
    if (close == std::string_view::npos) break;
    std::string inside(comment.substr(open + 2, close - open - 2));
    // A command that was copied from a web page may have no-break spaces.
    replace_all(inside, "\u00A0", " ");
    const auto is_space = [](char sign) { return static_cast<unsigned char>(sign) <= ' '; };
    const std::string_view name(inside.begin(), std::ranges::find_if(inside, is_space));
    const bool is_command = is_command_name(name);
    if (is_command)
      read_command(name, trimmed(std::string_view(inside).substr(name.size())), notes);
    text += comment.substr(0, is_command ? open : close + 1);
    comment.remove_prefix(close + 1);
    if (is_command && text.ends_with(' ') && comment.starts_with(' ')) text.pop_back();
  }
  text += comment;
  if (trimmed(text).empty()) return;
  // `pgn_comment` indents these lines.
  replace_all(text, "\n %", "\n%");
  replace_all(text, "\n [", "\n[");
  append_comment(notes.comment, plain_comment(text));
}

/// A brace would end the comment.
std::string without_braces(std::string_view comment) {
  std::string text = plain_comment(comment);
  std::ranges::replace(text, '{', '(');
  std::ranges::replace(text, '}', ')');
  return text;
}

void add_part(std::string& text, std::string_view part) {
  if (part.empty()) return;
  text += text.empty() ? '{' : ' ';
  text += part;
}

void add_command(std::string& text, std::string_view name, std::string_view value) {
  add_part(text, "[%");
  text += name;
  if (!value.empty()) text += ' ';
  text += value;
  text += ']';
}

/// Shapes of one kind that follow each other share a command, so that their order is kept.
void add_shapes(std::string& text, const std::vector<Shape>& shapes) {
  std::string list;
  for (const Shape& shape : shapes) {
    list.append(list.empty() ? "" : ",")
        .append(1, pgn_colour_letters[std::to_underlying(shape.colour)])
        .append(shape.from + shape.to);
    const bool is_last = &shape == &shapes.back() || (&shape + 1)->to.empty() != shape.to.empty();
    if (is_last) add_command(text, shape.to.empty() ? "csl" : "cal", std::exchange(list, ""));
  }
}

}  // namespace

void read_pgn_note(const PgnNote& note, Notes& notes) {
  if (note.kind == PgnNote::Kind::comment) read_comment(note.text, notes);
  if (note.kind == PgnNote::Kind::glyph) read_glyph(note.text, notes);
}

Notes notes_held_by_pgn(const GameNode& node) {
  Notes held = static_cast<const Notes&>(node);
  if (!held.intro.empty()) held.intro = without_braces(held.intro);
  if (!held.comment.empty()) held.comment = without_braces(held.comment);
  // A glyph must follow a move.
  if (node.ply == 0) held.glyphs.clear();
  std::erase_if(held.shapes, [](const Shape& shape) {
    return !is_pgn_square(shape.from) || (!shape.to.empty() && !is_pgn_square(shape.to));
  });
  for (Shape& shape : held.shapes) shape = {shape.from, shape.to, shape.colour};
  std::erase_if(held.properties, [](const Property& property) {
    return property.format != pgn_format_name || !is_command_name(property.name) ||
           property.value.find_first_of("]{}") != std::string::npos ||
           property.value != plain_text(property.value);
  });
  return held;
}

std::string pgn_comment(const Notes& notes) {
  std::string text;
  text.reserve(notes.comment.size() + usual_commands_bytes);
  add_part(text, notes.comment);
  // Other programs take a line that starts with either sign for an escape or a tag.
  replace_all(text, "\n%", "\n %");
  replace_all(text, "\n[", "\n [");
  add_shapes(text, notes.shapes);
  if (notes.clock_ms) add_command(text, "clk", pgn_time_text(*notes.clock_ms));
  if (notes.spent_ms) add_command(text, "emt", pgn_time_text(*notes.spent_ms));
  for (const Property& property : notes.properties)
    add_command(text, property.name, property.value);
  if (!text.empty()) text += '}';
  return text;
}

}  // namespace ply
