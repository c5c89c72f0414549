#include "games/gomoku/formats/result_text.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <utility>

#include "engine/core/text.hpp"

namespace ply::gomoku {
namespace {

constexpr std::array<std::pair<std::string_view, Cause>, 3> cause_letters{
    {{"R", Cause::resigned}, {"T", Cause::timed_out}, {"F", Cause::left}}};

// SGF has "Void" for a game that is suspended as well as for one that is called off, and nothing
// for a double forfeit.
constexpr std::string_view aborted_text = "Void (aborted)";
constexpr std::string_view double_forfeit_text = "Both lost";

bool is_among(std::string_view text, std::initializer_list<std::string_view> texts) {
  return std::ranges::find(texts, text) != texts.end();
}

std::optional<Stone> winner_called(std::string_view word) {
  if (is_among(word, {"b", "black", "1-0", "1:0", "黑胜", "黑勝", "黑方胜", "黒勝ち"}))
    return black;
  if (is_among(word, {"w", "white", "0-1", "0:1", "白胜", "白勝", "白方胜", "白勝ち"}))
    return white;
  return std::nullopt;
}

}  // namespace

Ending win_for(Stone colour) {
  return Ending::adjudication(colour == black ? Ranks{1, 2} : Ranks{2, 1});
}

std::optional<Ending> parse_result(std::string_view text) {
  const std::string lower = lower_case(trimmed(text));
  if (is_among(lower, {"0", "d", "draw", "jigo", "=", "1/2-1/2", "½-½", "0.5-0.5", "和", "和棋"}))
    return Ending::agreement();
  if (lower == lower_case(aborted_text)) return Ending::abort();
  if (lower == lower_case(double_forfeit_text) || lower == "0-0") return Ending::double_forfeit();

  const auto words = split(lower, "+ ");
  const auto winner = words.empty() ? std::nullopt : winner_called(words.front());
  if (!winner) return std::nullopt;
  // A bare "B+" is how an adjudication is written. Any other win without a cause is taken for a
  // resignation, as "1-0" is in every game.
  const Ending resignation = Ending::departure(opposite(*winner), Cause::resigned);
  if (words.size() == 1) return lower.contains('+') ? win_for(*winner) : resignation;
  if (!lower.contains('+')) {
    if (words[1] == "resigns" || words[1] == "resigned")
      return Ending::departure(*winner, Cause::resigned);
    if (is_among(words[1], {"win", "wins", "won"})) return resignation;
    return std::nullopt;
  }
  for (const auto& [letter, cause] : cause_letters) {
    const bool is_cause = words[1].starts_with(lower_case(letter)) && words[1] != "five";
    if (is_cause) return Ending::departure(opposite(*winner), cause);
  }
  return resignation;
}

bool is_no_result(std::string_view text) {
  return is_among(lower_case(trimmed(text)), {"", "?", "*", "void", "unknown", "unfinished"});
}

std::string result_text(const GameSheet& sheet) {
  const Result& result = *sheet.result;
  if (result.ranks == Ending::abort().default_result(2).ranks) return std::string(aborted_text);
  if (result.ranks == Ending::double_forfeit().default_result(2).ranks)
    return std::string(double_forfeit_text);
  if (!sheet.winner) return "0";
  std::string text = *sheet.winner == black ? "B+" : "W+";
  for (const auto& [letter, cause] : cause_letters) {
    if (result.reason == cause_code(cause)) text += letter;
  }
  return text;
}

}  // namespace ply::gomoku
