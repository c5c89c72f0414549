#include "engine/formats/sgf_notes.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/file_tree.hpp"
#include "engine/formats/sgf_game_info.hpp"
#include "engine/match/time_control.hpp"

namespace ply {
namespace {

constexpr std::string_view sgf_format_name = "sgf";
/// In the order of `ShapeMark`.
constexpr std::array<std::string_view, 4> sgf_marks{"CR", "TR", "SQ", "MA"};
/// The properties of a node that the SGF standard gives one value, and not a list.
constexpr auto sgf_single_valued = std::to_array<std::string_view>(
    {"N", "V", "BL", "WL", "OB", "OW", "MN", "KO", "HO", "FG", "PM", "ST"});

struct SgfGlyph {
  std::string_view name;
  std::string_view value;
  int glyph;
};

/// A node may have one judgement of its move, and one of its position.
constexpr int last_move_glyph = 6;
constexpr auto sgf_glyphs = std::to_array<SgfGlyph>({{"TE", "1", 1},
                                                     {"BM", "1", 2},
                                                     {"TE", "2", 3},
                                                     {"BM", "2", 4},
                                                     {"IT", "", 5},
                                                     {"DO", "", 6},
                                                     {"DM", "1", 10},
                                                     {"UC", "1", 13},
                                                     {"GW", "1", 16},
                                                     {"GB", "1", 17},
                                                     {"GW", "2", 18},
                                                     {"GB", "2", 19}});

/// True for a property that the header holds, or that only says how the file was written.
bool describes_sgf_game(std::string_view name) {
  return (is_sgf_root_property(name) && name != "ST") || is_sgf_game_info(name);
}

/// Reads a point or a rectangle of points. It adds nothing unless all are on the board.
bool read_sgf_marks(const std::string& value, ShapeMark mark, const SgfDialect& dialect,
                    Notes& notes) {
  const bool is_rectangle = value.size() == 5 && value[2] == ':';
  const std::string from = is_rectangle ? value.substr(0, 2) : value;
  const std::string to = is_rectangle ? value.substr(3) : value;
  if (dialect.square_of(from).empty() || dialect.square_of(to).empty()) return false;
  if (!is_rectangle) notes.shapes.push_back({.from = dialect.square_of(from), .mark = mark});
  for (char row = std::min(from[1], to[1]); is_rectangle && row <= std::max(from[1], to[1]);
       ++row) {
    for (char file = std::min(from[0], to[0]); file <= std::max(from[0], to[0]); ++file)
      notes.shapes.push_back({.from = dialect.square_of(std::string{file, row}), .mark = mark});
  }
  return true;
}

bool read_sgf_shape(const std::string& name, const std::string& value, const SgfDialect& dialect,
                    Notes& notes) {
  if (const auto mark = std::ranges::find(sgf_marks, name); mark != sgf_marks.end())
    return read_sgf_marks(value, static_cast<ShapeMark>(mark - sgf_marks.begin()), dialect, notes);
  const std::size_t colon = value.find(':');
  if ((name != "AR" && name != "LB") || colon == std::string::npos) return false;
  Shape shape{dialect.square_of(value.substr(0, colon))};
  if (name == "AR") shape.to = dialect.square_of(value.substr(colon + 1));
  if (name == "LB") shape.label = plain_text(value.substr(colon + 1));
  if (shape.from.empty() || (shape.to.empty() && shape.label.empty())) return false;
  notes.shapes.push_back(std::move(shape));
  return true;
}

/// `clock_name` is the property of the mover's clock, such as BL.
void read_sgf_note(const SgfProperty& property, std::string_view clock_name,
                   const SgfDialect& dialect, Notes& notes) {
  const std::string& name = property.name;
  const std::string value = plain_comment(sgf_text(property.value));
  if (name == "C") return append_comment(notes.comment, value);
  const auto glyph = std::ranges::find_if(sgf_glyphs, [&](const SgfGlyph& known) {
    return known.name == name && (known.value == value || (value.empty() && known.value == "1"));
  });
  if (glyph != sgf_glyphs.end()) return notes.glyphs.push_back(glyph->glyph);
  if (name == clock_name && !notes.clock_ms) {
    notes.clock_ms = parse_seconds(value);
    if (notes.clock_ms) return;
  }
  if (read_sgf_shape(name, value, dialect, notes)) return;
  notes.properties.push_back({std::string(sgf_format_name), name, value});
}

/// Reads the nodes in the order of the text. A node with no move adds its notes to the move before
/// it, unless it opens a variation, whose first move then gets them.
class SgfTreeBuilder {
 public:
  SgfTreeBuilder(const SgfTree& sgf, const SgfDialect& dialect)
      : sgf_(sgf), dialect_(dialect), places_(sgf.nodes.size()) {}

