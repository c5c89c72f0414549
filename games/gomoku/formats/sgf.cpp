// Reads gomoku from SGF: the meaning of the properties in this game.

#include <algorithm>
#include <array>
#include <span>

#include "engine/core/text.hpp"
#include "engine/formats/sgf_file.hpp"
#include "engine/formats/sgf_game_info.hpp"
#include "engine/formats/sgf_result.hpp"
#include "games/gomoku/formats/formats.hpp"
#include "games/gomoku/formats/rule_names.hpp"
#include "games/gomoku/formats/sgf_dialect.hpp"
#include "games/gomoku/formats/sgf_game_type.hpp"
#include "games/gomoku/formats/transcript_builder.hpp"

namespace ply::gomoku {
namespace {

using Properties = std::span<const SgfProperty>;

/// Reads one game.
class SgfTranscriber {
 public:
  SgfTranscriber(const SgfGame& game, long long number, const ReadOptions& options)
      : sgf_(game), number_(number), options_(options), properties_(game.tree.main_line()) {
    for (const SgfProperty& property : properties_) {
      const std::string& name = property.name;
      if (name.size() == 2 && (is_sgf_root_property(name) || is_sgf_game_info(name)))
        info_.push_back(property);
    }
  }

  Expected<Transcript> transcript() {
    const auto size = board_size();
    TranscriptBuilder game(size.value_or(max_size));
    Transcript& transcript = game.transcript;
    read_stones(game);
    const bool is_cut_off = is_cut_before_result();
    if (!transcript.error && sgf_.error && !is_cut_off)
      transcript.error = sgf_.error->in_game(number_);
    if (sgf_.error && transcript.moves.empty())
      return std::unexpected(sgf_.error->in_game(number_));

    if (sgf_simple_text(info_, "GM") != "4") {
      const auto warning = check_game_type(properties_, options_, game.ends_in_line());
      if (!warning) return placed(warning.error(), line_of("GM"));
      if (*warning) transcript.warnings.push_back(**warning);
    }
    if (!size) return placed(size.error(), line_of("SZ"));

    transcript.header.seats = {participant_from_file(sgf_simple_text(info_, "PB")),
                               participant_from_file(sgf_simple_text(info_, "PW"))};
    read_sgf_game_info(info_, transcript.header, transcript.warnings);
    if (is_cut_off) {
      transcript.warnings.push_back({"sgf_cut_off", {{"result", sgf_simple_text(info_, "RE")}}});
    } else {
      read_result(transcript);
    }
    game.rule_text = sgf_simple_text(info_, "RU");
    if (names_tournament_rule(game.rule_text))
      transcript.header.tags.push_back({std::string(rule_name_tag), game.rule_text});
    // Plyboard gives a result to every game that is over.
    game.has_no_winner = game.rule_text == "caro" && !transcript.ending && has_plyboards_root();
    game.finish(options_);
    auto tree = tree_of_sgf(sgf_.tree, sgf_dialect(*size, game.start.next_colour));
    if (!tree) return placed(tree.error(), sgf_.line);
    transcript.tree = std::move(*tree);
    return std::move(transcript);
  }

 private:
  std::unexpected<Error> placed(const Error& error, int line) const {
    return std::unexpected(FileProblem{error, line}.in_game(number_));
  }

  int line_of(std::string_view name) const {
    const SgfProperty* property = find_sgf_property(info_, name);
    return property != nullptr ? property->line : sgf_.line;
  }

  /// A game that gives its result and is then cut off is read as far as it goes.
  bool is_cut_before_result() const {
    return sgf_.error && sgf_.error->cause.code == "cut_off" &&
           parse_sgf_result(sgf_simple_text(info_, "RE"), black);
  }

  bool has_plyboards_root() const {
    constexpr std::array<std::string_view, 5> names{"FF", "GM", "CA", "SZ", "RU"};
    return properties_.size() >= names.size() &&
           std::ranges::equal(properties_.first(names.size()), names, {}, &SgfProperty::name);
  }

  Expected<int> board_size() const {
    const std::string text = sgf_simple_text(info_, "SZ");
    return parse_board_size(text.empty() ? overridden(options_, "size").value_or("15") : text);
  }

  void read_result(Transcript& transcript) const {
    const std::string text = sgf_simple_text(info_, "RE");
    transcript.ending = parse_sgf_result(text, black);
    if (!transcript.ending && !is_no_sgf_result(text))
      transcript.warnings.push_back({"unknown_result", {{"result", text}}});
  }

