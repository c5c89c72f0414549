#include "games/chess/formats/pgn_transcript.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/pgn_file.hpp"
#include "games/chess/formats/pgn_ending.hpp"
#include "games/chess/formats/pgn_moves.hpp"
#include "games/chess/formats/pgn_setup.hpp"
#include "games/chess/formats/pgn_variation_moves.hpp"
#include "games/chess/formats/pgn_vocabulary.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/odds.hpp"

namespace ply::chess {
namespace {

bool has_decided_tag(const PgnGame& game) {
  return standard_result(game.tag("result")).value_or("*") != "*";
}

/// Players tell an electronic board the result by putting both kings in the centre, and the board
/// may log that as one or two moves.
bool is_result_signal(const PgnGame& game, std::size_t first) {
  const auto is_king_to_centre = [](const PgnMove& move) {
    const std::string_view text = std::string_view(move.text).substr(0, move.text.find('+'));
    return text.starts_with('K') &&
           std::ranges::any_of(std::array{"d4", "e4", "d5", "e5"},
                               [&](const char* square) { return text.ends_with(square); });
  };
  const auto rest = std::span(game.moves()).subspan(first);
  const bool is_finished = (game.result != "*" && !game.result.empty()) || has_decided_tag(game);
  return is_finished && !game.error && rest.size() <= 2 &&
         std::ranges::all_of(rest, is_king_to_centre);
}

/// True if the file ends in the middle of the move at which the line stops.
bool is_cut_inside_move(const PgnGame& game, const MainLine::Stop& stop) {
  return game.ends_with_move && stop.index + 1 == game.moves().size() &&
         !game.tag("result").empty() &&
         (stop.cause.code == "not_a_move" || stop.cause.code == "promotion_needed");
}

bool is_standard_start(const Position& position) {
  static const std::uint64_t standard_key = start_position().key();
  return position.key() == standard_key && position.halfmove_clock() == 0 &&
         position.move_number() == 1;
}

/// Adds how the game ends, or why its moves stop early.
void add_ending_or_error(Transcript& transcript, const PgnGame& game, MainLine& line,
                         long long number) {
  bool is_cut_off = false;
  if (line.stop) {
    const PgnMove& written = game.moves()[line.stop->index];
    const Position& position = line.state.position;
    const std::string move = numbered_move(position, written.text);
    const auto warn = [&](const char* code) {
      transcript.warnings.push_back(
          FileProblem{{code, {{"move", move}}}, written.line}.in_game(number));
    };
    if (is_null_move(written.text)) {
      line.relax_draw_rule();
      return warn("pgn_null_move");
    }
    is_cut_off = is_cut_inside_move(game, *line.stop);
    if (is_result_signal(game, line.stop->index)) {
      warn("pgn_kings_in_centre");
    } else if (!is_cut_off) {
      line.relax_draw_rule();
      transcript.error = fail_at(line.stop->cause, "game_move",
                                 {{"game", number},
                                  {"line", written.line},
                                  {"number", position.move_number()},
                                  {"move", move}})
                             .error();
      return;
    }
  }
  if (game.ends_inside_note && has_decided_tag(game)) {
    is_cut_off = true;
  } else if (game.error) {
    transcript.error = game.error->in_game(number);
    return;
  }
  transcript.ending = stated_ending(game, line, is_cut_off, transcript.warnings);
}

/// The moves from a null move on cannot be played, and so end up as a comment.
GameTree tree_of(const PgnGame& game, const MainLine& line, const Transcript& transcript) {
  std::vector<ReadPgnMove> moves;
  moves.reserve(line.plies.size());
  for (const MainLine::Ply& ply : line.plies)
    moves.push_back({transcript.moves[moves.size()].text, ply.index});
  if (line.stop && is_null_move(game.moves()[line.stop->index].text)) {
    for (std::size_t index = line.stop->index; index < game.moves().size(); ++index)
      moves.push_back({game.moves()[index].text, index});
  }
  return tree_of_pgn(game, std::move(moves), [&](const PgnLine& variation) {
    return moves_of_variation(variation, line.foreign);
  });
}

/// Replaces the set position by the odds that the tag Odds names, if those odds give that position.
void read_odds(Header& header, std::string_view step, const GameStart& start) {
  const auto named = std::ranges::find(odds_names, step);
  if (named == odds_names.end()) return;
  const Position& position = start.position;
  const Colour taker = count(position.pieces(white)) == max_pieces ? white : black;
  const Odds odds{static_cast<int>(named - odds_names.begin()) + 1, SeatSet::only(seat_of(taker))};
  for (int number = 0; number < start_count; ++number) {
    if (start.variant == Variant::standard && number != standard_start) continue;
    if (fen_of(start_with_odds(start_position(number), odds), start.variant) != header.position)
      continue;
    header.position.clear();
    header.options.push_back({"start", std::to_string(number)});
    header.options.push_back({std::string(odds_key), std::string(step)});
    header.options.push_back({std::string(odds_seats_key), seats_text(odds.seats)});
    std::erase_if(header.tags, [](const Setting& tag) { return tag.key == "Odds"; });
    return;
  }
}

}  // namespace

Expected<Transcript> transcribe(const PgnGame& game, long long number) {
  const auto refuse = [&](const Error& error) {
    return std::unexpected(FileProblem{error, game.line}.in_game(number));
  };
  const auto starts = starts_of(game);
  if (!starts) return refuse(starts.error());
  // Moves after a result that came too early would otherwise be played from the start position.
  if (game.tag("fen").empty() && !game.moves().empty() && game.moves().front().number > 1)
    return refuse({"pgn_no_start", {{"number", game.moves().front().number}}});

  const GameStart* start = &starts->front();
  MainLine line = play_main_line(game, start->position);
  if (line.plies.empty() && has_swapped_columns(game)) return refuse({"pgn_swapped_columns"});
  if (line.stop && starts->size() > 1) {
    MainLine other = play_main_line(game, starts->back().position);
    if (other.plies.size() > line.plies.size()) {
      line = std::move(other);
      start = &starts->back();
    }
  }

  Transcript transcript;
  transcript.header = read_pgn_header(game, transcript.warnings);
  transcript.header.game = Rules::info().id;
  if (const std::string_view variant = game.tag("variant");
      start->variant == Variant::standard && names_standard_chess(variant))
    transcript.header.tags.push_back({"Variant", plain_text(variant)});
  std::vector<Warning>& warnings = transcript.warnings;
  warnings.insert(warnings.end(), start->warnings.begin(), start->warnings.end());
  for (const FileProblem& warning : line.warnings) warnings.push_back(warning.in_game(number));
  transcript.moves.reserve(line.plies.size());
  for (const MainLine::Ply& ply : line.plies)
    transcript.moves.push_back({coordinate_text(ply.move, start->variant), ply.line});
  if (line.stop || has_pgn_notes(game)) {
    transcript.tree = tree_of(game, line, transcript);
    transcript.is_tree_legal = play_variations(*transcript.tree, *start, line);
  }
  add_ending_or_error(transcript, game, line, number);
  for (Warning& warning : game.warnings(number)) warnings.push_back(std::move(warning));

  if (!is_standard_start(start->position))
    transcript.header.position = fen_of(start->position, start->variant);
  transcript.header.options = {
      {"variant", std::string(variant_names[static_cast<std::size_t>(start->variant)])},
      {"draws", std::string(draws_names[static_cast<std::size_t>(line.draws)])}};
  read_odds(transcript.header, game.tag("odds"), *start);
  return transcript;
}

}  // namespace ply::chess
