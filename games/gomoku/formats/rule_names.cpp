#include "games/gomoku/formats/rule_names.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <utility>

#include "engine/core/text.hpp"

namespace ply::gomoku {
namespace {

constexpr std::array<std::pair<std::string_view, int>, 4> rule_numbers{
    {{"freestyle", 0}, {"standard", 1}, {"renju", 4}, {"caro", 8}}};

std::optional<NamedRule> rule_numbered(int number) {
  for (const auto& [rule, own] : rule_numbers) {
    if (own == number) return NamedRule{rule};
  }
  // Gomocup's numbers are bits: 5 is renju with exactly five, and 9 is caro in which six does not
  // win. 2 is Yixin's renju, but Gomocup's continuous game.
  if (number == 5) return NamedRule{"renju"};
  if (number == 2) return NamedRule{"renju", false};
  if (number == 9) return NamedRule{"caro", false};
  return std::nullopt;
}

}  // namespace

int rule_number(std::string_view rule) {
  return std::ranges::find(rule_numbers, rule, &std::pair<std::string_view, int>::first)->second;
}

std::optional<NamedRule> rule_named(std::string_view text) {
  if (const auto number = parse_int(trimmed(text))) return rule_numbered(*number);
  const std::string lower = lower_case(text);
  const auto words = split(lower, " \t-_,.:;/()0123456789");
  const auto has_word = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
  const auto has_any = [&](std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return lower.contains(part); });
  };
  // Renju's tournaments are known by their opening rules, which leave the rest of the game alone.
  if (has_word("rif") ||
      has_any({"renju", "yamaguchi", "soosyrv", "soosorv", "soosõrv", "taraguchi", "tarannikov",
               "sakata", "jonsson", "连珠", "連珠", "有禁", "山口", "索索夫", "эндзю", "렌주"}))
    return NamedRule{"renju"};
  const bool is_standard = has_any({"standard", "exact"});
  if (lower.contains("caro")) return NamedRule{"caro", !is_standard};
  if (is_standard && !lower.contains("freestyle")) return NamedRule{"standard"};
  if (has_word("free") || has_any({"freestyle", "fastgame", "无禁", "無禁"}))
    return NamedRule{"freestyle"};
  return std::nullopt;
}

bool names_tournament_rule(std::string_view text) {
  const auto named = rule_named(text);
  return named && named->rule == std::string_view("renju") && !parse_int(trimmed(text)) &&
         !text.ends_with(first_revision_mark) && lower_case(trimmed(text)) != "renju";
}

bool is_name_of_game(std::string_view text) {
  constexpr std::array<std::string_view, 6> names{"gomoku",        "go-moku", "gobang",
                                                  "five in a row", "五子棋",  "五目並べ"};
  return std::ranges::count(names, lower_case(trimmed(text))) > 0;
}

}  // namespace ply::gomoku