  /// Stops at the first error, which becomes the transcript's.
  void read_stones(TranscriptBuilder& game) const {
    bool has_side_to_move = false;
    for (const SgfProperty& property : properties_) {
      const bool has_moves = !game.transcript.moves.empty();
      Expected<void> read;
      if (const auto mover = colour_of(property.name)) {
        read = read_move(game, *mover, property);
      } else if (is_set_up(property.name)) {
        read = has_moves ? fail("sgf_late_setup") : set_up(game.start.grid, property);
      } else if (property.name == "PL" && !has_moves) {
        const std::string letters = letters_of(property.value);
        game.start.next_colour = letters.starts_with('w') || letters == "2" ? white : black;
        has_side_to_move = true;
      }
      if (!read) {
        game.transcript.error = placed(read.error(), property.line).error();
        return;
      }
    }
    if (has_side_to_move || !game.transcript.moves.empty()) return;
    const Grid& grid = game.start.grid;
    game.start.next_colour =
        2 * std::ssize(grid.points_with(black)) > grid.stone_count() ? white : black;
  }

  /// The value is a point, or two corners of a rectangle.
  static Expected<void> set_up(Grid& grid, const SgfProperty& property) {
    const std::string letters = letters_of(property.value);
    if (letters.empty()) return {};
    const bool is_rectangle = letters.size() == 5 && letters[2] == ':';
    const std::string from = letters.substr(0, 2);
    const std::string to = is_rectangle ? letters.substr(3) : letters;
    const int size = grid.size();
    if (!is_point(from, size) || !is_point(to, size))
      return fail("sgf_point", {{"point", property.value}});
    const auto colour = colour_of(std::string_view(property.name).substr(1));
    for (int row = std::min(from[1], to[1]) - 'a'; row <= std::max(from[1], to[1]) - 'a'; ++row) {
      for (int file = std::min(from[0], to[0]) - 'a'; file <= std::max(from[0], to[0]) - 'a';
           ++file) {
        const Point point = point_at(file, size - 1 - row);
        if (!grid.is_empty(point)) grid.remove(point);
        if (colour) grid.put(point, *colour);
      }
    }
    return {};
  }

  static Expected<void> read_move(TranscriptBuilder& game, Stone colour,
                                  const SgfProperty& property) {
    const auto count = std::ssize(game.transcript.moves);
    if (count == 0) game.start.next_colour = colour;
    if ((count % 2 == 0) != (colour == game.start.next_colour)) {
      return fail("sgf_out_of_turn", {{"number", count + 1}});
    }
    const int size = game.start.grid.size();
    const std::string letters =
        is_point(property.value, size) ? property.value : letters_of(property.value);
    if (is_point(letters, size)) {
      game.add_stone(letters[0] - 'a', letters[1] - 'a', property.line);
    } else if (letters.empty() || letters == "tt") {
      // Where "tt" is off the board, it is the old way to pass.
      game.add_pass(property.line);
    } else {
      game.add_unreadable('[' + property.value + ']', property.line);
    }
    return {};
  }

  const SgfGame& sgf_;
  long long number_;
  const ReadOptions& options_;
  Properties properties_;
  /// The properties of the main line that describe the whole game.
  std::vector<SgfProperty> info_;
};

Expected<Transcript> transcribe_sgf(const SgfGame& game, long long number,
                                    const ReadOptions& options) {
  return SgfTranscriber(game, number, options).transcript();
}

void read_sgf(TextStream& text, const ReadOptions& options, const TakeTranscript& take) {
  read_sgf_games(text, options, transcribe_sgf, take);
}

}  // namespace

FileFormat sgf_format() {
  return {
      .name = "sgf",
      .holds_many_games = true,
      .holds_clocks = true,
      .holds_variations = true,
      .recognises = is_sgf,
      .named_encoding = sgf_named_encoding,
      .has_more_games = has_more_sgf_games,
      .read = read_sgf,
      .write = write_sgf,
      .held_notes = [](const GameNode& node) { return notes_held_by_sgf(node, is_board_property); },
      .holds_tag = [](std::string_view name,
                      const AnyMatch&) { return name == rule_name_tag || sgf_holds_tag(name); }};
}

}  // namespace ply::gomoku
