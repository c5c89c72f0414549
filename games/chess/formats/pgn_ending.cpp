#include "games/chess/formats/pgn_ending.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "games/chess/board/endings.hpp"
#include "games/chess/board/generator.hpp"
#include "games/chess/formats/pgn_vocabulary.hpp"

namespace ply::chess {
namespace {

/// Turns a win by forfeit into a plain win. `result` is in its standard spelling.
std::string_view without_forfeit(std::string_view result) {
  if (result == "+/-") return "1-0";
  return result == "-/+" ? "0-1" : result;
}

bool is_decided(std::string_view result) {
  return !result.empty() && result != "*";
}

/// The ending that words such as "Black resigns" describe.
struct EndingInWords {
  std::string_view result{};
  bool is_on_time = false;

  void add_word(std::string_view word, Colour to_move) {
    const EndingWord meaning = ending_word(word);
    if (meaning == EndingWord::white) side = white;
    if (meaning == EndingWord::black) side = black;
    if (meaning == EndingWord::loses) result = side.value_or(to_move) == white ? "0-1" : "1-0";
    if (meaning == EndingWord::wins && side) result = side == white ? "1-0" : "0-1";
    if (meaning == EndingWord::draw) result = "1/2-1/2";
    is_on_time = is_on_time || meaning == EndingWord::time;
  }

  std::optional<Colour> side{};  ///< The last colour that was named.
};

EndingInWords ending_in_words(const PgnGame& game, Colour to_move) {
  EndingInWords in_words;
  if (game.moves().empty()) return in_words;
  bool has_resigned = false;
  for (const PgnNote& note : game.moves().back().notes) {
    // A sentence such as "White wins a pawn" gives no result.
    if (note.kind == PgnNote::Kind::prose && !has_resigned) in_words = {};
    if (note.kind != PgnNote::Kind::remark) continue;
    in_words.add_word(note.text, to_move);
    has_resigned = has_resigned || lower_case(note.text).starts_with("resign");
  }
  return in_words;
}

std::string_view result_in_tag(const PgnGame& game, Colour to_move,
                               std::vector<Warning>& warnings) {
  const std::string_view tag = game.tag("result");
  if (tag.find_first_not_of('?') == std::string_view::npos) return "";
  if (const auto result = standard_result(tag)) return *result;
  EndingInWords in_words;
  for (const std::string_view word : split(tag, " ")) {
    if (const auto result = standard_result(word); result && result->size() > 2) return *result;
    in_words.add_word(word, to_move);
  }
  if (in_words.result.empty()) warnings.push_back({"pgn_result_unknown", {{"result", tag}}});
  return in_words.result;
}

/// The result after the moves counts first, then the tag, and then the words.
std::string_view chosen_result(const std::array<std::string_view, 3>& results,
                               std::vector<Warning>& warnings) {
  const auto [after_moves, in_tag, in_words] = results;
  std::string_view chosen = after_moves;
  if (chosen.empty() || (chosen == "*" && is_decided(in_tag))) chosen = in_tag;
  if (!is_decided(chosen) && after_moves.empty() && !in_words.empty()) chosen = in_words;
  for (const std::string_view other : results) {
    // PGN has no marker for a double forfeit, so the moves of one may end in "*".
    const bool is_same =
        without_forfeit(other) == without_forfeit(chosen) || (chosen == "0-0" && other == "*");
    if (other.empty() || is_same) continue;
    warnings.push_back({"pgn_results_differ", {{"kept", chosen}, {"other", other}}});
    break;
  }
  return without_forfeit(in_tag) == chosen ? in_tag : chosen;
}

/// A game that the file gives as unfinished continues past a draw that nobody claimed.
void keep_unfinished(MainLine& line, bool is_stated, std::vector<Warning>& warnings) {
  if (!has_insufficient_material(line.state.position)) line.relax_draw_rule();
  const auto end = Rules(Variant::standard, line.draws).ending_of(line.state);
  if (!end || !is_stated) return;
  const std::string_view win = end->winner == white ? "1-0" : "0-1";
  warnings.push_back(
      {"result_differs", {{"stated", "*"}, {"kept", end->winner ? win : "1/2-1/2"}}});
}

Ending ending_for(std::string_view result, const std::string& termination, bool is_stated_on_time,
                  const Position& end) {
  if (result == "0-0") return Ending::double_forfeit();
  const bool is_draw = result == "1/2-1/2";
  const Colour beaten = without_forfeit(result) == "1-0" ? black : white;
  const Colour loser = is_draw ? end.to_move() : beaten;
  const Ending plain = is_draw ? Ending::agreement(seat_of(loser))
                               : Ending::departure(seat_of(loser), Cause::resigned);
  if (termination.starts_with("adjudicat"))
    return Ending::adjudication(plain.default_result(2).ranks);
  const bool is_on_time = is_stated_on_time || says_on_time(termination);
  const bool is_absent = without_forfeit(result) != result || termination == "forfeit" ||
                         termination == "unplayed" || termination == "walkover";
  // Against a side that could never mate, either of these is a draw.
  if ((!is_on_time && !is_absent) || might_mate(end, opposite(loser)) == is_draw) return plain;
  Ending departure = Ending::departure(seat_of(loser), is_on_time ? Cause::timed_out : Cause::left);
  departure.ranks = plain.default_result(2).ranks;
  return departure;
}

}  // namespace

bool says_on_time(std::string_view termination) {
  return !termination.starts_with("adjudicat") &&
         (termination.starts_with("time forfeit") || termination == "time" ||
          termination.ends_with(" on time") || termination.contains("by timeout"));
}

std::optional<Ending> stated_ending(const PgnGame& game, MainLine& line, bool is_cut_off,
                                    std::vector<Warning>& warnings) {
  // An arbiter may give one player half a point and the other none, which ranks cannot express.
  if (!game.result.empty() && !standard_result(game.result)) {
    warnings.push_back({"pgn_result_unknown", {{"result", game.result}}});
    keep_unfinished(line, false, warnings);
    return std::nullopt;
  }
  const Position& end = line.state.position;
  const EndingInWords in_words = ending_in_words(game, end.to_move());
  const std::string_view in_tag = result_in_tag(game, end.to_move(), warnings);
  const std::string_view result = chosen_result({game.result, in_tag, in_words.result}, warnings);

  if (game.result.empty() && in_words.result.empty() && count_legal_moves(end) > 0) {
    if (is_cut_off || game.ends_with_number) {
      warnings.push_back({"pgn_cut_off"});
      keep_unfinished(line, false, warnings);
      return std::nullopt;
    }
    if (is_decided(in_tag)) warnings.push_back({"pgn_may_be_cut_off", {{"result", in_tag}}});
  }
  if (result.empty()) return std::nullopt;
  const std::string termination = lower_case(game.tag("termination"));
  if (result == "*") {
    keep_unfinished(line, true, warnings);
    return termination == "aborted" ? std::optional(Ending::abort()) : std::nullopt;
  }
  if (result != "1/2-1/2") line.relax_draw_rule();
  return ending_for(result, termination, in_words.is_on_time, end);
}

}  // namespace ply::chess
