#include "games/gomoku/formats/sgf_game_type.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "games/gomoku/formats/rule_names.hpp"
#include "games/gomoku/formats/transcript_builder.hpp"

namespace ply::gomoku {
namespace {

bool is_nonzero(std::string_view number) {
  return number.find_first_of("123456789") != std::string_view::npos;
}

/// Only a game of Go has these: a margin in points, a handicap and territory.
bool has_go_scoring(std::span<const SgfProperty> properties) {
  const std::string result = sgf_simple_text(properties, "RE");
  const std::string_view margin =
      std::string_view(result).substr(std::min<std::size_t>(2, result.size()));
  // Programs for gomoku write B+1 and B+5.
  const bool has_margin = result.find('+') == 1 && is_nonzero(margin) && margin != "1" &&
                          margin != "5" &&
                          margin.find_first_not_of("0123456789.,") == std::string_view::npos;
  return has_margin || parse_int(sgf_simple_text(properties, "HA")).value_or(0) > 1 ||
         find_sgf_property(properties, "TB") != nullptr ||
         find_sgf_property(properties, "TW") != nullptr;
}

/// A program for Go puts a komi or its rules into every file, even one of renju.
int go_settings_in(std::span<const SgfProperty> properties) {
  constexpr std::array<std::string_view, 9> go_rules{
      "japanese", "chinese", "korean", "aga", "nz", "new zealand", "goe", "ing", "tromp-taylor"};
  const bool has_rules =
      std::ranges::count(go_rules, lower_case(sgf_simple_text(properties, "RU"))) > 0;
  return static_cast<int>(has_rules) +
         static_cast<int>(is_nonzero(sgf_simple_text(properties, "KM")));
}

/// Without SZ, a board for Go has 19 lines.
bool has_go_board(std::span<const SgfProperty> properties) {
  const std::string size = sgf_simple_text(properties, "SZ");
  if (!size.empty()) return parse_board_size(size).value_or(0) != 15;
  return std::ranges::any_of(properties, [](const SgfProperty& property) {
    const bool is_move = property.name == "B" || property.name == "W";
    return is_move && property.value.size() == 2 &&
           property.value.find_first_of("pqrs") != std::string::npos;
  });
}

/// Refuses a game whose settings suggest Go. It is used when the moves do not end in five.
Expected<void> check_not_go(std::span<const SgfProperty> properties, std::string_view type,
                            const ReadOptions& options) {
  const bool is_go_board = has_go_board(properties);
  const int max_settings = options.is_game_named && !is_go_board ? 1 : 0;
  if (go_settings_in(properties) > max_settings) return fail("sgf_go");
  if (!is_go_board) return {};
  if (type == "1") return fail("sgf_other_game", {{"type", type}});
  if (type.empty() && !options.is_game_named) return fail("sgf_maybe_go");
  return {};
}

}  // namespace

Expected<std::optional<Warning>> check_game_type(std::span<const SgfProperty> properties,
                                                 const ReadOptions& options, bool ends_in_line) {
  const std::string type = sgf_simple_text(properties, "GM");
  if (parse_int(type) == 4 || is_name_of_game(type)) return std::nullopt;
  const bool may_be_go = type.empty() || type == "1";
  if (!may_be_go && type != "5") return fail("sgf_other_game", {{"type", type}});

  const std::string rule = sgf_simple_text(properties, "RU");
  const bool names_rule = is_name_of_game(rule) || (rule_named(rule) && !parse_int(rule));
  if (names_rule && type.empty()) return std::nullopt;
  Warning warning =
      type.empty() ? Warning{"sgf_no_type"} : Warning{"sgf_other_type", {{"type", type}}};
  if (names_rule || overridden(options, "rule")) return warning;

  if (has_go_scoring(properties)) return fail("sgf_go");
  if (!ends_in_line) {
    if (const auto not_go = check_not_go(properties, type, options); !not_go)
      return failure(not_go);
  }
  if (!type.empty() && !options.is_game_named) return fail("sgf_name_the_game", {{"type", type}});
  return warning;
}

}  // namespace ply::gomoku