  Expected<GameTree> build() {
    bool is_main_line = true;
    for (std::size_t index = 0;
         index < sgf_.nodes.size() && tree_.nodes.size() <= max_tree_nodes + 1; ++index) {
      const SgfNode& node = sgf_.nodes[index];
      const Place after = read_node(node, places_[index], is_main_line);
      if (shape_count_ > max_file_notes)
        return fail("too_many_marks", {{"limit", static_cast<long long>(max_file_notes)}});
      is_main_line = is_main_line && node.first_child != SgfNode::none;
      const bool forks = node.first_child != SgfNode::none &&
                         sgf_.nodes[node.first_child].next_sibling != SgfNode::none;
      for (auto child = node.first_child; child != SgfNode::none;
           child = sgf_.nodes[child].next_sibling)
        places_[child] = {after.move, after.opens_variation || forks};
    }
    return std::move(tree_);
  }

 private:
  struct Place {
    GameTree::Index move = 0;  ///< The last move on the way to a node.
    bool opens_variation = false;
  };

  Place read_node(const SgfNode& node, Place place, bool is_main_line) {
    std::string clock_name;
    for (const SgfProperty& property : sgf_.properties_of(node)) {
      const int ply = tree_.nodes[place.move].ply + 1;
      auto move = dialect_.move_of(property, ply);
      if (!move && dialect_.is_own(property.name) && (!is_main_line || ply > 1))
        move = property.name == "PL" ? move : property.name + '[' + property.value + ']';
      if (!move) continue;
      GameNode next{std::exchange(leading_, {}), ply, std::nullopt, std::move(*move)};
      next.intro = std::exchange(next.comment, "");
      place = {tree_.nodes.size()};
      tree_.nodes.push_back(std::move(next));
      clock_name = property.name + 'L';
    }
    Notes& notes = place.opens_variation ? leading_ : tree_.nodes[place.move];
    // The order of a node's properties means nothing. They are read in the one that we write.
    std::vector<std::pair<std::string_view, const SgfProperty*>> sorted;
    for (const SgfProperty& property : sgf_.properties_of(node))
      sorted.emplace_back(property.name, &property);
    std::ranges::sort(sorted);
    for (const auto& [name, found] : sorted) {
      const SgfProperty& property = *found;
      // A short value can mark a whole rectangle of points.
      if (shape_count_ > max_file_notes) break;
      const std::size_t shapes_before = notes.shapes.size();
      if (!dialect_.is_own(property.name) && !describes_sgf_game(property.name))
        read_sgf_note(property, clock_name, dialect_, notes);
      else if (!is_main_line && is_sgf_game_info(property.name))
        append_comment(notes.comment, plain_comment(sgf_text(property.value)));
      shape_count_ += notes.shapes.size() - shapes_before;
    }
    if (node.first_child == SgfNode::none)
      merge_notes(tree_.nodes[place.move], std::exchange(leading_, {}));
    return place;
  }

