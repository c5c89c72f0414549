#include "games/chess/formats/pgn_ending.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "games/chess/board/endings.hpp"
#include "games/chess/board/generator.hpp"
#include "games/chess/formats/pgn_dialect.hpp"

namespace ply::chess {
namespace {

/// A result as `standard_result` gives it, with a win by forfeit as a plain win.
std::string_view plain_score(std::string_view result) {
  if (result == "+/-") return "1-0";
  return result == "-/+" ? "0-1" : result;
}

bool is_decided(std::string_view result) {
  return !result.empty() && result != "*";
}

/// What words such as "Black resigns" say.
struct SpokenEnding {
  std::string_view result{};
  bool is_on_time = false;

  void hear(std::string_view word, Colour to_move) {
    const EndingWord meaning = ending_word(word);
    if (meaning == EndingWord::white) side = white;
    if (meaning == EndingWord::black) side = black;
    if (meaning == EndingWord::loses) result = side.value_or(to_move) == white ? "0-1" : "1-0";
    if (meaning == EndingWord::wins && side) result = side == white ? "1-0" : "0-1";
    if (meaning == EndingWord::draw) result = "1/2-1/2";
    is_on_time = is_on_time || meaning == EndingWord::time;
  }

  std::optional<Colour> side{};  ///< The last that was named.
};

SpokenEnding last_words_of(const PgnGame& game, Colour to_move) {
  SpokenEnding spoken;
  if (game.moves().empty()) return spoken;
  bool has_resigned = false;
  for (const PgnNote& note : game.moves().back().notes) {
    // "White wins a pawn" tells of no result.
    if (note.kind == PgnNote::Kind::prose && !has_resigned) spoken = {};
    if (note.kind != PgnNote::Kind::remark) continue;
    spoken.hear(note.text, to_move);
    has_resigned = has_resigned || lower_case(note.text).starts_with("resign");
  }
  return spoken;
}

std::string_view result_in_tag(const PgnGame& game, Colour to_move,
                               std::vector<Warning>& warnings) {
  const std::string_view tag = game.tag("result");
  if (tag.find_first_not_of('?') == std::string_view::npos) return "";
  if (const auto result = standard_result(tag)) return *result;
  SpokenEnding spoken;
  for (const std::string_view word : split(tag, " ")) {
    if (const auto result = standard_result(word); result && result->size() > 2) return *result;
    spoken.hear(word, to_move);
  }
  if (spoken.result.empty()) warnings.push_back({"pgn_result_unknown", {{"result", tag}}});
  return spoken.result;
}

/// The result after the moves counts first, then the tag, and then the words.
std::string_view chosen_result(const std::array<std::string_view, 3>& results,
                               std::vector<Warning>& warnings) {
  const auto [after_moves, in_tag, in_words] = results;
  std::string_view chosen = after_moves;
  if (chosen.empty() || (chosen == "*" && is_decided(in_tag))) chosen = in_tag;
  if (!is_decided(chosen) && after_moves.empty() && !in_words.empty()) chosen = in_words;
  for (const std::string_view other : results) {
    // PGN has no sign for a double forfeit, so its moves may end as an unfinished game's do.
    const bool is_same =
        plain_score(other) == plain_score(chosen) || (chosen == "0-0" && other == "*");
    if (other.empty() || is_same) continue;
    warnings.push_back({"pgn_results_differ", {{"kept", chosen}, {"other", other}}});
    break;
  }
  return plain_score(in_tag) == chosen ? in_tag : chosen;
}

/// A game that is given as unfinished goes on past a draw that nobody claimed.
void keep_unfinished(MainLine& line, bool is_said, std::vector<Warning>& warnings) {
  if (!is_dead_by_material(line.state.position)) line.allow_play_to_go_on();
  const auto end = Rules(Variant::standard, line.draws).ending_of(line.state);
  if (!end || !is_said) return;
  const std::string_view win = end->winner == white ? "1-0" : "0-1";
  warnings.push_back(
      {"result_differs", {{"stated", "*"}, {"kept", end->winner ? win : "1/2-1/2"}}});
}

Ending ending_for(std::string_view result, const std::string& termination, bool is_said_on_time,
                  const Position& end) {
  if (result == "0-0") return Ending::double_forfeit();
  const bool is_draw = result == "1/2-1/2";
  const Colour beaten = plain_score(result) == "1-0" ? black : white;
  const Colour loser = is_draw ? end.to_move() : beaten;
  const Ending plain = is_draw ? Ending::agreement(seat_of(loser))
                               : Ending::departure(seat_of(loser), Cause::resigned);
  if (termination.starts_with("adjudicat"))
    return Ending::adjudication(plain.default_result(2).ranks);
  const bool is_on_time = is_said_on_time || termination.starts_with("time forfeit") ||
                          termination == "time" || termination.ends_with(" on time") ||
                          termination.contains("by timeout");
  const bool is_absent = plain_score(result) != result || termination == "forfeit" ||
                         termination == "unplayed" || termination == "walkover";
  // Against a side that could never mate, either of these is a draw.
  if ((!is_on_time && !is_absent) || might_mate(end, opposite(loser)) == is_draw) return plain;
  Ending departure = Ending::departure(seat_of(loser), is_on_time ? Cause::timed_out : Cause::left);
  departure.ranks = plain.default_result(2).ranks;
  return departure;
}

}  // namespace

std::optional<Ending> stated_ending(const PgnGame& game, MainLine& line, bool is_cut_off,
                                    std::vector<Warning>& warnings) {
  // An arbiter may give one player half a point and the other none, which ranks cannot say.
  if (!game.result.empty() && !standard_result(game.result)) {
    warnings.push_back({"pgn_result_unknown", {{"result", game.result}}});
    keep_unfinished(line, false, warnings);
    return std::nullopt;
  }
  const Position& end = line.state.position;
  const SpokenEnding spoken = last_words_of(game, end.to_move());
  const std::string_view in_tag = result_in_tag(game, end.to_move(), warnings);
  const std::string_view result = chosen_result({game.result, in_tag, spoken.result}, warnings);

  if (game.result.empty() && spoken.result.empty() && count_legal_moves(end) > 0) {
    if (is_cut_off || game.ends_in_number) {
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
  if (result != "1/2-1/2") line.allow_play_to_go_on();
  return ending_for(result, termination, spoken.is_on_time, end);
}

}  // namespace ply::chess
