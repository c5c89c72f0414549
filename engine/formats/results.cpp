#include "engine/formats/results.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "engine/core/text.hpp"
#include "engine/formats/typography.hpp"

namespace ply {
namespace {

struct KnownResult {
  std::string_view standard;
  std::optional<Ending> ending;
  /// The spellings are in lower case, each between spaces. A dash also matches a colon.
  std::string_view spellings;
};

constexpr std::array<KnownResult, 7> known_results{{
    {"1-0", Ending::departure(1, Cause::resigned), " 1-0 1-o "},
    {"0-1", Ending::departure(0, Cause::resigned), " 0-1 o-1 "},
    {"1/2-1/2", Ending::agreement(), " 1/2-1/2 1/2 0.5-0.5 0,5-0,5 .5-.5 =-= "},
    {"*", std::nullopt, " * "},
    {"+/-", Ending::departure(1, Cause::left),
     " +/- +-- +- 1-0f 1-0ff 1f-0f 1-0forfeit 1-0kampflos "},
    {"-/+", Ending::departure(0, Cause::left),
     " -/+ --+ -+ 0-1f 0-1ff 0f-1f 0-1forfeit 0-1kampflos "},
    {"0-0", Ending::double_forfeit(), " 0-0 -/- --- 0-0f 0-0ff 0f-0f 0-0forfeit 0-0kampflos "},
}};

const KnownResult* find_result(std::string_view text) {
  std::string word = lower_case(without_typography(text));
  std::erase_if(word, [](char symbol) { return symbol == ' ' || symbol == '(' || symbol == ')'; });
  std::ranges::replace(word, ':', '-');
  if (word.ends_with('.')) word.pop_back();
  word = ' ' + word + ' ';
  for (const KnownResult& result : known_results) {
    if (result.spellings.contains(word)) return &result;
  }
  return nullptr;
}

}  // namespace

std::optional<std::string_view> standard_result(std::string_view text) {
  const KnownResult* result = find_result(text);
  return result != nullptr ? std::optional(result->standard) : std::nullopt;
}

std::optional<Ending> ending_for_result(std::string_view text) {
  const KnownResult* result = find_result(text);
  return result != nullptr ? result->ending : std::nullopt;
}

std::string_view result_for_ranks(const Ranks& ranks) {
  if (ranks[0] != ranks[1]) return ranks[0] < ranks[1] ? "1-0" : "0-1";
  if (ranks[0] == 0) return "*";
  return ranks[0] == 1 ? "1/2-1/2" : "0-0";
}

}  // namespace ply
