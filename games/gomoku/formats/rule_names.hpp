#pragma once

#include <optional>
#include <string_view>

namespace ply::gomoku {

/// Gomocup's number for a value of the option `rule`.
int rule_number(std::string_view rule);

struct NamedRule {
  std::string_view rule;  ///< A value of the option `rule`.
  bool is_exact = true;   ///< False if `rule` is only the nearest match.
};

/// The rule for a name or a number that another program uses, or for a tournament's name.
std::optional<NamedRule> rule_named(std::string_view text);

/// True for a name of renju that says more than "renju" does, such as that of its opening rule.
bool names_tournament_rule(std::string_view text);

/// The tag in which a record keeps such a name.
inline constexpr std::string_view rule_name_tag = "Rules";

/// True if a text names the game and not one of its rules, as "Gomoku" does.
bool is_name_of_game(std::string_view text);

/// This follows the rule's name in a file whose game would differ under a later revision.
inline constexpr std::string_view first_revision_mark = " revision 1";

}  // namespace ply::gomoku