  const SgfTree& sgf_;
  const SgfDialect& dialect_;
  std::vector<Place> places_;
  GameTree tree_;
  Notes leading_;
  std::size_t shape_count_ = 0;
};

/// `clock_name` is empty for the root.
void write_sgf_notes(const Notes& notes, const std::string& clock_name, const SgfDialect& dialect,
                     SgfWriter& writer) {
  // A property may stand only once in a node, so the values of each are gathered.
  std::map<std::string, std::vector<std::string>, std::less<>> lists;
  if (!notes.comment.empty()) lists["C"].push_back(notes.comment);
  if (notes.clock_ms) lists[clock_name].push_back(seconds_text(*notes.clock_ms));
  for (const int glyph : notes.glyphs) {
    const SgfGlyph& known = *std::ranges::find(sgf_glyphs, glyph, &SgfGlyph::glyph);
    lists[std::string(known.name)].emplace_back(known.value);
  }
  for (const Shape& shape : notes.shapes) {
    const std::string from = dialect.point_of(shape.from);
    const std::string second = shape.to.empty() ? shape.label : dialect.point_of(shape.to);
    if (from.empty() || (!shape.to.empty() && second.empty())) continue;
    const std::string_view pair_name = shape.to.empty() ? "LB" : "AR";
    lists[std::string(second.empty() ? sgf_marks[std::to_underlying(shape.mark)] : pair_name)]
        .push_back(second.empty() ? from : std::string(from).append(":").append(second));
  }
  for (const Property& property : notes.properties) lists[property.name].push_back(property.value);
  std::vector<std::pair<std::string_view, std::string>> repeated;
  for (auto& [name, values] : lists) {
    if (std::ranges::count(sgf_single_valued, name) > 0) {
      for (std::string& value : std::span(values).subspan(1))
        repeated.emplace_back(name, std::move(value));
      values.resize(1);
    }
    writer.add_list(name, values);
  }
  // These came from nodes without a move, and go back into such nodes.
  for (const auto& [name, value] : repeated) {
    writer.add_node();
    writer.add_property(name, value);
  }
}

}  // namespace

Expected<GameTree> tree_of_sgf(const SgfTree& sgf, const SgfDialect& dialect) {
  return SgfTreeBuilder(sgf, dialect).build();
}

Notes notes_held_by_sgf(const GameNode& node, bool (*is_own)(std::string_view name)) {
  Notes held{.intro = plain_comment(node.intro),
             .comment = plain_comment(node.comment),
             .shapes = node.shapes,
             .clock_ms = node.ply > 0 ? node.clock_ms : std::nullopt};
  for (const int glyph : node.glyphs) {
    const auto is_alike = [&](int other) {
      return (other <= last_move_glyph) == (glyph <= last_move_glyph);
    };
    if (std::ranges::count(sgf_glyphs, glyph, &SgfGlyph::glyph) > 0 &&
        std::ranges::none_of(held.glyphs, is_alike))
      held.glyphs.push_back(glyph);
  }
  for (Shape& shape : held.shapes) {
    shape.colour = ShapeColour::green;
    shape.label = plain_text(shape.label);
  }
  for (const Property& property : node.properties) {
    const std::string& name = property.name;
    const bool is_name =
        !name.empty() && name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == std::string::npos;
    if (property.format == sgf_format_name && is_name && !is_own(name) && !describes_sgf_game(name))
      held.properties.push_back({property.format, name, plain_comment(property.value)});
  }
  return held;
}

void write_sgf_tree(const GameTree& tree, const SgfDialect& dialect, SgfWriter& writer) {
  const std::vector<GameNode>& nodes = tree.nodes;
  const std::vector<GameTree::Index> siblings = tree.next_siblings();
  write_sgf_notes(notes_held_by_sgf(nodes.front(), dialect.is_own), "", dialect, writer);
  std::vector<int> open_plies;
  for (GameTree::Index index = 1; index < nodes.size(); ++index) {
    const GameNode& node = nodes[index];
    for (; !open_plies.empty() && open_plies.back() >= node.ply; open_plies.pop_back())
      writer.close_branch();
    if (siblings[index] != 0 || node.ply <= nodes[index - 1].ply) {
      open_plies.push_back(node.ply);
      writer.open_branch();
    }
    const Notes held = notes_held_by_sgf(node, dialect.is_own);
    if (!held.intro.empty()) {
      writer.add_node();
      writer.add_property("C", held.intro);
    }
    const SgfProperty move = dialect.property_of(node);
    writer.add_node();
    writer.add_property(move.name, move.value);
    write_sgf_notes(held, move.name + 'L', dialect, writer);
  }
  for (; !open_plies.empty(); open_plies.pop_back()) writer.close_branch();
}

}  // namespace ply
