#include "engine/formats/sgf_result.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/results.hpp"

namespace ply {
namespace {

constexpr std::array<std::pair<std::string_view, Cause>, 3> sgf_cause_letters{
    {{"R", Cause::resigned}, {"T", Cause::timed_out}, {"F", Cause::left}}};

// SGF uses "Void" both for a suspended game and for an aborted one, and has no text for a double
// forfeit. So these two texts are Plyboard's own.
constexpr std::string_view sgf_aborted_text = "Void (aborted)";
constexpr std::string_view sgf_double_forfeit_text = "Both lost";

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> texts) {
  return std::ranges::find(texts, text) != texts.end();
}

/// The seat that a colour's name stands for, or that a result such as "1-0" gives the win to.
std::optional<Seat> sgf_seat_named(std::string_view word, Seat black_seat) {
  if (is_one_of(word, {"b", "black", "黑胜", "黑勝", "黑方胜", "黒勝ち"})) return black_seat;
  if (is_one_of(word, {"w", "white", "白胜", "白勝", "白方胜", "白勝ち"})) return 1 - black_seat;
  const auto ending = ending_for_result(word);
  if (ending && ending->is_departure(Cause::resigned)) return 1 - ending->seat;
  return std::nullopt;
}

}  // namespace

std::optional<Ending> parse_sgf_result(std::string_view text, Seat black_seat) {
  if (const auto ending = ending_for_result(text)) return ending;
  const std::string lower = lower_case(trimmed(text));
  if (is_one_of(lower, {"0", "d", "draw", "jigo", "=", "和", "和棋"})) return Ending::agreement();
  if (lower == lower_case(sgf_aborted_text)) return Ending::abort();
  if (lower == lower_case(sgf_double_forfeit_text)) return Ending::double_forfeit();

  const auto words = split(lower, "+ ");
  const auto named = words.empty() ? std::nullopt : sgf_seat_named(words.front(), black_seat);
  if (!named) return std::nullopt;
  // A bare "B+" is how an adjudication is written. Any other win without a cause is taken as a
  // resignation, as "1-0" is.
  const Ending resignation = Ending::departure(1 - *named, Cause::resigned);
  if (words.size() == 1)
    return lower.contains('+') ? Ending::adjudication(resignation.default_result(2).ranks)
                               : resignation;
  if (!lower.contains('+')) {
    if (is_one_of(words[1], {"resigns", "resigned"}))
      return Ending::departure(*named, Cause::resigned);
    if (is_one_of(words[1], {"win", "wins", "won"})) return resignation;
    return std::nullopt;
  }
  for (const auto& [letter, cause] : sgf_cause_letters) {
    // Some programs write "B+Five", which is not a forfeit.
    const bool is_cause = words[1].starts_with(lower_case(letter)) && words[1] != "five";
    if (is_cause) return Ending::departure(1 - *named, cause);
  }
  return resignation;
}

bool is_no_sgf_result(std::string_view text) {
  return is_one_of(lower_case(trimmed(text)), {"", "?", "*", "void", "unknown", "unfinished"});
}

std::string sgf_result_text(const Result& result, Seat black_seat) {
  const Ranks& ranks = result.ranks;
  if (ranks == Ending::abort().default_result(2).ranks) return std::string(sgf_aborted_text);
  if (ranks == Ending::double_forfeit().default_result(2).ranks)
    return std::string(sgf_double_forfeit_text);
  if (ranks[0] == ranks[1]) return "0";
  std::string text = ranks[black_seat] < ranks[1 - black_seat] ? "B+" : "W+";
  for (const auto& [letter, cause] : sgf_cause_letters) {
    if (result.reason == cause_code(cause)) text += letter;
  }
  return text;
}

}  // namespace ply
